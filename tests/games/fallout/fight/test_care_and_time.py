"""Wounds, hazards and consumables, as time passes over them."""

import pytest

from tests.games.fallout.fight.wasteland import ROW, Wasteland, at, dice, foe, hero, toward


def camp(rules, medic=None, **sheet):
    return Wasteland.meet(rules, hero(**sheet), hero("cy", **medic or {}))


def expose(gm, *pools, **hazard):
    return gm.act(*pools, actor="ada", hazard=hazard)


def test_the_broken_and_dying_need_two_rolls_made_in_contact(rules):
    patient = hero(health=0, injuries=[{"roll": 52}])
    gm = Wasteland.fight(rules, hero("cy"), patient, foe())
    assert gm.why_not(treat=at("ada")) == "TOO_FAR"
    gm.act(move=toward("ada"))
    gm.act(dice(3, sixes=1), treat=at("ada"))
    assert (gm.standing("ada"), "dying" in gm.conditions("ada")) == ("broken", False)
    gm.next_round()
    gm.act(dice(3, sixes=2), treat=at("ada"))
    assert (gm.health("ada"), gm.injuries("ada")) == (2, [52])
    assert gm.why_not(treat=at("ada", treatment="first_aid")) == "NOTHING_TO_TREAT"


@pytest.mark.parametrize(
    ("roll", "unit", "pool"),
    [(44, "shift", 1), (51, "day", 3), (52, "stretch", 2), (61, "round", 1)],
)
def test_death_rolls_come_at_the_time_limit(rules, roll, unit, pool):
    gm = camp(rules, injuries=[{"roll": roll}])
    gm.wait(1, unit, dice(pool, sixes=1))
    assert gm.standing("ada") == "fighting"
    gm.wait(1, unit, dice(pool))
    assert gm.standing("ada") == "dead"


def test_the_broken_roll_against_death_on_their_skipped_turn(rules):
    gm = Wasteland.fight(rules, hero("cy"), hero(health=0, injuries=[{"roll": 61}]), foe())
    gm.end_turn([2])
    assert (gm.standing("ada"), gm.current) == ("dead", "bo")


def test_health_comes_back_a_point_a_shift_but_not_to_a_robot(rules):
    gm = camp(rules, {"origin": "mister handy", "health": 1}, health=0)
    gm.wait(5, "hour")
    assert gm.health("ada") == 0
    gm.wait(7, "hour")
    assert (gm.health("ada"), gm.health("cy")) == (2, 1)
    gm.act(dice(3, sixes=2), actor="ada", treat=at("cy"))
    assert gm.health("cy") == 3


def test_a_nursed_day_counts_double(rules):
    gm = camp(rules, injuries=[{"roll": 25, "healingDays": 4}])
    gm.wait(1, "day")
    gm.act(actor="cy", treat=at("ada"))
    gm.wait(1, "day", dice(3, sixes=1))
    assert gm.sheet("ada")["injuries"][0]["healingDays"] == 1
    gm.wait(1, "day", dice(3))
    assert (gm.injuries("ada"), gm.sheet("ada")["nurseId"]) == ([], "")


@pytest.mark.parametrize(("treated", "standing"), [(True, "fighting"), (False, "broken")])
def test_a_broken_spine_is_for_life_unless_treated(rules, treated, standing):
    gm = camp(rules, injuries=[{"roll": 56, "healingDays": 3}])
    gm.act(dice(3, treated), actor="cy", treat=at("ada"))
    gm.wait(1, "week")
    assert gm.standing("ada") == standing


def test_medicine_ends_a_sprain_and_time_does_not(rules):
    gm = camp(rules, injuries=[{"roll": 14}, {"roll": 55, "stabilized": True}])
    gm.wait(10, "week")
    gm.act(dice(3, sixes=1), actor="cy", treat=at("ada"))
    assert gm.injuries("ada") == [55]


def test_pierced_intestines_bring_a_disease(rules):
    gm = camp(rules)
    expose(gm, [4, 6], [1, 1], dice(3), dice(6), fall={"meters": 8})
    assert {"sick", "dying", "injury-46"} <= gm.conditions("ada")


