"""Vehicles on the map. A car has hull 4, armour 3 and manoeuvrability +1."""

import pytest

from tests.support.park import Park, blank, person, row_of_zones, thug

CAR = {"vehicleId": "car"}
ROAD = {
    "zones": row_of_zones("a", "b", "c", "d"),
    "vehicles": [{"id": "car", "state": {"vehicle": "car"}}],
}


def crew():
    return person("ann", skills={"piloting": 2}, driving=True, **CAR), person("bob", **CAR)


def test_boarding_is_a_move_and_those_aboard_are_in_cover(rules):
    gm = Park.fight(rules, person("ann"), thug(weapons=["pistol"]), **ROAD)
    assert gm.why_not(drive={"zone": "b"}) == "NOT_DRIVING"
    gm.act(board=CAR | {"driving": True})
    assert gm.why_not(move={"zone": "b"}) == "ABOARD"
    gm.end_turns()
    assert gm.why_not(board=CAR | {"driving": True}) == "NO_SEAT"
    gm.act([6, *blank(4)], attack={"targetId": "ann"})
    assert gm.sheet("ann")["damageTaken"] == 0


@pytest.mark.parametrize(
    ("to", "faces", "at"), [("b", [], "b"), ("d", blank(3), "b"), ("d", [6, 2, 2], "c")]
)
def test_a_drive_is_a_zone_and_one_more_for_each_success(rules, to, faces, at):
    gm = Park.fight(rules, *crew(), thug(), **ROAD)
    gm.act(faces, drive={"zone": to})
    assert (gm.sheet("ann")["zone"], gm.sheet("bob")["zone"]) == (at, at)


def test_a_ram_does_half_the_hull_and_its_successes(rules):
    gm = Park.fight(rules, *crew(), thug(), **ROAD)
    gm.act([6, 2, 2], attack={"targetId": "thug", "ram": True})
    assert gm.sheet("thug")["damageTaken"] == 3


def shot_up(rules, *component):
    """Three successes with a rifle put 2 through the armour: half the hull."""
    gm = Park.fight(rules, thug(weapons=["rifle"]), *crew(), **ROAD)
    gm.act([6, 6, 6, *blank(3 + 2 + 2 - 3), *component], attackVehicle=CAR)
    return gm


@pytest.mark.parametrize(
    ("component", "damage"), [([3], [0, 0]), ([4], [2, 0]), ([5, 3], [0, 2]), ([10, 4], [4, 4])]
)
def test_what_a_component_does_to_the_crew(rules, component, damage):
    gm = shot_up(rules, *component)
    assert [gm.sheet(each)["damageTaken"] for each in ("ann", "bob")] == damage
    assert gm.sheet("bob")["injury"] == (3 if component[0] == 5 else 0)


def test_a_skid_takes_the_drivers_turn(rules):
    gm = shot_up(rules, 2, *blank(3))
    gm.end_turns()
    assert gm.current == "bob"


def test_a_repair_is_tried_once_a_shift(rules):
    gm = shot_up(rules, 3)
    gm.do(finish={})
    gm.act([6, 2, 2], "bob", repair=CAR)
    assert gm.get()["gauges"][0]["value"] == 3
    assert gm.why_not("bob", repair=CAR) == "ALREADY_TRIED"
    gm.wait(1, "shift")
    gm.act([6, 2, 2], "bob", repair=CAR)
    assert gm.get()["gauges"][0]["value"] == 4


def test_armour_lessens_a_crash(rules):
    gm = Park.fight(rules, thug(weapons=["rifle"]), person("ann", armor="kevlar", **CAR), **ROAD)
    gm.act([6, 6, 6, *blank(4), 10, 4], attackVehicle=CAR)
    assert gm.sheet("ann")["damageTaken"] == 4 - 3


def test_a_motorcycle_seats_two(rules):
    bike = {"id": "car", "state": {"vehicle": "motorcycle"}}
    gm = Park.meet(rules, person("ann", **CAR), person("bob"), person("cat"), vehicles=[bike])
    gm.act(actor="bob", board=CAR)
    assert gm.why_not("cat", board=CAR) == "NO_SEAT"
