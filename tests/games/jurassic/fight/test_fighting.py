"""Turns, attacks and movement. A test's dice must be used up exactly, so their count is a check."""

import icepool
import pytest

from tests.support.park import KEEP, Park, beast, blank, kinds, person, row_of_zones, thug

AT_THUG, AT_ANN = {"targetId": "thug"}, {"targetId": "ann"}
HIT, GOOD_HIT = [6, 2, 2], [6, 6, 2]
TWO_ZONES = row_of_zones("a", "b")


def brawl(rules, ann=None, foe=None, **fight):
    people = person("ann", engagedIds=["thug"], **ann or {}), thug(**foe or {})
    return Park.fight(rules, *people, **fight)


def shootout(rules, foe=None, weapon="pistol", **fight):
    return Park.fight(rules, person("ann", weapons=[weapon]), thug(**foe or {}), **fight)


def test_a_move_is_never_a_second_action_and_the_gm_can_force_it(rules):
    gm = brawl(rules)
    gm.act(blank(3), attack=AT_THUG)
    assert gm.why_not(attack=AT_THUG) == "NO_ACTION_LEFT"
    assert gm.why_not("thug", attack=AT_ANN) == "NOT_YOUR_TURN"
    events = gm.settled(HIT, force=True, answers=KEEP, jurassic={"attack": AT_THUG})
    assert events[0]["steps"][0]["rule"] == "forced"


def test_a_parry_before_the_turn_leaves_a_move_or_the_action(rules):
    gm = brawl(rules, foe={"weapons": ["knife"]})
    gm.act([*HIT, 6, 2, 2, 2], defense="parry", attack=AT_THUG)
    assert gm.sheet("thug")["damageTaken"] == 0
    gm.end_turns()
    gm.act(blank(4), attack=AT_ANN)
    assert gm.why_not(move={}) == "NO_ACTION_LEFT"


@pytest.mark.parametrize(
    "foe",
    [
        {},
        {"weapons": ["knife"], "inHand": "unarmed"},
        {"weapons": ["knife"], "panics": [{"total": 10}], "movesSpent": 0},
    ],
)
def test_no_parry_with_bare_hands_or_when_frozen(rules, foe):
    gm = brawl(rules)
    for name, value in foe.items():
        gm.set("thug", f"jurassic.{name}", value)
    assert "parry" not in kinds(gm.act(HIT, defense="parry", attack=AT_THUG))


def test_no_parry_after_a_turn_that_saved_nothing(rules):
    gm = Park.fight(rules, thug(weapons=["knife"]), person("ann"))
    gm.act(move={"towardId": "ann"})
    gm.act(blank(4), attack=AT_ANN)
    gm.end_turns()
    assert "parry" not in kinds(gm.act(HIT, defense="parry", attack=AT_THUG))


def test_the_parry_is_the_targets_choice_before_any_die_and_the_push_comes_once(rules):
    gm = brawl(rules, foe={"weapons": ["knife"]})
    ann = gm.seat("player", "ann")
    reply = ann.do(jurassic={"attack": AT_THUG})
    assert not any(event.get("dice") for event in reply["events"])
    assert ann.refused(answer={"option": "none"}).reason == "NOT_YOUR_DECISION"
    gm.do(answer={"option": "none"})
    push = {"option": "push", "decisionId": ann.get()["pending"]["id"]}
    ann.do(answer=push)
    ann.refused(answer=push)
    if "pending" in gm.get():
        gm.do(answer={"option": "mishap"})
    assert gm.sheet("ann")["stress"] == 1


@pytest.mark.parametrize(
    ("special", "faces", "field", "value", "damage"),
    [
        ("disarm", GOOD_HIT, "inHand", "unarmed", 0),
        ("disarm", [6, 2, 2], "inHand", "knife", 0),
        ("knock_down", GOOD_HIT, "prone", True, 0),
        ("shove", GOOD_HIT, "engagedIds", [], 0),
        ("weak_spot", GOOD_HIT, "prone", False, 2),
    ],
)
def test_special_attacks(rules, special, faces, field, value, damage):
    gm = brawl(rules, foe={"weapons": ["knife"], "armor": "kevlar"})
    gm.act(faces, attack=AT_THUG | {"special": special})
    assert (gm.sheet("thug")[field], gm.sheet("thug")["damageTaken"]) == (value, damage)