def test_a_stimpak_revives_or_else_heals_an_injury(rules):
    gm = camp(rules, {"items": {"stimpak": 2}}, health=0, injuries=[{"roll": 25}, {"roll": 52}])
    stimpak = at("ada", consumable="stimpak")
    gm.act(actor="cy", consume=stimpak)
    assert (gm.health("ada"), gm.injuries("ada")) == (1, [25, 52])
    gm.act(actor="cy", consume=stimpak)
    assert (gm.health("ada"), gm.injuries("ada")) == (1, [25])
    assert gm.why_not("cy", consume=stimpak) == "NOT_CARRIED"


def test_buffout_adds_two_dice_for_a_stretch(rules):
    gm = camp(rules, items={"buffout": 1})
    gm.act(actor="ada", consume={"consumable": "buffout"})
    gm.wait(9, "minute")
    gm.act(dice(5), actor="ada", check={"skill": "athletics"})
    gm.wait(1, "minute")
    gm.act(dice(3), actor="ada", check={"skill": "athletics"})


def test_a_book_gives_a_level(rules):
    gm = camp(rules, items={"medicine-book": 1})
    gm.act(actor="ada", consume={"consumable": "medicine-book"})
    assert gm.sheet("ada")["skills"] == {"medicine": 1}


def test_a_radioactive_place_strikes_until_it_is_left(rules):
    gm = camp(rules, radiationProtection=1, doses=[{"drug": "rad-x"}], items={"radaway": 1})
    expose(gm, dice(3, ones=2), radiation={"virulence": 5}, every="stretch")
    gm.wait(1, "stretch", dice(3, ones=2))
    expose(gm, end="irradiated")
    gm.wait(1, "day")
    gm.act(actor="ada", consume={"consumable": "radaway"})
    assert gm.sheet("ada")["radiation"] == 1


def test_a_fire_grows_until_it_does_no_damage(rules):
    gm = camp(rules)
    expose(gm, dice(3, sixes=1), fire={"intensity": 3})
    gm.wait(1, "stretch", dice(4, sixes=1), dice(5))
    assert (gm.health("ada"), gm.conditions("ada")) == (2, set())


def test_broken_by_fire_means_death_rolls_and_no_critical(rules):
    gm = camp(rules)
    expose(gm, dice(4, sixes=4), fire={"intensity": 4})
    gm.act(dice(5, sixes=1), actor="cy", treat=at("ada", blanket=True))
    gm.wait(1, "round", dice(3, sixes=1))
    gm.act(dice(3, sixes=1), actor="cy", treat=at("ada"))
    gm.wait(1, "stretch")
    assert (gm.standing("ada"), gm.injuries("ada")) == ("broken", [])


def test_an_explosion_reaches_the_next_zone_with_six_less_power(rules):
    gm = Wasteland.meet(rules, hero(), foe(zone="b"), foe("cy", zone="c"), zones=ROW)
    gm.act(dice(9, sixes=1), dice(3, sixes=1), hazard={"zone": "a", "explosion": {"power": 9}})
    assert [gm.health(who) for who in ("ada", "bo", "cy")] == [1, 3, 4]


@pytest.mark.parametrize(("rescued", "standing"), [(True, "broken"), (False, "dead")])
def test_drowning_kills_a_stretch_after_it_breaks(rules, rescued, standing):
    gm = camp(rules)
    expose(gm, dice(3), water={})
    gm.wait(5, "round", dice(3))
    gm.wait(9, "minute")
    assert gm.standing("ada") == "broken"
    if rescued:
        gm.act(actor="cy", treat=at("ada"))
    gm.wait(1, "minute")
    assert gm.standing("ada") == standing


@pytest.mark.parametrize(("sixes", "standing"), [(1, "broken"), (0, "dead")])
def test_a_lethal_poison_is_resisted_again_once_broken(rules, sixes, standing):
    gm = camp(rules)
    expose(gm, dice(3), dice(3), poison={"kind": "lethal", "toxicity": 3})
    gm.wait(1, "stretch", dice(3, sixes), dice(3))
    assert gm.standing("ada") == standing


def test_the_sick_do_not_heal_and_a_nurse_rolls_for_them(rules):
    gm = camp(rules)
    expose(gm, dice(3), dice(6), disease={})
    gm.wait(1, "day", dice(3), dice(6))
    assert gm.health("ada") == 2
    gm.act(actor="cy", treat=at("ada"))
    gm.wait(5, "shift", dice(5, sixes=1), dice(6))
    assert (gm.health("ada"), gm.conditions("ada")) == (3, set())


