import icepool
import pytest

from tests.support.callers import Refused
from tests.support.enumeration import chances_in, every_outcome, tally

FACES = {"DIE_ROLE_CRITICAL_TENS": {1: 5 / 6, 6: 1 / 6}, "DIE_ROLE_HEALING": {1: 1}}
FACES |= {"DIE_ROLE_CRITICAL_UNITS": {1: 2 / 6, 6: 4 / 6}, "DIE_ROLE_CRITICAL": {1: 1}}
FACES |= {"DIE_ROLE_TABLE": None, "DIE_ROLE_GEAR": {1: 1 / 6, 2: 4 / 6, 6: 1 / 6}}
SIX = icepool.d6.map(lambda face: int(face == 6))
PUSHED_SIX = icepool.d6.reroll([1, 2, 3, 4, 5], depth=1).map(lambda face: int(face == 6))


def alike(needed):
    return FACES.get(needed["role"], {2: 5 / 6, 6: 1 / 6})


def risks(odds, field="probability"):
    return {risk["kind"].removeprefix("RISK_KIND_"): risk.get(field) for risk in odds["risks"]}


def exactly(chances):
    return pytest.approx({k: float(p) for k, p in chances.items() if p}, abs=1e-12)


def from_icepool(die):
    return exactly({outcome: die.probability(outcome) for outcome in die.outcomes()})


def damage_of(attack):
    return attack.get("damage", {})


def test_the_books_table_of_chances(rules):
    odds = [rules("fallout/odds", {"roll": {"attribute": dice}}) for dice in range(1, 11)]
    printed = [17, 31, 42, 52, 60, 67, 72, 77, 81, 84]
    assert [round(100 * each["success"]) for each in odds] == printed
    assert [round(100 * each["successIfPushed"], 1) for each in odds[:3]] == [30.6, 51.8, 66.5]


@pytest.mark.parametrize(
    "body",
    [
        {
            "attacker": {"weapon": "knife", "attribute": 1, "drugs": ["psycho"]},
            "target": {"parry": {"skill": 1}, "protection": 1, "health": 3},
        },
        {
            "attacker": {"weapon": "pipe pistol", "skill": 1},
            "target": {"coverRating": 1, "health": 1, "drugs": ["med-x"], "monster": True},
        },
        {"attacker": {"creature": "bloatfly"}, "target": {"health": 1, "protection": 1}},
        {
            "attacker": {"creature": "mirelurk", "action": 5},
            "target": {"health": 2},
            "situation": {"modifier": -4},
        },
        {
            "attacker": {"creature": "protectron", "action": 6},
            "target": {"health": 9, "athletics": {"skill": 1}},
            "situation": {"range": "engaged"},
        },
    ],
)
def test_an_attacks_odds_equal_brute_force(rules, body):
    odds = rules("fallout/odds", {"attack": body})
    ends = list(every_outcome(rules, "fallout/attack", body, alike))
    damage = tally(ends, lambda reply: damage_of(reply).get("damage", 0))
    assert chances_in(odds["distributions"], "DAMAGE") == exactly(damage)
    assert odds["success"] == pytest.approx(tally(ends, lambda reply: reply["hit"])[True])
    for risk, field in (("BROKEN", "broken"), ("DEATH", "dead")):
        chance = sum(p for reply, p in ends if damage_of(reply).get(field))
        assert risks(odds)[risk] == pytest.approx(chance)


def test_a_pushed_attacks_odds_equal_brute_force(rules):
    body = {"attacker": {"weapon": "knife", "skill": 1}, "target": {"parry": {"skill": 1}}}
    ends = [
        (pushed, p * q)
        for first, p in every_outcome(rules, "fallout/attack", body, alike)
        for pushed, q in every_outcome(
            rules, "fallout/push", {"pushToken": first["pushToken"]}, alike
        )
    ]
    odds = rules("fallout/odds", {"attack": body})
    damage = tally(ends, lambda reply: damage_of(reply["attack"]).get("damage", 0))
    assert chances_in(odds["distributionsIfPushed"], "DAMAGE") == exactly(damage)
    wear = sum(p for reply, p in ends if reply["gearWear"])
    assert risks(odds, "probabilityIfPushed")["GEAR_WEAR"] == pytest.approx(wear)


def test_a_throw_that_ties_is_not_the_one_that_wears_gear(rules):
    sides = {"active": {"gear": 1}, "opponent": {"skill": 1}, "breakTies": True}
    odds = rules("fallout/odds", {"opposedRoll": sides})
    # The tie is as likely to break either way, and only the loser has a die to throw again.
    assert odds["success"] == pytest.approx(1 / 2)
    assert risks(odds, "probabilityIfPushed")["GEAR_WEAR"] == pytest.approx(1 / 12)


def test_a_large_contest_equals_icepool(rules):
    sides = {"active": {"attribute": 25, "gear": 5}, "opponent": {"skill": 20}}
    odds = rules("fallout/odds", {"opposedRoll": sides})
    for field, die in (("distributions", SIX), ("distributionsIfPushed", PUSHED_SIX)):
        net = (30 @ die - 20 @ SIX).map(lambda n: max(n, 0))
        assert chances_in(odds[field], "NET_SUCCESSES") == from_icepool(net)


def test_a_large_attack_equals_icepool(rules):
    attack = {
        "attacker": {"weapon": "minigun", "attribute": 5, "skill": 5},
        "target": {"armor": "power armor", "cover": "stone wall"},
        "situation": {"burst": 20, "range": "long"},
    }
    odds = rules("fallout/odds", {"attack": attack})
    dealt = (30 @ SIX).map(lambda n: n and n + 2)
    through = (dealt - 8 @ SIX - 10 @ SIX).map(lambda n: max(n, 0))
    assert chances_in(odds["distributions"], "DAMAGE") == from_icepool(through)


def test_odds_use_the_requests_own_content(rules):
    damage = {"weapon": "spear", "successes": 2, "protection": 1}
    with pytest.raises(Refused, match=r"damage\.weapon"):
        rules("fallout/odds", {"damage": damage})
    content = {"weapons": [{"id": "spear", "skill": "throwing", "damage": 7}]}
    odds = rules("fallout/odds", {"damage": damage | {"content": content}})
    assert chances_in(odds["distributions"], "DAMAGE") == exactly({7: 1 / 6, 8: 5 / 6})
