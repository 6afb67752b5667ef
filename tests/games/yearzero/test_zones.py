import pytest

from rulekeeper.api.jurassic import Fight
from rulekeeper.api.yearzero import Border, Door, Range, Zone
from rulekeeper.errors import InvalidArgument
from rulekeeper.games.yearzero.fight import zones


def map_of(ids, *borders, dark=""):
    fight = Fight(zones=[Zone(id=each, dark=each in dark) for each in ids], borders=list(borders))
    zones.check_map(fight)
    return fight


def border(pair, **more):
    return Border(zones=list(pair), **more)


def test_range_bands_along_a_row():
    bands = [zones.range_of(map_of("abcdef"), "a", each) for each in "abcdef"]
    assert bands == [Range.SHORT, Range.MEDIUM, *[Range.LONG] * 3, Range.EXTREME]


def test_one_walks_around_a_wall_but_does_not_see_around_it():
    fight = map_of("abc", border("ab", wall=True), border("ac"), border("cb"))
    assert zones.route(fight, "a", "b") == ["c", "b"]
    assert zones.distance(fight, "a", "b") == 1
    assert not zones.in_sight(fight, "a", "b")


@pytest.mark.parametrize(
    ("door", "way", "seen"),
    [(Door(), ["b"], False), (Door(open=True), ["b"], True), (Door(locked=True), None, False)],
)
def test_doors(door, way, seen):
    fight = map_of("ab", border("ab", door=door))
    assert (zones.route(fight, "a", "b"), zones.in_sight(fight, "a", "b")) == (way, seen)


def test_sight_goes_into_and_out_of_a_dark_zone_but_not_through_it():
    fight = map_of("abc", dark="b")
    assert [zones.in_sight(fight, *pair) for pair in ("ab", "bc", "ac")] == [True, True, False]


@pytest.mark.parametrize(
    ("ids", "borders", "field"),
    [
        ("aa", [], "zones[1].id"),
        ("ab", ["ax"], "borders[0].zones"),
        ("ab", ["aa"], "borders[0].zones"),
        ("ab", ["ab", "ba"], "borders[1].zones"),
    ],
)
def test_a_faulty_map_is_refused(ids, borders, field):
    with pytest.raises(InvalidArgument) as raised:
        map_of(ids, *map(border, borders))
    assert raised.value.field == field
