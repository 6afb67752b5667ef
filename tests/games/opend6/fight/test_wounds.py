"""Wounds, blackouts, dying, medicine and rest."""

import pytest

from tests.games.opend6.fight.arena import HIT, MISS, Arena, at, foe, hero

TREAT_BO = {"targetId": "bo"}


def struck(rules, damage, more=(), stun=False, **sheet):
    """Ada's axe does five dice of damage to Bo, who resists with 3."""
    fight = Arena.started(rules, hero(weapons=["axe"]), foe(**sheet), foe("cy"))
    return fight.attack([*HIT, *damage, *MISS, *more], weapon="axe", stun=stun)


def test_the_stunned_lose_a_die_until_the_round_ends(rules):
    fight = struck(rules, [1, 1, 1, 1, 1]).end_turns()
    assert fight.attack([1, 1], "ada").to_hit == ("2D", 10)
    assert fight.end_turns(3).attack(MISS, "ada").to_hit == ("3D", 10)
    assert fight["bo"]["woundLevel"] == 1


def test_massive_damage_leaves_only_defence_this_round_and_the_next(rules):
    fight = struck(rules, [2, 2, 1, 1, 1]).end_turns()
    for _ in range(2):
        assert fight.refusal(attack={"targetId": "ada"}) == "DEFENSE_ONLY"
        assert fight.act([1, 1], defend={}).outcome("roll")["code"] == "2D"
        fight.end_turns(3)
    assert fight.attack([1, 1], "ada").to_hit == ("2D", 10)


def test_a_stunning_blow_is_two_levels_less_and_knocks_out_for_its_excess(rules):
    fight = struck(rules, [2, 2, 2, 1, 1], stun=True).do(finish={})
    assert (fight["bo"]["woundLevel"], fight.wait(59, "round").standing("bo")) == (0, "broken")
    assert fight.wait(1, "round").standing("bo") == "fighting"


@pytest.mark.parametrize(
    ("faces", "wakes"), [([4, 4, 4, 3], None), ([4, 4, 3, 3] + [2] * 10, 1200)]
)
def test_the_incapacitated_need_fifteen_to_stay_conscious(rules, faces, wakes):
    fight = struck(rules, [4, 3, 3, 3, 3], faces, skills={"willpower": "4D"})
    assert (fight["bo"]["woundLevel"], fight["bo"].get("wakesAt")) == (4, wakes)


def test_hit_points_and_intermediate_levels(rules):
    halved = struck(rules, [2, 2, 2, 1, 1], maxHitPoints=10)["bo"]
    assert (halved["hitPoints"], halved["woundLevel"]) == (5, 2)
    spared = struck(rules, [3, 3, 2, 2, 2], extraLevels=1)["bo"]
    assert (spared["spareLevels"], spared["woundLevel"]) == (0, 2)


def test_the_dying_roll_each_round_of_a_fight_against_the_minutes(rules):
    fight = Arena.started(rules, hero(), foe("cy"), foe(woundLevel=5))
    fight.gm.set(None, "seconds", 295)
    assert fight.end_turns().do([1, 2, 2], endTurn={}).standing("bo") == "broken"
    assert fight.end_turns().do([1, 1, 2], endTurn={}).standing("bo") == "dead"


def test_first_aid_brings_the_dying_back_to_the_fight_severely_wounded(rules):
    fight = Arena.started(rules, foe("cy"), hero(), foe(woundLevel=5), foe("di", woundLevel=3))
    fight.gm.set(None, "seconds", 180)
    assert fight.refusal(treat={"targetId": "di"}) == "NOT_HURT_ENOUGH"
    assert fight.act(MISS, treat=TREAT_BO).outcome("roll")["difficulty"] == 3
    assert (fight["bo"]["woundLevel"], "bo" in fight.order) == (3, True)


def test_first_aid_is_given_within_reach(rules):
    fight = Arena.started(rules, foe("cy"), hero(), foe(woundLevel=5, position=at(4)))
    assert fight.refusal(treat=TREAT_BO) == "OUT_OF_RANGE"


