"""Small Fallout encounters, played with real dice."""

from tests.support.tables import Seat

ROW = [{"id": each} for each in "abcdef"]


def hero(name="ada", side="heroes", **sheet):
    """Every attribute is 3, Luck too, unless `attributes` is given: 4 Health, and 3 dice."""
    return {"id": name, "name": name.title(), "side": side, "fallout": sheet}


def foe(name="bo", **sheet):
    return hero(name, "foes", **sheet)


def dice(count, sixes=0, ones=0):
    return [6] * sixes + [2] * (count - sixes - ones) + [1] * ones


def kinds(events):
    return [event["kind"] for event in events]


def at(target, **more):
    return {"targetId": target, **more}


def toward(whom):
    return {"towardId": whom}


class Wasteland(Seat):
    @classmethod
    def meet(cls, caller, *combatants, **fight):
        body = {"game": "fallout", "name": "Test", "combatants": combatants, "fallout": fight}
        return cls.create(caller, body)

    @classmethod
    def fight(cls, caller, *combatants, **fight):
        """The combatants act in the order given."""
        for card, each in enumerate(combatants, 1):
            each["fallout"].setdefault("chosenCard", card)
        gm = cls.meet(caller, *combatants, **fight)
        gm.play(start={})
        return gm

    def play(self, *pools, push="keep", defense="none", **command):
        """A command that must use up exactly these dice."""
        answers = [{"kind": "push", "option": push}, {"kind": "defense", "option": defense}]
        answers.append({"kind": "obstacle", "option": "go"})
        faces = [face for pool in pools for face in pool]
        reply = self.do(faces=faces, source="faces", answers=answers, **command)
        assert reply["encounter"].get("pending") is None
        return reply["events"]

    def act(self, *pools, actor=None, push="keep", defense="none", force=False, **action):
        options = {"push": push, "defense": defense, "force": force}
        return self.play(*pools, actor=actor, fallout=action, **options)

    def end_turn(self, *pools):
        return self.play(*pools, endTurn={})

    def next_round(self):
        now = self.get()["round"]
        while self.get()["round"] == now:
            self.end_turn()

    def wait(self, amount, unit, *pools):
        return self.play(*pools, passTime={"amount": amount, "unit": unit})

    def why_not(self, actor=None, **action):
        return self.refused(actor=actor, fallout=action).reason

    def sheet(self, who):
        return self.combatant(who)["fallout"]

    def health(self, who):
        return self.sheet(who)["health"]

    def standing(self, who):
        return self.combatant(who)["standing"].removeprefix("STANDING_").lower()

    def conditions(self, who):
        return {each["id"] for each in self.combatant(who)["conditions"]}

    def injuries(self, who):
        return [each["roll"] for each in self.sheet(who)["injuries"]]

    @property
    def current(self):
        return self.get().get("currentId")

    @property
    def karma(self):
        return self.get()["fallout"]["karma"]

    @property
    def cards(self):
        return [(turn["combatantId"], turn["initiative"]) for turn in self.get()["order"]]
