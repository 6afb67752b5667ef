"""A request as JSON, as query parameters and as protobuf, up to the message that it becomes."""

import json
from functools import cache
from types import SimpleNamespace
from urllib.parse import urlencode

from rulekeeper import schema
from rulekeeper.api import encounter as api
from rulekeeper.api.methods import METHODS
from rulekeeper.encounters import opening
from rulekeeper.errors import InvalidArgument
from rulekeeper.games.registry import GAMES
from rulekeeper.limits import Limits
from rulekeeper.schema.depth import check_depth
from rulekeeper.transport.rest.parameters import Parameters
from tests.fuzz.mutation import Mutator, mutate_bytes
from tests.fuzz.service import SOUND_CASES, codec, write_protobuf
from tests.support.callers import find_method

_OVERRIDE = {"override": {"path": "name", "value": {"en": ["a", 1.5, None, True]}}}


@cache
def _samples():
    by_request = {method.request: method for method in METHODS}
    samples = [(find_method(case["call"])[0], case["send"]) for case in SOUND_CASES]
    samples += [(method, {}) for method in METHODS]
    samples += [(by_request[api.CommandRequest], _OVERRIDE)] * 100
    samples += [
        (by_request[type(each)], schema.as_json(each))
        for game in GAMES
        for each in opening.examples(game)
    ]
    return samples, Mutator(body for _, body in samples)


def try_one(random):
    samples, mutator = _samples()
    method, body = random.choice(samples)
    body = mutator.mutate(random, body, method.request)
    try:
        request = random.choice([_as_json, _as_query, _as_protobuf])(random, method, body)
    except InvalidArgument as refusal:
        message = str(refusal)
    else:
        # Push tokens and paused commands hold requests, and must give them back unchanged.
        assert schema.decode(schema.encode_bilingual(request), method.request) == request
        return True
    assert 0 < len(message.encode()) < 2000, message
    return False


def _as_json(random, method, body):
    data = json.dumps(body, ensure_ascii=random.random() < 0.5).encode()
    data = mutate_bytes(random, data) if random.random() < 0.5 else data
    check_depth(data, Limits.max_depth)
    return schema.decode(data, method.request)


def _as_query(random, method, body):
    fields = body if isinstance(body, dict) else {}
    moved = {name: fields.pop(name) for name in list(fields) if random.random() < 0.5}
    query = urlencode(moved, doseq=True).encode()
    query = mutate_bytes(random, query) if random.random() < 0.5 else query
    exchange = SimpleNamespace(scope={"query_string": query}, headers={})
    return Parameters(method).merge(exchange, schema.parse_json(json.dumps(body).encode()))


def _as_protobuf(random, method, body):
    try:
        data = write_protobuf(schema.decode(json.dumps(body).encode(), method.request))
    except OverflowError:  # An override's value can be a number that no client could send.
        data = b""
    return codec().reader(method.request)(mutate_bytes(random, data))