@pytest.mark.parametrize(("faces", "level"), [([5, 5, 5], 2), ([5, 5, 4], 3), ([5, 5, 1], 4)])
def test_medicine_after_a_fight_mends_or_worsens_once_a_day(rules, faces, level):
    fight = Arena(rules, hero(), foe(woundLevel=3), wildDie="complication")
    assert fight.act(faces, "ada", treat=TREAT_BO)["bo"]["woundLevel"] == level
    assert fight.said[-1] == f"Bo gets {('better', 'no better', 'worse')[level - 2]}."
    assert fight.refusal("ada", treat=TREAT_BO) == "ALREADY_TREATED"
    assert fight.wait(1, "day").act([2, 2, 2], "ada", treat=TREAT_BO)["bo"]["woundLevel"] == level


def test_rest_heals_a_level_at_a_time_however_the_days_are_split(rules):
    fight = Arena(rules, foe(woundLevel=4))
    assert fight.wait(13, "day")["bo"]["woundLevel"] == 4
    assert fight.wait(1, "day", [3, 3, 2])["bo"]["woundLevel"] == 3
    assert fight.wait(1, "week", [2, 2, 1, 2, 2, 2])["bo"]["woundLevel"] == 2
    assert fight.wait(2, "day", [2, 2, 2])["bo"]["woundLevel"] == 1
    assert fight.wait(1, "minute")["bo"]["woundLevel"] == 0


def test_twice_the_rest_adds_a_die_and_a_fight_takes_one(rules):
    rested = Arena(rules, foe(woundLevel=2)).act(actor="bo", rest={"longRest": True})
    assert rested.wait(6, "day").outcome("recover")["roll"]["code"] == "4D"
    tired = Arena.started(rules, hero(), foe(woundLevel=2)).do(finish={})
    assert tired.wait(3, "day").outcome("recover")["roll"]["code"] == "2D"


def test_the_stable_heal_from_a_mortal_wound_in_five_weeks(rules):
    fight = Arena(rules, foe(woundLevel=5, stable=True))
    assert fight.wait(5, "week", [3, 3, 2])["bo"]["woundLevel"] == 4


@pytest.mark.parametrize(("armored", "faces", "level"), [(False, [], 2), (True, [1], 1)])
def test_a_fall_of_six_metres_is_two_dice(rules, armored, faces, level):
    fight = Arena(rules, foe(armor="leather-armor"))
    fall = {"targetIds": ["bo"], "fall": {"meters": 6}, "armored": armored}
    assert fight.act([3, 4, *MISS, *faces], hazard=fall)["bo"]["woundLevel"] == level


def test_the_minutes_count_again_from_a_mortal_wound(rules):
    fight = Arena(rules, foe(woundLevel=4)).wait(10, "minute")
    fall = {"targetIds": ["bo"], "fall": {"meters": 4.5}}
    bo = fight.act([4, *MISS], hazard=fall)["bo"]
    assert (bo["woundLevel"], bo["downSince"]) == (5, 600)


def test_first_aid_ends_a_blackout(rules):
    fight = Arena.started(rules, foe("cy"), hero(), foe(woundLevel=4, wakesAt=600))
    assert fight.act(MISS, treat=TREAT_BO).standing("bo") == "fighting"


def test_first_aid_after_the_fight_is_for_the_gm_to_force(rules):
    fight, first_aid = Arena(rules, hero(), foe(woundLevel=5)), {"treatment": "first_aid"}
    assert fight.refusal("ada", treat=TREAT_BO | first_aid) == "WRONG_TREATMENT"
    assert fight.act(MISS, "ada", force=True, treat=TREAT_BO | first_aid)["bo"]["woundLevel"] == 3


def test_a_cancelling_wild_die_can_kill_in_the_second_minute(rules):
    fight = Arena(rules, foe(woundLevel=5), wildDie="cancel")
    assert fight.wait(2, "minute", [6, 1, 1]).standing("bo") == "dead"