def test_the_sick_die_a_day_after_they_break(rules):
    gm = camp(rules, health=1)
    expose(gm, dice(3), dice(6), disease={})
    gm.wait(1, "day")
    assert gm.standing("ada") == "dead"


def test_the_cold_kills_the_broken_at_the_next_roll(rules):
    gm = camp(rules, health=1)
    expose(gm, dice(3), cold={}, every="shift")
    gm.wait(1, "shift")
    assert gm.standing("ada") == "dead"


def test_hunger_costs_a_point_a_week_until_a_meal(rules):
    gm = camp(rules, items={"noodle cup": 1})
    expose(gm, hunger={"days": 1})
    gm.wait(13, "day")
    assert gm.health("ada") == 2
    gm.act(actor="ada", consume={"consumable": "noodle cup"})
    gm.wait(1, "day")
    assert gm.health("ada") == 4


def test_sleepless_days_add_up_until_a_sleep(rules):
    gm = camp(rules)
    expose(gm, dice(3), sleeplessness={})
    gm.wait(1, "day", dice(2))
    gm.act([2], actor="ada", check={"skill": "science"})
    expose(gm, end="sleep_deprived")
    gm.act(dice(3), actor="ada", check={"skill": "science"})


def test_power_armour_runs_a_week_on_a_cell(rules):
    gm = camp(rules, armor="power armor", ammunition={"fusion cell": 10})
    gm.wait(1, "week")
    gm.act(dice(3), actor="ada", check={"skill": "athletics"})
    gm.act(actor="ada", reload={"armor": True})
    gm.act(dice(8), actor="ada", check={"skill": "athletics"})
    assert gm.why_not("ada", reload={"armor": True}) == "NO_AMMUNITION"


def test_hazards_are_the_gms(rules):
    player = camp(rules).seat("player", "ada")
    assert player.refused(fallout={"hazard": {"end": "burning"}}).reason == "GM_ONLY"


@pytest.mark.parametrize(
    "hazard", [{"hunger": {"days": 7}}, {"cold": {}}, {"disease": {}}, {"sleeplessness": {}}]
)
def test_a_robot_has_no_flesh_to_suffer(rules, hazard):
    gm = Wasteland.meet(rules, hero(origin="mister handy"))
    gm.act(actor="ada", hazard=hazard)
    assert (gm.health("ada"), gm.sheet("ada")["afflictions"]) == (4, [])


def test_each_penalty_of_a_roll_is_a_step_of_its_own(rules):
    tired = [{"condition": "sleep_deprived", "potency": 1}]
    ada = hero(skills={"observation": 5}, radiation=1, injuries=[{"roll": 21}], afflictions=tired)
    gm = Wasteland.meet(rules, ada, zones=[{"id": "cellar", "dark": True}])
    check = {"check": {"skill": "observation", "passive": True}}
    (event,) = gm.do(actor="ada", fallout=check, locale="fr")["events"]
    steps = [(step["rule"], step["value"]) for step in event["steps"][:5]]
    assert steps == [
        ("radiation", -1),
        ("sleeplessness", -1),
        ("injury", -2),
        ("darkness", -2),
        ("pool", 2),
    ]
    assert event["steps"][2]["text"].startswith("Oreille coupée")


def test_only_doses_of_rad_x_add_up(rules):
    gm = Wasteland.meet(rules, hero(items={"rad-x": 2, "psycho": 2}))
    for drug in ("rad-x", "psycho") * 2:
        gm.act(actor="ada", consume={"consumable": drug})
    assert sorted(dose["drug"] for dose in gm.sheet("ada")["doses"]) == ["psycho", "rad-x", "rad-x"]


def test_a_wall_stops_an_explosion(rules):
    walled = {"zones": [{"id": "a"}, {"id": "b"}], "borders": [{"zones": ["a", "b"], "wall": True}]}
    gm = Wasteland.meet(rules, hero(), foe(zone="b"), **walled)
    gm.act(dice(9, sixes=1), hazard={"zone": "a", "explosion": {"power": 9}})
    assert (gm.health("ada"), gm.health("bo")) == (1, 4)
