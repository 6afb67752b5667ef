"""Each row of the panic table, on combatants."""

import pytest

from tests.support.park import KEEP, Park, blank, kinds, person, row_of_zones, thug

FORCE = {"skill": "force"}


def panicking(rules, total, *then, **sheet):
    """Ann, at 6 stress or more, rolls this total. Bob is in her zone, and Cat behind a wall."""
    stress = max(6, total - 6)
    people = person("ann", stress=stress, **sheet), person("bob"), person("cat", zone="c")
    zones = [{"id": "a", "cover": "crates"}, *row_of_zones("b", "c")]
    borders = [{"zones": ["a", "b"]}, {"zones": ["a", "c"], "wall": True}]
    gm = Park.fight(rules, *people, thug(zone="b"), zones=zones, borders=borders)
    faces = [6, 2, 2, 1, *blank(stress - 1), total - stress, *then]
    return gm, gm.act(faces, check=FORCE)


def stresses(gm):
    return [gm.sheet(each)["stress"] for each in ("ann", "bob", "cat", "thug")]


def rolled_for_panic(events):
    return [event["combatantIds"][0] for event in events if event["kind"] == "panic"]


@pytest.mark.parametrize(("total", "succeeds"), [(9, True), (10, False)])
def test_only_ten_and_over_interrupt(rules, total, succeeds):
    _, events = panicking(rules, total)
    assert (
        next(e for e in events if e["kind"] == "check")["jurassic"]["roll"]["success"] is succeeds
    )


def test_a_twitch_stresses_the_allies_in_the_zone(rules):
    gm, _ = panicking(rules, 7)
    assert stresses(gm) == [7, 1, 0, 0]


def test_trembling_hinders_physical_rolls_for_a_stretch(rules):
    gm, _ = panicking(rules, 8)
    gm.do(finish={})
    gm.act(blank(3 - 2 + 6), "ann", check=FORCE)
    gm.act(blank(3 + 6), "ann", check={"skill": "observation"})
    gm.wait(9, "minute")
    assert gm.sheet("ann")["panics"]
    gm.wait(1, "minute")
    assert not gm.sheet("ann")["panics"]


def test_the_weapon_in_hand_is_dropped(rules):
    gm, _ = panicking(rules, 9, weapons=["rifle"])
    assert gm.sheet("ann")["dropped"] == [{"weapon": "rifle", "zone": "a"}]


def test_the_frozen_lose_one_turn(rules):
    gm, _ = panicking(rules, 10)
    gm.end_turns(4)
    assert (gm.get()["round"], gm.current) == (2, "bob")
    gm.end_turns(3)
    assert gm.current == "ann"


def test_running_for_cover_takes_the_next_turn_and_stresses_all_allies(rules):
    gm, _ = panicking(rules, 11)
    assert stresses(gm) == [5, 1, 1, 0]
    gm.end_turns(4)
    assert (gm.current, gm.sheet("ann")["inCover"]) == ("bob", True)


def test_a_scream_makes_all_allies_roll(rules):
    gm, events = panicking(rules, 12, 3, 3)
    assert (rolled_for_panic(events), stresses(gm)[0]) == (["ann", "bob", "cat"], 5)


def test_each_rolls_once_however_many_scream(rules):
    gm = Park.fight(rules, *(person(each, stress=6) for each in "abc"), thug())
    events = gm.act([6, 6, 6], hazard={"targetIds": ["a"], "panicRoll": True})
    assert rolled_for_panic(events) == ["a", "b", "c"]


def test_flight_spreads_to_those_who_see_it_and_time_does_not_end_it(rules):
    gm, events = panicking(rules, 13, 3)
    assert rolled_for_panic(events) == ["ann", "bob"]
    gm.end_turns(4)
    assert gm.standing("ann") == "withdrawn"
    gm.do(finish={})
    gm.wait(1, "day")
    assert gm.sheet("ann")["panics"]


def test_a_psychosis_strikes_the_nearest_at_once_and_each_turn_until_they_break(rules):
    gm, _ = panicking(rules, 14, 3, 6, 6, 6, *blank(8))
    assert gm.sheet("bob")["damageTaken"] == 3
    gm.end_turns(3)
    events = gm.settled([6, 6, 2, *blank(8), 3], endTurn={}, answers=KEEP)
    assert "panic-ends" in kinds(events)
    assert (gm.standing("bob"), gm.sheet("ann")["panics"], gm.current) == ("broken", [], "cat")


def test_the_catatonic_are_out_until_psychology_brings_them_back(rules):
    gm, _ = panicking(rules, 15)
    assert (gm.standing("ann"), gm.current) == ("broken", "bob")
    gm.act([6, 2, 2], treat={"targetId": "ann"})
    assert gm.standing("ann") == "fighting"


def test_the_gm_chooses_table_or_mishap_unless_it_is_automatic(rules):
    for automatic in (False, True):
        shooter = person("ann", stress=1, weapons=["pistol"])
        gm = Park.fight(rules, shooter, thug(), automaticPanic=automatic)
        shot = {"attack": {"targetId": "thug"}}
        gm.seat("player", "ann").do(jurassic=shot, faces=[6, *blank(4), 1], answers=KEEP)
        if not automatic:
            assert gm.get()["pending"]["kind"] == "panic"
            gm.do(answer={"option": "mishap"})
        assert (gm.sheet("ann")["emptyWeapons"], gm.sheet("thug")["damageTaken"]) == (["pistol"], 2)


def test_one_panic_in_an_action_and_no_push_after_it_if_so_set(rules):
    gm = Park.fight(rules, person("ann", stress=1), thug())
    events = gm.act([*blank(3), 1, 2, *blank(3), 1, 1], push="push", check=FORCE)
    assert rolled_for_panic(events) == ["ann"]
    strict = Park.fight(rules, person("ann", stress=1), thug(), noPushAfterPanic=True)
    assert "push" not in kinds(strict.act([*blank(3), 1, 2], push="push", check=FORCE))


def test_the_log_gives_the_stress_that_a_twitch_and_a_push_add_up_to(rules):
    gm = Park.fight(rules, person("ann", stress=1), thug())
    events = gm.act([*blank(3), 1, 6, *blank(5)], push="push", check=FORCE)
    assert kinds(events) == ["stress-die", "panic", "push", "check", "stress"]
    assert (events[-1]["details"], gm.sheet("ann")["stress"]) == ("Stress is now 3.", 3)
