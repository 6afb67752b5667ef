import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulekeeper.api import fallout as api
from rulekeeper.games.fallout import GAME

few, seeds = st.integers(0, 6), st.text("abcdef", max_size=6)
weapons = st.sampled_from([weapon.id for weapon in GAME.library.all(api.Weapon)])
creatures = st.sampled_from([creature.id for creature in GAME.library.all(api.Creature)])
attackers = st.fixed_dictionaries({"weapon": weapons, "attribute": few, "skill": few})
attackers |= st.fixed_dictionaries({"creature": creatures})
targets = st.fixed_dictionaries({"health": few, "protection": few, "coverRating": few})


@given(attribute=few, skill=few, gear=few, modifier=st.integers(-20, 10), seed=seeds)
def test_a_modifier_moves_the_pool_by_as_many_dice(rules, attribute, skill, gear, modifier, seed):
    body = {"attribute": attribute, "skill": skill, "gear": gear, "modifier": modifier}
    reply = rules("fallout/roll", body | {"seed": seed})
    assert len(reply["dice"]) == max(attribute + skill + gear + modifier, 0)


@given(weapon=weapons, attribute=st.integers(1, 6), target=targets, seed=seeds)
def test_a_push_never_loses_a_success_or_a_hit(rules, weapon, attribute, target, seed):
    attacker = {"weapon": weapon, "attribute": attribute}
    first = rules("fallout/attack", {"attacker": attacker, "target": target, "seed": seed})
    pushed = rules("fallout/push", {"pushToken": first["pushToken"]})
    assert pushed["successes"] >= first["roll"]["successes"]
    assert pushed["attack"]["hit"] >= first["hit"]
    assert pushed["rollId"] == first["rollId"]


@given(attacker=attackers, target=targets, seed=seeds)
def test_health_falls_by_the_damage_and_stops_at_0(rules, attacker, target, seed):
    reply = rules("fallout/attack", {"attacker": attacker, "target": target, "seed": seed})
    assert ("damage" in reply) == reply["hit"]
    if damage := reply.get("damage"):
        assert damage["health"] == max(target["health"] - damage["damage"], 0)
        assert reply.get("critical") == damage.get("critical")
        assert damage["damage"] or "critical" not in reply


@given(attacker=attackers, target=targets)
def test_every_distribution_sums_to_1(rules, attacker, target):
    odds = rules("fallout/odds", {"attack": {"attacker": attacker, "target": target}})
    for each in odds["distributions"] + odds["distributionsIfPushed"]:
        assert sum(chance["probability"] for chance in each["chances"]) == pytest.approx(1)
    assert odds.get("successIfPushed", 1) >= odds["success"]