def test_a_knock_out_breaks_with_no_critical(rules):
    gm = brawl(rules, foe={"damageTaken": 3})
    gm.act(GOOD_HIT, attack=AT_THUG | {"special": "knock_out"})
    assert (gm.standing("thug"), gm.sheet("thug")["injury"]) == ("broken", 0)


def test_a_dropped_weapon_is_picked_up_for_free_but_only_where_it_lies(rules):
    dropped = {"weapons": ["pistol"], "dropped": [{"weapon": "pistol"}]}
    gm = Park.fight(rules, person("ann", **dropped), thug(), zones=TWO_ZONES)
    gm.act(move={"zone": "b"})
    assert gm.why_not(attack=AT_THUG | {"weapon": "pistol"}) == "NOT_AT_HAND"
    gm.do(undo={})
    gm.act(blank(5), attack=AT_THUG | {"weapon": "pistol"})
    assert (gm.sheet("ann")["inHand"], gm.sheet("ann")["dropped"]) == ("pistol", [])


def test_fetching_a_packed_weapon_is_an_action(rules):
    gm = Park.fight(rules, person("ann", weapons=["flamethrower", "pistol"]), thug())
    assert gm.why_not(attack=AT_THUG | {"weapon": "pistol"}) == "NOT_AT_HAND"
    gm.act(draw={"weapon": "pistol"})
    assert gm.why_not(attack=AT_THUG) == "NO_ACTION_LEFT"


@pytest.mark.parametrize(
    ("zone", "dark", "dice"), [("b", False, 5), ("c", False, 3), ("b", True, 3)]
)
def test_long_range_and_darkness(rules, zone, dark, dice):
    gm = shootout(rules, {"zone": zone}, zones=row_of_zones("a", "b", "c"), darkness=dark)
    gm.act([6, *blank(dice - 1)], attack=AT_THUG)
    assert gm.sheet("thug")["damageTaken"] == 2


def test_reach_sight_and_doors(rules):
    assert shootout(rules, weapon="axe").why_not(attack=AT_THUG) == "OUT_OF_RANGE"
    taser = shootout(rules, {"zone": "b"}, "taser", zones=TWO_ZONES)
    assert taser.why_not(attack=AT_THUG) == "OUT_OF_RANGE"
    gm = shootout(
        rules, {"zone": "b"}, zones=TWO_ZONES, borders=[{"zones": ["a", "b"], "door": {}}]
    )
    assert gm.why_not(attack=AT_THUG) == "NO_LINE_OF_SIGHT"
    gm.act(door={"zone": "b"})
    gm.act(blank(5), attack=AT_THUG)


def test_an_aim_does_not_outlast_the_turn(rules):
    gm = shootout(rules)
    gm.act(aim={})
    gm.end_turns(2)
    gm.act(blank(5), attack=AT_THUG)
    assert gm.why_not(aim={}) == "CANNOT_AIM"


def test_cover_needs_two_successes_and_is_lost_by_moving(rules):
    zones = [{"id": "a", "cover": "crates"}, {"id": "b"}]
    gm = Park.fight(rules, thug(), person("ann", weapons=["pistol"]), zones=zones)
    gm.act(takeCover={})
    gm.end_turns()
    gm.act([6, *blank(4)], attack=AT_THUG)
    assert gm.sheet("thug")["damageTaken"] == 0
    gm.end_turns()
    gm.act(move={"zone": "b"})
    assert not gm.sheet("thug")["inCover"]
    assert gm.why_not(takeCover={}) == "NO_COVER"


