"""Zones, doors, retreats, vehicles and chases."""

import pytest

from tests.games.fallout.fight.wasteland import ROW, Wasteland, at, dice, foe, hero, kinds


def two_zones(rules, near=None, far=None, border=None, light=None, **sheet):
    zones = [{"id": "a"} | (near or {}), {"id": "b"} | (far or {})]
    borders = [{"zones": ["a", "b"]} | (border or {})]
    ada, bo = hero(weapons=["pistol"], **sheet), foe(zone="b")
    return Wasteland.fight(rules, ada, bo, zones=zones, borders=borders, light=light)


def test_two_fast_actions_cross_two_zones_and_power_armour_four(rules):
    gm = Wasteland.fight(rules, hero(), foe(armor="power armor"), zones=ROW)
    assert gm.why_not(move={"zone": "c"}) == "TOO_FAR"
    for zone in "bc":
        gm.act(move={"zone": zone})
    assert gm.why_not(move={"zone": "d"}) == "NO_ACTION_LEFT"
    gm.end_turn()
    for zone in "ce":
        gm.act(move={"zone": zone})
    assert [gm.sheet(who)["zone"] for who in ("ada", "bo")] == ["c", "e"]


@pytest.mark.parametrize(
    "slowed", [{"prone": True}, {"injuries": [{"roll": 25}]}, {"far": {"cramped": True}}]
)
def test_a_crawl_or_a_limp_is_a_slow_action(rules, slowed):
    gm = two_zones(rules, **slowed)
    gm.act(move={"zone": "b"})
    assert gm.why_not(attack=at("bo")) == "NO_ACTION_LEFT"


@pytest.mark.parametrize("sixes", [0, 1])
def test_clutter_floors_whoever_fails_athletics(rules, sixes):
    gm = two_zones(rules, far={"cluttered": True})
    gm.act(dice(3, sixes), move={"zone": "b"})
    assert (gm.sheet("ada")["zone"], gm.sheet("ada")["prone"]) == ("b", not sixes)


@pytest.mark.parametrize(("press_on", "zone", "health"), [(False, "a", 4), (True, "b", 3)])
def test_too_heavy_a_load_stops_a_run_or_hurts(rules, press_on, zone, health):
    gm = two_zones(rules, otherLoad=6)
    gm.act(dice(3), move={"zone": "b", "pressOn": press_on})
    assert (gm.sheet("ada")["zone"], gm.health("ada")) == (zone, health)


def test_a_dark_zone_takes_two_dice_and_stops_shots_through_it(rules):
    zones = [{"id": "a"}, {"id": "b", "dark": True}, {"id": "c"}]
    gm = Wasteland.fight(
        rules, hero(weapons=["rifle"]), foe(zone="b"), foe("cy", zone="c"), zones=zones
    )
    assert gm.why_not(attack=at("cy")) == "OUT_OF_SIGHT"
    gm.act(dice(2), attack=at("bo"))
    gm.act([2], actor="bo", check={"skill": "observation", "passive": True})


def test_total_darkness(rules):
    gm = two_zones(rules, light="total_darkness")
    assert gm.why_not(attack=at("bo")) == "OUT_OF_REACH"
    gm.act(dice(3), move={"zone": "b"})
    assert gm.health("ada") == 3
    gm.act([2], attack=at("bo"))
    assert gm.why_not(attack=at("bo")) == "OUT_OF_REACH"
    gm.next_round()
    gm.act([6], dice(3), attack=at("bo"))


def test_a_shut_door_blocks_sight_until_it_is_opened(rules):
    gm = two_zones(rules, border={"door": {}})
    assert gm.why_not(attack=at("bo")) == "OUT_OF_SIGHT"
    gm.act(door={"zone": "b"})
    gm.act(dice(4), attack=at("bo"))


def test_a_locked_door_gives_way_after_five_damage(rules):
    gm = two_zones(rules, border={"door": {"locked": True}})
    gm.act(dice(5, sixes=3), attack={"doorTo": "b"})
    assert gm.why_not(move={"zone": "b"}) == "NO_WAY"
    gm.next_round()
    gm.act(dice(3, sixes=1), attack={"doorTo": "b", "weapon": "unarmed"})
    gm.act(move={"zone": "b"})


def test_a_lock_can_be_picked(rules):
    gm = two_zones(rules, border={"door": {"locked": True}})
    gm.act(dice(3, sixes=1), door={"zone": "b"})
    gm.act(move={"zone": "b"})


def test_cover_is_left_with_a_move(rules):
    gm = two_zones(rules, near={"cover": "stone wall"})
    gm.act(takeCover={})
    gm.act(move={"zone": "b"})
    assert "in-cover" not in gm.conditions("ada")


@pytest.mark.parametrize(("pools", "health"), [((dice(3, 1),), 4), ((dice(3), dice(4, 1)), 2)])
def test_a_failed_retreat_moves_anyway_under_a_free_attack(rules, pools, health):
    ada, bo = hero(engagedIds=["bo"], weapons=["knife"]), foe(weapons=["knife"])
    gm = Wasteland.fight(rules, ada, bo, zones=ROW)
    gm.act(*pools, move={"zone": "b"}, defense="parry")
    assert (gm.health("ada"), gm.sheet("ada")["zone"]) == (health, "b")
    assert gm.sheet("bo")["actionsSpent"] == 0


