"""Where one rule meets another. A test's dice must be used up exactly."""

import pytest

from tests.support.park import Park, blank, person, row_of_zones, thug

AT_THUG = {"targetId": "thug"}
SUGGESTED = [{"option": "suggested"}]


def test_extreme_range_is_long_range_too(rules):
    people = person("ann", weapons=["pistol"]), thug(zone="f")
    gm = Park.fight(rules, *people, zones=row_of_zones(*"abcdef"))
    gm.act([6, *blank(3 + 2 - 2 - 1)], attack=AT_THUG)
    assert gm.sheet("thug")["damageTaken"] == 2


def test_a_second_parry_is_not_suggested_before_ones_turn(rules):
    near = {"engagedIds": ["thug"]}
    gm = Park.fight(rules, person("ann", **near), person("bob", **near), thug(weapons=["knife"]))
    for dice in (3 + 4, 3):
        gm.settled([6, *blank(dice - 1)], answers=SUGGESTED, jurassic={"attack": AT_THUG})
        assert gm.sheet("thug")["movesSpent"] == 1
        gm.end_turns()


@pytest.mark.parametrize(("stress", "dice"), [(3, 6 + 7), (4, 7)])
def test_a_push_is_suggested_below_four_stress(rules, stress, dice):
    gm = Park.meet(rules, person("ann", stress=stress))
    gm.settled(blank(dice), actor="ann", answers=SUGGESTED, jurassic={"check": {"skill": "force"}})
    assert gm.sheet("ann")["stress"] == 4


def test_aiming_does_not_spoil_an_ambush(rules):
    gm = Park.fight(rules, person("ann", weapons=["pistol"], unseen=True), thug())
    gm.act(aim={})
    stealth, watch, shot = [6, *blank(3 + 2 - 1)], blank(3), [6, *blank(3 + 2 + 2 + 3 - 1)]
    gm.act([*stealth, *watch, *shot], attack=AT_THUG | {"ambush": True})
    assert gm.sheet("thug")["damageTaken"] == 2


def test_an_aim_ends_with_the_turn(rules):
    gm = Park.fight(rules, person("ann", weapons=["pistol"]), thug())
    gm.act(aim={})
    gm.end_turns()
    assert not gm.sheet("ann")["aimed"]


def test_a_new_wound_allows_first_aid_again(rules):
    gm = Park.meet(rules, person("ann"), person("bob", damageTaken=5))
    gm.act(blank(3), "ann", treat={"targetId": "bob"})
    gm.act([1], "bob", hazard={"damage": 1})
    gm.act([6, 2, 2], "ann", treat={"targetId": "bob"})
    assert gm.sheet("bob")["damageTaken"] == 4


def test_a_new_agony_does_not_put_off_the_death_roll(rules):
    gm = Park.meet(rules, person("bob", damageTaken=5, injury=5))
    gm.wait(9, "minute")
    gm.act([5], "bob", hazard={"damage": 1})
    gm.wait(1, "minute", blank(3))
    assert gm.standing("bob") == "dead"


def test_the_free_attack_of_someone_holding_a_gun_is_bare_handed(rules):
    gm = Park.fight(rules, person("ann", engagedIds=["thug"]), thug(weapons=["rifle"]))
    gm.act([*blank(3), 6, 2, 2], move={})
    assert gm.sheet("ann")["damageTaken"] == 1


def test_a_fight_breaks_a_rest(rules):
    gm = Park.meet(rules, person("ann", damageTaken=2), thug())
    gm.wait(9, "minute")
    gm.do(start={})
    gm.do(finish={})
    gm.wait(9, "minute")
    assert gm.sheet("ann")["damageTaken"] == 2


def test_the_broken_fall_prone(rules):
    gm = Park.meet(rules, person("ann"))
    gm.act([1], "ann", hazard={"damage": 5})
    assert gm.sheet("ann")["prone"]


def test_a_damaged_vehicle_rams_with_fewer_dice(rules):
    car = {"id": "car", "state": {"vehicle": "car", "drivingModifier": -2}}
    ann = person("ann", skills={"piloting": 2}, vehicleId="car", driving=True)
    gm = Park.fight(rules, ann, thug(), vehicles=[car])
    gm.act([6], attack=AT_THUG | {"ram": True})
    assert gm.sheet("thug")["damageTaken"] == 3


def test_trembling_hinders_a_parry_and_a_parried_hit_is_worth_pushing(rules):
    foe = thug(weapons=["knife"], panics=[{"total": 8}])
    gm = Park.fight(rules, person("ann", engagedIds=["thug"]), foe)
    blow, parry, push = [6, 2, 2], [6, *blank(3 + 1 - 2 - 1)], [6, 2, 2]
    gm.settled([*blow, *parry, *push], answers=SUGGESTED, jurassic={"attack": AT_THUG})
    assert gm.sheet("thug")["damageTaken"] == 1
