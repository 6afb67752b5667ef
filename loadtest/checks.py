"""What a right reply holds. A roll's has the same attributes on both transports."""

from collections.abc import Callable
from typing import NamedTuple


class WrongReply(Exception):
    """Its message has no figures, so that Locust counts like faults together."""


def expect(condition, fault):
    if not condition:
        raise WrongReply(fault)


class Roll(NamedTuple):
    request: dict
    sides: int
    check_rules: Callable

    def check(self, reply):
        faces = [die.face for die in reply.dice]
        expect(faces, "there are no dice")
        expect(all(1 <= face <= self.sides for face in faces), "a die shows a face that it lacks")
        expect(reply.summary, "there is no summary")
        self.check_rules(reply, faces)

    def check_batch(self, reply, size):
        expect(len(reply.results) == size, "there is not one result for each request")
        expect(len({each.seed for each in reply.results}) == size, "two rolls share their dice")
        for result in reply.results:
            self.check(result)


def _check_pool(reply, faces, size):
    expect(len(faces) == size, "the pool is not the one asked for")
    expect(reply.successes == faces.count(6), "the successes are not the sixes")
    expect(reply.success == (6 in faces), "success does not follow from the sixes")
    expect(reply.pushToken or set(faces) == {6}, "there is no push token")


def _check_chain(chain, again):
    expect(chain and chain[-1] != again, "a chain stops too soon")
    expect(set(chain[:-1]) <= {again}, "a chain goes on too long")


def _check_total(reply, total, difficulty):
    expect(reply.total == total, "the total does not follow from the dice")
    expect(reply.margin == total - difficulty, "the margin does not follow from the total")
    expect(reply.success == (total >= difficulty), "success does not follow from the total")


def _fallout(reply, faces):
    _check_pool(reply, faces, 9)


def _jurassic(reply, faces):
    _check_pool(reply, faces, 7)
    expect(reply.panic == (1 in faces[5:]), "panic does not follow from the stress dice")


def _opend6(reply, faces):
    wild = faces[3:]
    _check_chain(wild, 6)
    _check_total(reply, sum(faces) + 2, 15)
    expect(reply.complication == (wild[0] == 1), "the complication is not the wild die's")


def _babylon5(reply, faces):
    falling = faces[0] == 1
    _check_chain(faces, 1 if falling else 20)
    _check_total(reply, 23 + (-sum(faces) if falling else sum(faces)), 30)


ROLLS = {
    "fallout": Roll({"attribute": 4, "skill": 3, "gear": 2}, 6, _fallout),
    "jurassic": Roll({"pool": 5, "stress": 2}, 6, _jurassic),
    "opend6": Roll({"code": "4D+2", "difficulty": 15}, 6, _opend6),
    "babylon5": Roll({"skill": 10, "characteristic": 13, "difficulty": 30}, 20, _babylon5),
}


def check_examples(reply):
    expect(reply["examples"], "the game has no example")


def check_creation(reply, body):
    expect(reply["gmToken"], "there is no GM token")
    combatants = reply["encounter"]["combatants"]
    expect(len(combatants) == len(body["combatants"]), "a combatant is missing")


def check_deletion(reply):
    expect(reply == {}, "the reply is not empty")


def check_command(reply, version):
    """`reply` is the JSON answer to a command on an encounter that was at `version`."""
    expect(reply["version"] > version, "the command made no event")
    expect(reply["encounter"]["version"] == reply["version"], "the encounter is not the latest")
    expect(
        [event["sequence"] for event in reply["events"]]
        == list(range(version + 1, reply["version"] + 1)),
        "the events do not follow the last ones",
    )
    for event in reply["events"]:
        expect(event["hidden"] or event.get("summary"), "an event has no summary")
        dice = event.get("dice", ())
        expect(all(1 <= d["face"] <= d["sides"] for d in dice), "a die shows a face that it lacks")


def check_watched(sequence, shown_version, last_sequence):
    """`shown_version` is that of the encounter that came with the event, if one did."""
    expect(sequence == last_sequence + 1, "an event was missed or repeated")
    expect(not shown_version or shown_version == sequence, "the encounter is not its event's")
