import icepool
import pytest
from icepool import d6

from tests.support.enumeration import chances_in, every_outcome, tally

EXPLODING = d6.explode(depth=20)
SMALL = [
    ("roll", {"code": "2D+1", "difficulty": 9, "wildDie": "cancel"}, "TOTAL", "total"),
    ("roll", {"code": "1D", "difficulty": 9, "characterPoints": 1}, "MARGIN", "margin"),
    (
        "opposedRoll",
        {"active": {"code": "1D+1"}, "opponent": {"code": "1D", "wildDie": "off"}},
        "MARGIN",
        "margin",
    ),
    (
        "damage",
        {"baseDamage": "1D+4", "resistance": "1D", "maxHitPoints": 7, "wildDie": "off"},
        "WOUND_LEVEL",
        "woundLevel",
    ),
    (
        "chaseStep",
        {
            "gap": 10,
            "wildDie": "off",
            "prey": {"code": "1D", "pace": 2},
            "pursuer": {"code": "1D+6", "pace": 3},
        },
        "GAP",
        "gap",
    ),
]
ROUTES = {"opposedRoll": "opposed-roll", "chaseStep": "chase-step"}
ATTACKS = [
    {
        "attacker": {"code": "1D+3", "baseDamage": "+3", "naturalDamage": "0D+2"},
        "target": {"resistance": "0D+1", "defense": "parry", "code": "1D"},
        "situation": {"cover": ["dim-light"]},
        "settings": {"marginDamage": True},
    },
    {
        "attacker": {
            "code": "1D+13",
            "weapon": "stone",
            "naturalDamage": "0D+4",
            "throwCode": "1D+2",
        },
        "target": {"resistance": "1D", "woundLevel": 2},
        "situation": {"distanceMeters": 5},
    },
]


def assert_close(actual, expected, within=1e-11):
    for value in actual.keys() | expected.keys():
        assert actual.get(value, 0) == pytest.approx(expected.get(value, 0), abs=within), value


def chances_of(die):
    return {outcome: float(die.probability(outcome)) for outcome in die}


@pytest.mark.parametrize(("verb", "body", "measure", "field"), SMALL)
def test_odds_equal_every_throw_of_the_verb(rules, verb, body, measure, field):
    outcomes = list(every_outcome(rules, f"opend6/{ROUTES.get(verb, verb)}", body, least=1e-7))
    unseen = 1 - sum(chance for _, chance in outcomes) + 1e-11
    odds = rules("opend6/odds", {verb: body})
    assert unseen < 1e-4
    assert_close(
        chances_in(odds["distributions"], measure), tally(outcomes, lambda r: r[field]), unseen
    )
    won = tally(outcomes, lambda r: bool(r.get("success") or r.get("excess") or r.get("gap") == 0))
    assert odds["success"] == pytest.approx(won[True], abs=unseen)


@pytest.mark.parametrize("attack", ATTACKS)
def test_an_attacks_odds_equal_every_throw(rules, attack):
    body = attack | {"wildDie": "off"}
    outcomes = list(every_outcome(rules, "opend6/attack", body))
    odds = rules("opend6/odds", {"attack": body})
    assert odds["success"] == pytest.approx(tally(outcomes, lambda r: r["hit"])[True])
    assert odds["omitted"] == 0
    unhurt = {"excess": 0, "woundLevel": body["target"].get("woundLevel", 0)}
    for measure, field in (("DAMAGE", "excess"), ("WOUND_LEVEL", "woundLevel")):
        expected = tally(outcomes, lambda r, field=field: r.get("damage", unhurt)[field])
        assert_close(chances_in(odds["distributions"], measure), expected)


def test_a_large_roll_equals_icepool(rules):
    odds = rules("opend6/odds", {"roll": {"code": "30D+2", "characterPoints": 3}})
    expected = 29 @ d6 + 4 @ EXPLODING + 2
    assert_close(chances_in(odds["distributions"], "TOTAL"), chances_of(expected))
    assert 0 < odds["omitted"] < 1e-12


def test_a_cancelling_wild_die_equals_icepool(rules):
    odds = rules("opend6/odds", {"roll": {"code": "12D", "wildDie": "cancel"}})
    ordinary, cancelled = 11 @ d6, d6.lowest(11, 10)
    expected = icepool.Die(
        [cancelled, *(ordinary + face for face in range(2, 6)), ordinary + 6 + EXPLODING]
    )
    assert_close(chances_in(odds["distributions"], "TOTAL"), chances_of(expected))


def test_a_dodged_shot_equals_icepool(rules):
    target = {"resistance": "3D", "armor": "kevlar-vest", "defense": "dodge", "code": "4D"}
    odds = rules(
        "opend6/odds", {"attack": {"attacker": {"code": "6D", "weapon": "AK-47"}, "target": target}}
    )
    six_dice = 5 @ d6 + EXPLODING
    hit = float((six_dice >= 3 @ d6 + EXPLODING - 1).probability(True))
    kill = float((six_dice - (4 @ d6 + EXPLODING + 2) >= 16).probability(True))
    risks = {risk["kind"]: risk["probability"] for risk in odds["risks"]}
    assert (odds["success"], risks["RISK_KIND_DEATH"]) == pytest.approx((hit, hit * kill))