@pytest.mark.parametrize(("faces", "damage"), [(HIT, 0), ([*blank(3), *GOOD_HIT], 2)])
def test_a_retreat_always_works_but_a_failure_draws_an_attack_with_no_parry(rules, faces, damage):
    gm = brawl(rules, {"weapons": ["axe"]}, zones=TWO_ZONES)
    gm.act(faces, defense="parry", move={"zone": "b"})
    ann = gm.sheet("ann")
    assert (ann["zone"], ann["damageTaken"], ann["actionSpent"]) == ("b", damage, False)
    assert not gm.sheet("thug")["actionSpent"]


def test_fleeing_ends_the_fight(rules):
    gm = brawl(rules)
    gm.act(HIT, flee={})
    assert gm.get()["winner"] == "foes"


def test_the_prone_fight_at_minus_two_and_must_get_up_to_move(rules):
    gm = brawl(rules, {"prone": True})
    assert gm.why_not(move={}) == "PRONE"
    gm.act(blank(1), attack=AT_THUG)
    gm.end_turns()
    gm.act(blank(5), attack=AT_ANN)


@pytest.mark.parametrize(("watch", "surprised"), [(blank(3), True), (HIT, False)])
def test_an_ambush_wins_a_round_of_surprise_unless_it_ties(rules, watch, surprised):
    gm = Park.meet(rules, person("ann", unseen=True), thug(), thug("other"))
    gm.act([6, *blank(4), *watch], "ann", sneak=AT_THUG | {"ambush": True})
    assert gm.sheet("other")["surprised"] is surprised
    assert gm.why_not("ann", sneak=AT_THUG) == "ALREADY_SEEN"


def test_the_surprised_lose_one_round_and_are_hit_at_plus_three_with_no_parry(rules):
    gm = brawl(rules, foe={"surprised": True, "weapons": ["knife"]})
    gm.act(blank(6), defense="parry", attack=AT_THUG)
    gm.end_turns()
    assert (gm.get()["round"], gm.current) == (2, "ann")
    gm.act(blank(3), attack=AT_THUG)
    gm.end_turns()
    assert gm.current == "thug"


def test_a_sneak_attack_in_a_fight_is_for_the_unseen(rules):
    assert brawl(rules).why_not(attack=AT_THUG | {"sneak": True}) == "ALREADY_SEEN"
    gm = brawl(rules, {"unseen": True})
    gm.act([*HIT, *blank(3), *blank(6)], attack=AT_THUG | {"sneak": True})
    assert not gm.sheet("ann")["unseen"]


def test_help_adds_a_die_and_costs_the_helpers_action(rules):
    gm = Park.fight(rules, person("ann"), person("bob"), thug())
    check = {"skill": "Force", "helperIds": ["bob"]}
    gm.seat("player", "ann").do(jurassic={"check": check})
    assert (gm.get()["pending"]["kind"], gm.get()["pending"]["combatantId"]) == ("help", "bob")
    gm.do(cancel={})
    gm.act(blank(4), check=check)
    gm.end_turns()
    assert gm.why_not(check={"skill": "force"}) == "NO_ACTION_LEFT"


def test_talents_and_gear_must_be_on_the_sheet_and_a_passive_roll_is_free(rules):
    gm = Park.fight(rules, thug(), person("ann", gear=["binoculars"]))
    check = {"skill": "observation", "passive": True, "gear": ["binoculars"]}
    assert gm.why_not(check=check) == "NOT_ON_SHEET"
    gm.act(blank(5), "ann", push="push", check=check)
    assert not gm.sheet("ann")["actionSpent"]


def test_a_tie_fails_unless_it_is_thrown_again(rules):
    check = {"skill": "force", "targetId": "thug"}
    assert "does not get" in brawl(rules).act([*HIT, *HIT], check=check)[-1]["summary"]
    events = brawl(rules, breakTies=True).act([*HIT, *HIT, *HIT, *blank(3)], check=check)
    assert "gets the better" in events[-1]["summary"]


