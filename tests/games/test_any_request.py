"""Whatever the schema lets through gets a reply or a refusal, and never a crash."""

from random import Random

import pytest

from rulekeeper.games.registry import GAMES
from rulekeeper.operations.directory import methods_of
from tests.support.callers import Refused
from tests.support.cases import CASES
from tests.support.random_requests import random_request

VERBS = [
    pytest.param(game, method, id=method.paths[0].removeprefix("/v1/"))
    for game in GAMES
    for method in methods_of(game)
    if method.request in game.rules
]


@pytest.mark.parametrize(("game", "method"), VERBS)
def test_random_requests_are_answered_or_refused(game, method, rules):
    route, random, answered = method.paths[0].removeprefix("/v1/"), Random(0), 0
    throws_dice = "faces" in method.request.__struct_fields__
    sound = [
        c["send"] for each in CASES if (c := each.values[0])["call"] == route and "expect" in c
    ]
    for attempt in range(240 if sound else 200):
        body = random_request(method.request, game.library, random)
        if attempt >= 200:
            # A request with many parts is seldom sound by chance, so change one field of a case.
            body = random.choice(sound) | dict(random.sample(list(body.items()), min(len(body), 1)))
            body = {name: value for name, value in body.items() if name not in ("faces", "source")}
        body |= {"seed": str(attempt)} if throws_dice else {}
        try:
            reply = rules(route, body)
        except Refused as refusal:
            status = refusal.status
        else:
            answered += 1
            assert reply["summary"], body
            if throws_dice:
                assert_faces_replay(rules, route, body, reply)
            continue
        assert status in ("INVALID_ARGUMENT", "FAILED_PRECONDITION"), body
    assert answered


def assert_faces_replay(rules, route, body, reply):
    """The same faces, typed in, give the same result."""
    faces = [die["face"] for die in reply["dice"]]
    if len(faces) > 2000:
        return
    again = rules(route, body | {"seed": None, "source": "faces", "faces": faces})
    sourced = {"source": None, "seed": None, "rollId": None, "pushToken": None}
    assert again | sourced == reply | sourced, body
