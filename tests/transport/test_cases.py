import pytest
from google.protobuf.json_format import ParseError

from tests.support.cases import CASES, check_case

# A roll with no seed has a random id, which its token holds too.
_RANDOM = {"rollId", "pushToken"}


def _less_chance(value, seeded):
    if isinstance(value, list):
        return [_less_chance(each, seeded) for each in value]
    if not isinstance(value, dict) or seeded:
        return value
    by_server = {"seed"} if value.get("source") == "DICE_SOURCE_SERVER" else set()
    return {
        name: "random" if name in _RANDOM | by_server else _less_chance(each, seeded)
        for name, each in value.items()
    }


@pytest.mark.parametrize("case", CASES)
def test_both_transports_answer_as_the_rules_do(case, rules, server):
    def answers(caller):
        return _less_chance(check_case(case, caller), seeded="seed" in case["send"])

    expected = answers(rules)
    assert answers(server.rest) == expected
    try:
        assert answers(server.grpc) == expected
    except ParseError:
        # No protobuf message can hold a misspelt name, or two arms of a oneof.
        assert expected[0].get("reason") in ("UNKNOWN_FIELD", "INVALID_VALUE", "CONFLICTING_FIELDS")
