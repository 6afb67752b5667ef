"""Exports of every game's fights: imported, audited, and played on if they are accepted."""

import json
from contextlib import suppress
from functools import cache
from random import Random

from rulekeeper.encounters import files
from rulekeeper.encounters.audit import audit
from rulekeeper.encounters.stored import Pending, Record
from rulekeeper.errors import InvalidArgument
from rulekeeper.games.scene import Board
from tests.fuzz.mutation import Mutator, mutate_bytes
from tests.fuzz.service import attempt, caller, play_on, take_an_offer
from tests.support.fights import EXAMPLES, as_body
from tests.support.files import go_on_to
from tests.support.tables import Seat


def try_one(random):
    example = random.randrange(len(EXAMPLES))
    exports, mutator = _samples(example)
    data = _mutant(random, mutator, EXAMPLES[example].values[0], random.choice(exports))
    with suppress(InvalidArgument):
        audit(data)
    gm = attempt(Seat.restore, caller(), data)
    if gm:
        play_on(random, gm)
        _drop(Seat.restore(caller(), gm.export()))
        _drop(gm)
    return gm is not None


def _drop(gm):
    gm.call("DELETE encounters/{id}")


@cache
def _samples(example):
    """The exports of one fight after each command. Many hold a paused action."""
    gm, random = Seat.create(caller(), as_body(EXAMPLES[example].values[1])), Random(example)
    exports, encounter = [gm.export()], gm.do(start={})["encounter"]
    for _ in range(14):
        encounter = take_an_offer(random, gm, encounter)
        exports.append(gm.export())
    gm.do(close={})
    exports += [gm.export()] * 3
    return exports, Mutator(json.loads(each)["state"] for each in exports)


def _mutant(random, mutator, game, export):
    file, chance = json.loads(export), random.random()
    records, sound = file["records"], file["state"]
    if chance < 0.05:
        return mutate_bytes(random, export)
    if chance < 0.25:
        at = random.randrange(len(records))
        records[at] = mutator.mutate(random, records[at], Record)
    elif chance < 0.35:
        cover = {name: file.pop(name) for name in list(file) if name not in ("records", "state")}
        cover = mutator.mutate(random, cover, files.Cover)
        file |= cover if isinstance(cover, dict) else {}
    else:
        if "pending" in sound and random.random() < 0.5:
            change = {"pending": mutator.mutate(random, sound["pending"], Pending)}
        else:
            change = {"board": mutator.mutate(random, sound["board"], Board[game.fight.fight_type])}
        go_on_to(file, sound | change)
        if chance < 0.45:
            go_on_to(file, sound)  # Only an undo reaches the damage.
    return json.dumps(file).encode()
