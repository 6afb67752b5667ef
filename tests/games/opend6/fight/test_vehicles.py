"""Driving, damage to vehicles and those in them, collisions and chases."""

import pytest

from tests.games.opend6.fight.arena import HIT, MISS, Arena, at, car, foe, hero

RIFLE = {"weapon": "winchester-94"}
CHASE = {"preyIds": ["bo"], "pursuerIds": ["ada"]}
WHEEL = {"vehicleId": "van", "driving": True}


def shot_at(rules, damage, more=(), **van):
    """Ada's 6D+1 meets a resistance of 2. Bo drives, and Cy keeps the fight going."""
    van = car("van", "blue", at(10), **{"maneuverability": "2D", "speed": "all-out"} | van)
    cast = hero(weapons=["winchester-94"]), foe(**WHEEL), foe("cy", position=at(50)), van
    return Arena.started(rules, *cast).attack([*HIT, *damage, 1, 1, *more], "van", **RIFLE)


def dodge_code(fight):
    return fight.act(defend={}).outcome("roll")["code"]


def test_very_light_damage_costs_a_die_this_round_and_the_next(rules):
    fight = shot_at(rules, [1] * 6, [2, 2], resistance="4D")
    assert [dodge_code(fight.end_turns(n)) for n in (1, 3, 3)] == ["4D", "4D", "5D"]


def test_light_damage_lasts_until_repaired_and_passengers_take_two_dice(rules):
    fight = shot_at(rules, [1] * 6, [2, 2, *MISS])
    assert (fight["bo"]["woundLevel"], fight["van"]["vehicle"]["levelsLost"]) == (1, 0)
    assert dodge_code(fight.end_turns(7)) == "4D"
    assert dodge_code(fight.act(repair={"vehicleId": "van"}).end_turns(3)) == "5D"


def test_heavy_damage_that_leaves_no_manoeuvrability_costs_two_levels_of_speed(rules):
    fight = shot_at(rules, [2] * 6, [1] * 4 + HIT).end_turns()
    assert fight.refusal(move={"position": at(99), "speed": "high"}) == "SPEED_NOT_ALLOWED"
    assert fight.act(move={"position": at(99)})["van"]["position"]["x"] == 30


def test_severe_damage_slows_it_to_a_stop_and_a_crash_does_six_dice(rules):
    fight = shot_at(rules, [3, 3, 2, 2, 2, 2]).end_turns()
    assert fight.refusal(move={"position": at(99)}) == "OUT_OF_CONTROL"
    assert fight.end_turns(2)["van"]["vehicle"]["speed"] == "cruising"
    # Cruising into an obstacle is 4D-1D, which the van shrugs off.
    fight.act([*MISS, 6, 6, *[1] * 6, *MISS], collision={"vehicleId": "van"})
    assert (fight["bo"]["woundLevel"], fight["van"]["vehicle"]["speed"]) == (1, "stopped")


def test_a_destroyed_vehicle_kills_all_aboard(rules):
    fight = shot_at(rules, [3, 3, 3, 3, 3, 2])
    assert [fight.standing(who) for who in ("van", "bo", "cy")] == ["dead", "dead", "fighting"]


def test_the_driver_dodges_for_all_and_nobody_aboard_parries(rules):
    cast = foe(**WHEEL), foe("cy", vehicleId="van"), hero(weapons=["winchester-94"])
    fight = Arena.started(rules, *cast, car("van", "blue", at(10)))
    assert fight.refusal(defend={"defense": "parry"}) == "DEFENSE_NOT_ALLOWED"
    assert fight.act(HIT, defend={}).end_turns().refusal(defend={}) == "DEFENSE_NOT_ALLOWED"
    fight.end_turns().act(declare={"actions": 2})
    assert fight.attack([1, 1], "van", **RIFLE).to_hit == ("2D", 18)
    assert fight.attack([1, 1, 2, 3], "cy", **RIFLE).to_hit == ("2D", 18 + 5)


@pytest.mark.parametrize(("speed", "dice"), [("stopped", 3), ("cruising", 2)])
def test_to_shoot_while_driving_is_two_actions(rules, speed, dice):
    ada = hero(weapons=["winchester-94"], **WHEEL)
    fight = Arena.started(rules, ada, foe(position=at(10)), car("van", "red", speed=speed))
    assert fight.attack([1] * dice, **RIFLE).to_hit == (f"{dice}D", 10)


def test_one_boards_at_a_stop_and_rides_along(rules):
    fight = Arena.started(rules, hero(), hero("cy"), foe(), car("van", "red"))
    assert fight.standing("van") == "uncrewed"
    fight.act(board={"vehicleId": "van", "driving": True}).end_turns()
    assert fight.refusal(board={"vehicleId": "van", "driving": True}) == "SEAT_TAKEN"
    fight.act(board={"vehicleId": "van"}).end_turns(2)
    assert fight.refusal(move={"position": at(99), "speed": "high"}) == "SPEED_NOT_ALLOWED"
    assert fight.act(move={"position": at(99)})["cy"]["position"]["x"] == 20
    assert fight.end_turns().refusal(board={}) == "MOVING"


