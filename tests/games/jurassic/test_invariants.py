from hypothesis import given
from hypothesis import strategies as st

from rulekeeper.api import jurassic as api
from rulekeeper.games.jurassic import GAME

seeds = st.integers(0, 10**6).map(str)
weapons = st.sampled_from([weapon.id for weapon in GAME.library.all(api.Weapon)])


@given(st.integers(0, 12), st.integers(0, 8), st.integers(-12, 6), seeds)
def test_a_penalty_takes_stress_dice_only_when_no_base_die_is_left(
    rules, pool, stress, modifier, seed
):
    reply = rules(
        "jurassic/roll", {"pool": pool, "stress": stress, "modifier": modifier, "seed": seed}
    )
    roles = [die["role"] for die in reply["dice"]]
    assert len(roles) == max(pool + stress + modifier, 0)
    assert roles.count("DIE_ROLE_STRESS") == stress or "DIE_ROLE_BASE" not in roles


@given(st.integers(1, 12), st.integers(0, 8), seeds)
def test_a_push_adds_a_die_loses_no_success_and_panics_once(rules, pool, stress, seed):
    first = rules("jurassic/roll", {"pool": pool, "stress": stress, "seed": seed})
    pushed = rules("jurassic/push", {"pushToken": first["pushToken"]})
    assert (len(pushed["dice"]), pushed["stress"]) == (pool + stress + 1, stress + 1)
    assert pushed["successes"] >= first["successes"]
    assert not (first["panic"] and pushed["panic"])


@given(weapons, st.integers(0, 4), st.integers(0, 4), st.integers(0, 4), seeds)
def test_an_attack_does_what_damage_does_with_its_successes(
    rules, weapon, taken, protection, current, seed
):
    target = {"damageTaken": taken, "protection": protection, "current": current, "inCover": True}
    attack = rules(
        "jurassic/attack",
        {"attacker": {"pool": 9, "weapon": weapon}, "target": target, "seed": seed},
    )
    hit = target | {"weapon": weapon, "successes": attack["netSuccesses"]}
    alone = rules(
        "jurassic/damage",
        hit | {"faces": [die["face"] for die in attack.get("critical", {}).get("dice", [])]},
    )
    assert attack["hit"] == alone["hit"]
    assert attack.get("damage", {"damage": 0})["damage"] == alone["damage"]
    assert taken <= alone["damageTaken"] <= 5
    assert alone.get("critical", {"injury": current})["injury"] >= current
