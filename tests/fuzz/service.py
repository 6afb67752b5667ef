"""The service in this process, and what the targets do with an input that it accepted."""

import atexit
import tempfile
from functools import cache
from itertools import islice
from pathlib import Path

from msgspec import Struct

from rulekeeper.transport.grpc.codec import Codec
from rulekeeper.transport.grpc.descriptors import compiled_schema
from tests.support.callers import Refused, RulesCaller
from tests.support.cases import CASES

SOUND_CASES = [case for each in CASES if "expect" in (case := each.values[0])]
_FAULTS_OF_THE_CALLER = ("INVALID_ARGUMENT", "FAILED_PRECONDITION", "PERMISSION_DENIED")


class _Caller(RulesCaller):
    """Protobuf holds less than JSON does, so each reply is written in both."""

    def _start(self, route, body, call):
        reply = super()._start(route, body, call)
        if isinstance(reply, Struct):
            write_protobuf(reply)
        return reply


@cache
def caller():
    """Whoever runs the targets closes it."""
    return _Caller()


@cache
def scratch():
    folder = tempfile.TemporaryDirectory(prefix="rulekeeper-")
    atexit.register(folder.cleanup)
    return Path(folder.name)


@cache
def codec():
    return Codec(compiled_schema())


def write_protobuf(message):
    return codec().writer(type(message))(message, "fr")


def attempt(call, *arguments, **keywords):
    """The result, or None for a refusal that blames the caller."""
    try:
        return call(*arguments, **keywords)
    except Refused as refusal:
        if refusal.status not in _FAULTS_OF_THE_CALLER or not refusal.message.encode():
            raise
    return None


def take_an_offer(random, gm, encounter):
    """Gives the encounter as it is afterwards."""
    kinds = sorted({each["kind"] for each in encounter["offers"]} - {"undo", "finish", "cancel"})
    if not kinds:
        return encounter
    kind = random.choice(kinds + [each for each in kinds if each in ("attack", "answer")] * 4)
    offer = random.choice([each for each in encounter["offers"] if each["kind"] == kind])
    by_hand = {"source": "faces"} if kind != "auto-turn" and random.random() < 0.25 else {}
    reply = attempt(gm.do, **offer["command"] | by_hand)
    return reply["encounter"] if reply else encounter


def play_on(random, gm):
    """A command may be refused, but the encounter must stay readable from every seat."""
    ids = [each["id"] for each in gm.get()["combatants"]]
    player = gm.seat("player", random.choice(ids)) if ids else gm
    player.get()
    encounter = gm.get()
    attempt(lambda: list(islice(gm.caller.stream(*_forecast(gm)), 1)))
    if random.random() < 0.4:
        attempt(gm.do, undo={"steps": random.randint(1, 2)})
        encounter = gm.get()
    for _ in range(3):
        encounter = take_an_offer(random, gm, encounter)
    for command in ("start", "autoTurn", "autoTurn", "undo", "finish"):
        attempt(gm.do, **{command: {}})
    attempt(gm.do, passTime={"amount": 1, "unit": "day"})
    gm.events()
    player.events()


def _forecast(gm):
    return "encounters/{id}/forecast", {"id": gm.id, "runs": 1, "seed": "fuzz"}, gm.token