def test_a_hold_stops_moves_until_a_force_roll(rules):
    gm = Park.fight(rules, beast(engagedIds=["ann"]), person("ann", armor="kevlar"))
    gm.act([6, *blank(6)], attack=AT_ANN | {"action": 5})
    gm.end_turns()
    assert gm.why_not(move={}) == "HELD"
    gm.act(HIT, breakFree={})
    gm.act(HIT, move={})


def test_a_sweep_is_rolled_against_each_foe_in_the_zone_and_no_other(rules):
    people = person("ann"), person("bob"), person("far", zone="b")
    gm = Park.fight(rules, beast("rex", "t. rex"), *people, zones=TWO_ZONES)
    assert gm.why_not(attack=AT_ANN) == "OUT_OF_RANGE"
    gm.act([6, *blank(6), 6, 6, *blank(5)], attack=AT_ANN | {"action": 2})
    assert [gm.sheet(each)["damageTaken"] for each in ("ann", "bob", "far")] == [2, 3, 0]


@pytest.mark.parametrize(
    "action",
    [
        {"attack": AT_THUG | {"modifier": 3}},
        {"check": {"skill": "force", "passive": True}},
        {"hazard": {"targetIds": ["thug"], "damage": 5}},
        {"endScenario": {}},
    ],
)
def test_what_only_the_gm_may_say(rules, action):
    assert brawl(rules).seat("player", "ann").refused(jurassic=action).reason == "GM_ONLY"


def test_neither_an_attack_nor_its_odds_show_a_players_foes_figures(rules):
    gm = Park.fight(rules, person("ann", weapons=["rifle"]), beast("rex", "tyrannosaurus"))
    ann, action = gm.seat("player", "ann"), {"attack": {"targetId": "rex"}}
    before = ann.call("encounters/{id}/odds", jurassic=action)
    events = ann.do(jurassic=action, faces=[6, 6, *blank(5)], answers=KEEP)["events"]
    assert gm.sheet("rex")["health"] == 19
    assert "damage" not in events[-2]["jurassic"]["attack"]
    assert not {"details", "jurassic"} & events[-1].keys()
    gm.set("rex", "jurassic.health", 1)
    assert ann.call("encounters/{id}/odds", jurassic=action)["jurassic"] == before["jurassic"]


def test_moving_away_leaves_contact_then_the_zone_until_cornered(rules):
    gm, away = brawl(rules, zones=TWO_ZONES), {"awayFromId": "thug"}
    gm.act(HIT, move=away)
    assert (gm.sheet("ann")["zone"], gm.sheet("ann")["engagedIds"]) == ("a", [])
    gm.act(move=away)
    assert gm.sheet("ann")["zone"] == "b"
    gm.end_turns(2)
    assert gm.why_not(move=away) == "NO_WAY"


def test_a_surrender_needs_no_move_and_no_roll(rules):
    gm = brawl(rules, {"prone": True})
    gm.act(blank(1), attack=AT_THUG)
    gm.act(flee={"surrender": True})
    assert gm.get()["winner"] == "foes"


def test_a_fight_uses_its_own_content(rules):
    harpoon = {"id": "harpoon", "bonus": 1, "damage": 3, "ranged": True}
    gm = shootout(rules, weapon="harpoon", content={"weapons": [harpoon]})
    gm.act([6, *blank(3)], attack=AT_THUG)
    assert gm.sheet("thug")["damageTaken"] == 4


def test_the_odds_count_a_parry_only_for_whoever_may_read_the_targets_sheet(rules):
    gm, ask = brawl(rules, foe={"weapons": ["knife"]}), {"jurassic": {"attack": AT_THUG}}
    own, parry = (count @ icepool.Die([0] * 5 + [1]) for count in (3, 3 + 1))
    for seat, hits in ((gm, own > parry), (gm.seat("player", "ann"), own > 0)):
        odds = seat.call("encounters/{id}/odds", **ask)["jurassic"]
        assert odds["success"] == pytest.approx(float(hits.probability(True)))
