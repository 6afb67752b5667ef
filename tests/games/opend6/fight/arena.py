"""Small fights with real dice. Unless a test says otherwise there is no wild die, nobody has
points, and all stand at one spot with 3D in everything."""

from tests.support.tables import Seat

ATTRIBUTES = {
    **dict.fromkeys(("agility", "coordination", "vigor", "knowledge", "charisma"), "3D"),
    "perception": "1D",
}
HIT, MISS = [6, 6, 6], [1, 1, 1]


def at(x, y=0):
    return {"x": x, "y": y}


def hero(name="ada", **sheet):
    attributes = {key: sheet.pop(key, usual) for key, usual in ATTRIBUTES.items()}
    plain = {"attributes": attributes, "characterPoints": 0, "fatePoints": 0}
    return {"id": name, "name": name.title(), "side": "red", "opend6": plain | sheet}


def foe(name="bo", **sheet):
    return hero(name, **sheet) | {"side": "blue"}


def car(name, side, position=None, **vehicle):
    sheet = {"move": 20, "position": position, "vehicle": {"resistance": "2D"} | vehicle}
    return {"id": name, "name": name.title(), "side": side, "opend6": sheet}


class Arena:
    def __init__(self, rules, *combatants, **fight):
        body = {"game": "opend6", "name": "Arena", "combatants": combatants}
        self.gm = Seat.create(rules, body | {"opend6": {"wildDie": "off"} | fight})
        self.events = []

    @classmethod
    def started(cls, rules, *combatants, **fight):
        """They act in the order given."""
        arena = cls(rules, *combatants, **fight)
        arena.do(start={})
        able = [each["id"] for each in combatants if "vehicle" not in each["opend6"]]
        seated = {turn["combatantId"] for turn in arena.gm.get()["order"]}
        order = [
            {"combatantId": who, "initiative": -n} for n, who in enumerate(able) if who in seated
        ]
        arena.gm.set(None, "order", order)
        return arena

    def do(self, faces=(), **command):
        """Every face must be used, and no other die needed."""
        real = {"faces": faces} if faces else {}
        reply = self.gm.do(**command, **real)
        self.events, self.pending = reply["events"], reply["encounter"].get("pending")
        assert not self.pending or self.pending["kind"] != "dice", self.pending
        return self

    def act(self, faces=(), actor=None, force=False, **action):
        return self.do(faces, opend6=action, actor=actor, force=force)

    def attack(self, faces, target="bo", **attack):
        return self.act(faces, attack={"targetId": target, **attack})

    def answer(self, option, faces=()):
        return self.do(faces, answer={"option": option})

    def refusal(self, actor=None, **action):
        return self.gm.refused(opend6=action, actor=actor).reason

    def end_turns(self, count=1):
        for _ in range(count):
            self.do(endTurn={})
        return self

    def wait(self, amount, unit, faces=()):
        return self.do(faces, passTime={"amount": amount, "unit": unit})

    def outcome(self, name):
        """That of the last command's first event to have one."""
        return next(e["opend6"][name] for e in self.events if name in e.get("opend6", {}))

    def __getitem__(self, who):
        return self.gm.combatant(who)["opend6"]

    def standing(self, who):
        return self.gm.combatant(who)["standing"].removeprefix("STANDING_").lower()

    @property
    def order(self):
        return [turn["combatantId"] for turn in self.gm.get()["order"]]

    @property
    def said(self):
        return [event["summary"] for event in self.events]

    @property
    def to_hit(self):
        """The last attack's code, and its difficulty."""
        roll = self.outcome("attack")["roll"]
        return roll["code"], roll["difficulty"]
