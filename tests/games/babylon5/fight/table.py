"""A fight with real dice. By default, everyone is an average human with no Luck."""

from tests.support.tables import Seat

MELEE = {"armed-combat": 10, "unarmed-combat": 10}
GUN = {"weapons": ["wg-model-21"], "skills": {"ranged-combat": 10}}


def person(name, side=None, **sheet):
    return {"name": name, "side": side or name, "babylon5": {"luck": 0, "skills": MELEE} | sheet}


def shown(combatant):
    return combatant | {"openSheet": True}


def ship(name, kind, side=None, **sheet):
    return {"name": name, "side": side or name, "babylon5": {"vessel": {"ship": kind}} | sheet}


def artist(name, *techniques, **sheet):
    """Rolls 28 plus the dice, for blows and techniques alike."""
    return person(name, skills={"martial-arts": 18}, techniques=techniques, **sheet)


class Fight(Seat):
    @classmethod
    def of(cls, rules, *combatants, **settings):
        body = {"game": "babylon5", "name": "Test", "combatants": combatants, "babylon5": settings}
        return cls.create(rules, body)

    @classmethod
    def begun(cls, rules, *combatants, **settings):
        """They act in the order given, every round."""
        fight = cls.of(rules, *combatants, keepInitiative=True, **settings)
        fight.do(start={}, faces=[6 - at for at in range(len(combatants))])
        return fight

    def act(self, *faces, actor=None, answers=None, force=False, **action):
        """The events of an action that uses these faces exactly, and does not pause."""
        declared = [{"kind": kind, "option": option} for kind, option in answers or ()]
        command = {"babylon5": action, "actor": actor, "answers": declared, "force": force}
        return self.finished(faces, **command)

    def finished(self, faces, **command):
        reply = self.do(source="faces", faces=faces, **command)
        assert "pending" not in reply["encounter"], reply["encounter"]["pending"]
        return reply["events"]

    def attack(self, target, *faces, defense=None, uses=(), **more):
        answers = [("technique", each) for each in (*uses, "none")]
        answers += [("defense", defense)] if defense else []
        return self.act(*faces, answers=answers, attack={"targetId": target} | more)

    def end_turn(self, *faces):
        return self.finished(faces, endTurn={})

    def wait(self, amount, unit, *faces):
        return self.finished(faces, passTime={"amount": amount, "unit": unit})

    def why_not(self, actor=None, **action):
        return self.refused(babylon5=action, actor=actor).reason

    def sheet(self, who):
        return self.combatant(who)["babylon5"]

    def standing(self, who):
        return self.combatant(who)["standing"].removeprefix("STANDING_")

    def order(self):
        return [turn["combatantId"] for turn in self.get()["order"]]

    def current(self):
        return self.get().get("currentId")


def rolls(events, kind="attack"):
    return [each["babylon5"]["roll"] for each in events if each["kind"] == kind]


def roll(events, kind="attack"):
    (only,) = rolls(events, kind)
    return only
