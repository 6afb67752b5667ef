"""Small Jurassic encounters, played with real dice."""

from tests.support.tables import Seat

ATTRIBUTES = ("vigor", "agility", "wits", "empathy")
KEEP = [{"kind": "push", "option": "keep"}]


def person(name, side="staff", **sheet):
    """Every attribute is 3 unless it is given, and so is every skill's value."""
    if attributes := {each: sheet.pop(each) for each in ATTRIBUTES if each in sheet}:
        sheet["attributes"] = attributes
    return {"id": name, "name": name.title(), "side": side, "jurassic": sheet}


def thug(name="thug", **sheet):
    return person(name, "foes", **sheet)


def beast(name="raptor", creature="velociraptor", **sheet):
    return person(name, "foes", creature=creature, **sheet)


def row_of_zones(*ids):
    return [{"id": each} for each in ids]


class Park(Seat):
    @classmethod
    def meet(cls, caller, *combatants, **fight):
        body = {"game": "jurassic", "name": "Park", "combatants": combatants, "jurassic": fight}
        return cls.create(caller, body)

    @classmethod
    def fight(cls, caller, *combatants, **fight):
        """A fight whose combatants hold one card each, in the order given."""
        gm = cls.meet(caller, *combatants, **fight)
        gm.do(start={})
        gm.deal(*(each["id"] for each in combatants))
        return gm

    def deal(self, *ids):
        order = [{"combatantId": each, "initiative": card} for card, each in enumerate(ids, 1)]
        self.set(None, "order", order)

    def act(self, faces=(), actor=None, push="keep", defense="none", panic="table", **action):
        """An action that must use up exactly these dice."""
        kinds = {"push": push, "defense": defense, "panic": panic, "free-attack": "attack"}
        answers = [{"kind": kind, "option": option} for kind, option in kinds.items()]
        return self.settled(faces, actor=actor, answers=answers, jurassic=action)

    def settled(self, faces=(), **command):
        reply = self.do(faces=list(faces), source="faces", **command)
        assert "pending" not in reply["encounter"], reply["encounter"]["pending"]
        return reply["events"]

    def wait(self, amount, unit, faces=()):
        return self.settled(faces, passTime={"amount": amount, "unit": unit})

    def end_turns(self, count=1):
        for _ in range(count):
            self.settled(endTurn={})

    def why_not(self, actor=None, **action):
        return self.refused(actor=actor, jurassic=action).reason

    def sheet(self, combatant_id):
        return self.combatant(combatant_id)["jurassic"]

    def standing(self, combatant_id):
        return self.combatant(combatant_id)["standing"].removeprefix("STANDING_").lower()

    @property
    def current(self):
        return self.get().get("currentId")


def kinds(events):
    return [event["kind"] for event in events]


def blank(count):
    """Dice that show neither a success nor a panic."""
    return [2] * count