def test_ramming_at_cruising_speed_a_cautious_vehicle_is_six_dice_to_each(rules):
    cars = car("van", "red", speed="cruising"), car("cab", "blue", speed="cautious")
    fight = Arena.started(rules, hero(**WHEEL), foe(vehicleId="cab"), *cars)
    fight.act([3, 3, 4, *[1] * 6, 3, 3, *[1] * 6, 2, 3], ram={"targetId": "cab"})
    damage = [fight[each]["vehicle"]["damage"] for each in ("van", "cab")]
    assert damage == ["VEHICLE_DAMAGE_UNSPECIFIED", "VEHICLE_DAMAGE_VERY_LIGHT"]


def chase(rules, **more):
    fight = Arena.started(rules, hero(), foe(position=at(20)), foe("cy", position=at(-50)))
    return fight.act(startChase=CHASE | more).act(chaseStep={})


def test_each_side_of_a_chase_picks_its_pace_and_the_gap_is_their_distance(rules):
    fight = chase(rules)
    assert (fight.pending["kind"], fight.pending["combatantId"]) == ("pace", "bo")
    assert fight.pending["options"][2]["label"] == "3 Moves: 30 m, difficulty 10"
    # The prey fails at three Moves and covers one; the pursuer makes 10 and covers three.
    fight.answer("3").answer("3", [3, 3, 3, 3, 3, 4])
    assert [(each["id"], each["value"]) for each in fight.gm.get()["gauges"]] == [("chase", 0)]
    assert fight.end_turns().refusal(chaseStep={}) == "ALREADY_MOVED"
    assert fight.attack([1, 1], "ada").to_hit == ("2D", 10)


def test_the_prey_that_gets_beyond_the_limit_leaves_the_fight(rules):
    fight = chase(rules, escapeAt=29).answer("2").answer("1", HIT)
    assert (fight.standing("bo"), fight.gm.get()["gauges"]) == ("withdrawn", [])


@pytest.mark.parametrize("option", ["run", "stay"])
def test_a_player_cannot_impose_a_chase(rules, option):
    fight = Arena.started(rules, hero(), foe(position=at(20)))
    fight.gm.seat("player", "ada").do(opend6={"startChase": CHASE})
    assert bool(fight.answer(option).gm.get()["gauges"]) == (option == "run")


def test_a_mounted_gun_has_its_vehicles_scale_and_ammunition(rules):
    van = car("van", "red")
    van["opend6"] |= {"scale": 6, "weapons": ["winchester-94"]}
    gunner = hero(vehicleId="van", weapons=["glock-17"])
    fight = Arena.started(rules, gunner, foe(position=at(5)), van)
    assert fight.attack(MISS, weapon="glock-17").to_hit == ("3D", 10)
    fight.end_turns(2).attack([*HIT, *[1] * 6, *HIT], **RIFLE)
    assert (fight.to_hit, fight.outcome("damage")["damageTotal"]) == (("3D-6", 10), 6 + 1 + 6)
    fight.end_turns(2).act(reload=RIFLE)
    assert fight["van"]["ammunition"]["winchester-94"] == {"loaded": 6, "spare": 11}
    assert fight.end_turns(2).act(board={}).refusal(reload=RIFLE) == "NO_SUCH_WEAPON"


def test_a_step_may_give_the_actors_pace(rules):
    fight = Arena.started(rules, hero(), foe(position=at(20))).act(startChase=CHASE)
    assert fight.refusal(chaseStep={"speed": "high"}) == "CONFLICTING_FIELDS"
    assert fight.act(chaseStep={"pace": 2}).answer("1", HIT).outcome("chaseStep")["gap"] == 10


def test_the_odds_of_a_step_use_the_suggested_pace_and_no_closed_sheet(rules):
    def odds(**sheet):
        fight = Arena.started(rules, hero(), foe(position=at(20), **sheet)).act(startChase=CHASE)
        seats, step = (fight.gm.seat("player", "ada"), fight.gm), {"chaseStep": {"pace": 3}}
        return [seat.call("encounters/{id}/odds", opend6=step)["opend6"] for seat in seats]

    # With 1D, Bo walks 10 m. Ada's 30 m need a 10, which 3D makes in 135 ways of 216.
    slow, fast = odds(skills={"running": "1D"}), odds(move=50)
    assert (slow[1]["success"], fast[1]["success"]) == (pytest.approx(135 / 216), 0)
    assert slow[0] == fast[0]


def test_a_vehicle_that_nobody_drives_slows_by_two_levels(rules):
    fight = Arena.started(rules, hero(), foe(), car("van", "red", speed="high"))
    assert fight.end_turns(2)["van"]["vehicle"]["speed"] == "cautious"


def test_a_full_defence_adds_ten_against_ramming(rules):
    cars = car("van", "red", speed="cruising"), car("cab", "blue")
    fight = Arena.started(rules, foe(vehicleId="cab", driving=True), hero(**WHEEL), *cars)
    fight.act(MISS, defend={"fullDefense": True}).end_turns()
    assert fight.act([4, 4, 4], ram={"targetId": "cab"}).outcome("roll")["difficulty"] == 13