def test_leaving_a_broken_enemy_needs_no_retreat(rules):
    gm = Wasteland.fight(rules, hero(engagedIds=["bo"]), foe(health=0), foe("cy"))
    gm.act(flee={})
    assert (gm.standing("ada"), gm.get()["winner"]) == ("withdrawn", "foes")
    gm.do(**next(each["command"] for each in gm.get()["offers"] if each["label"] == "Come back"))
    assert gm.standing("ada") == "fighting"


def car(**more):
    return {"id": "car", "state": {"vehicle": "car"}, **more}


def test_boarding_starting_and_driving_are_fast_actions(rules):
    gm = Wasteland.fight(
        rules, hero(), hero("cy", vehicleId="car"), foe(), zones=ROW, vehicles=[car()]
    )
    gm.act(board={"vehicleId": "car", "driving": True})
    assert gm.why_not(drive={"zone": "b"}) == "ENGINE_OFF"
    gm.act(startEngine={})
    gm.next_round()
    gm.act(dice(4, sixes=1), drive={"zone": "e"})  # Perception 3, manoeuvrability +1
    assert [gm.sheet(who)["zone"] for who in ("ada", "cy", "bo")] == ["c", "c", "a"]
    assert gm.why_not(move={"zone": "d"}) == "ABOARD"


def test_a_ram_does_half_the_hull_and_a_car_is_cover(rules):
    ada, bo = hero(vehicleId="car", driving=True), foe(weapons=["pistol"])
    gm = Wasteland.fight(rules, ada, bo, vehicles=[car(running=True)])
    gm.act(dice(4, sixes=1), attack=at("bo", ram=True), defense="parry")
    gm.end_turn()
    gm.act(dice(5, sixes=1), dice(3, sixes=1), attack=at("ada"))
    assert (gm.health("bo"), gm.health("ada")) == (2, 3)


def test_a_heavy_hit_on_a_vehicle_reaches_its_driver(rules):
    ada, bo = hero(weapons=["pistol"]), foe(vehicleId="car", driving=True)
    gm = Wasteland.fight(rules, ada, bo, vehicles=[car()])
    gm.act(dice(7, sixes=1), dice(3), [4], attack={"vehicleId": "car"})
    assert (gm.get()["fallout"]["vehicles"][0]["state"]["damage"], gm.health("bo")) == (2, 2)
    gm.do(finish={})
    gm.act(dice(3, sixes=1), actor="ada", repairVehicle={"vehicleId": "car"})
    assert gm.get()["fallout"]["vehicles"][0]["state"]["damage"] == 1


def chase(rules, **sheet):
    gm = Wasteland.meet(rules, hero(**sheet), foe(weapons=["pistol"]))
    gm.act(startChase={"preyIds": ["ada"], "pursuerIds": ["bo"], "noObstacle": True})
    return gm


def lead(gm):
    return next(each["value"] for each in gm.get()["gauges"] if each["id"] == "chase")


def test_a_chase_uses_the_sheets_and_ends_in_contact(rules):
    gm = chase(rules, injuries=[{"roll": 16}])
    gm.act([2], dice(3, sixes=2), chaseStep={"prey": "run", "pursuer": "run"})
    assert lead(gm) == 0
    gm.play(start={})
    assert gm.sheet("ada")["engagedIds"] == ["bo"]


def test_a_chase_allows_one_shot_to_whoever_stops_for_it(rules):
    gm = chase(rules)
    assert gm.why_not("bo", attack=at("ada")) == "NO_OPENING"
    gm.act(dice(3), dice(3), chaseStep={"prey": "run", "pursuer": "stand_and_shoot"}, push="push")
    assert (lead(gm), gm.karma) == (2, 1)
    gm.act(dice(4, sixes=1), actor="bo", attack=at("ada"))
    assert (gm.health("ada"), gm.why_not("bo", attack=at("ada"))) == (2, "NO_OPENING")


def test_a_move_to_or_from_someone_goes_a_step_at_a_time(rules):
    gm = Wasteland.meet(rules, hero(), foe(zone="b"), zones=ROW[:2])

    def place_after(**move):
        gm.act(actor="ada", move=move)
        return gm.sheet("ada")["zone"], gm.sheet("ada")["engagedIds"]

    assert gm.why_not("ada", move={"awayFromId": "bo"}) == "NO_WAY"
    assert gm.why_not("ada", move={"towardId": "ada"}) == "CONFLICTING_FIELDS"
    assert place_after(towardId="bo") == ("b", [])
    assert place_after(towardId="bo") == ("b", ["bo"])
    assert place_after(awayFromId="bo") == ("b", [])
    assert place_after(awayFromId="bo") == ("a", [])


def test_crawling_into_clutter_needs_no_roll(rules):
    zones = [{"id": "a"}, {"id": "b", "cluttered": True}]
    gm = Wasteland.fight(rules, hero(prone=True), foe(), zones=zones)
    assert kinds(gm.act(move={"zone": "b"})) == ["move"]
