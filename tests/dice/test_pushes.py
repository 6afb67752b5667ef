"""Push tokens."""

from contextlib import closing

import pytest

from rulekeeper.dice.signing import Signer
from tests.support.callers import SECRET, RulesCaller, refusal_of
from tests.support.dice import documented_faces

ROLL = {"attribute": 10, "skill": 10, "gear": 10}


def push(caller, first, **more):
    return caller("fallout/push", {"pushToken": first["pushToken"], **more})


def thrown(reply):
    return [die["face"] for die in reply["dice"] if not die.get("kept")]


def test_a_push_is_the_same_twice_on_any_replica_and_after_a_rotation(rules):
    first = rules("fallout/roll", ROLL)
    with closing(RulesCaller(secrets=["the next secret", SECRET])) as other:
        pushed = push(other, first)
    assert push(rules, first) == pushed
    assert pushed["rollId"] == first["rollId"]
    assert "pushToken" not in pushed


def test_a_seeded_rolls_push_follows_from_its_seed_and_a_server_rolls_does_not(rules):
    first = rules("fallout/roll", ROLL)
    replayed = thrown(push(rules, rules("fallout/roll", ROLL | {"seed": first["seed"]})))
    documented = documented_faces(f"{first['seed']}/push")
    assert replayed == [documented(6) for _ in replayed]
    assert thrown(push(rules, first)) != replayed


def test_real_dice_are_pushed_with_real_dice_and_no_others_are(rules):
    by_hand = rules("fallout/roll", {"attribute": 2, "faces": [3, 4]})
    assert refusal_of(push, rules, by_hand).reason == "FACES_NEEDED"
    assert push(rules, by_hand, faces=[6, 6])["successes"] == 2
    by_server = rules("fallout/roll", ROLL)
    assert refusal_of(push, rules, by_server, faces=[6]).reason == "CONFLICTING_FIELDS"


def test_a_token_is_for_its_own_game_and_secret(rules):
    first = rules("fallout/roll", ROLL)
    other_game = refusal_of(rules, "jurassic/push", {"pushToken": first["pushToken"]})
    with closing(RulesCaller(secrets=["another secret"])) as other:
        assert refusal_of(push, other, first).reason == other_game.reason == "INVALID_PUSH_TOKEN"


def test_no_character_of_a_token_can_be_changed():
    signer = Signer([SECRET], "push")
    token = signer.sign(b"the first throw")
    assert signer.verify(token)[0] == b"the first throw"
    for at, character in enumerate(token):
        assert not signer.verify(token[:at] + "AB"[character == "A"] + token[at + 1 :])


@pytest.mark.parametrize("extra", [" ", "=", "\n", "é"])
def test_only_the_exact_spelling_and_purpose_verify(extra):
    token = Signer([SECRET], "push").sign(b"payload")
    assert not Signer([SECRET], "push").verify(token + extra)
    assert not Signer([SECRET], "seat").verify(token)
