"""A chase's odds against every fall of the dice through the real verb."""

import icepool
import pytest

from tests.support.enumeration import chances_in, every_outcome, tally

RANGES = ["RANGE_ENGAGED", "RANGE_SHORT", "RANGE_MEDIUM", "RANGE_LONG", "RANGE_EXTREME"]
ABLE = {"mobility": 1, "stealth": 1, "force": 1, "observation": 1, "persuasion": 1}


def alike(needed):
    if needed["role"] == "DIE_ROLE_OBSTACLE":
        return None
    return {1: 1.0} if needed["role"] == "DIE_ROLE_DAMAGE" else {6: 1 / 6, 2: 5 / 6}


def range_number(reply):
    return 6 if reply["outcome"] == "CHASE_OUTCOME_ESCAPED" else RANGES.index(reply["range"]) + 1


@pytest.mark.parametrize(
    ("game", "start", "prey", "pursuer"),
    [
        ("fallout", "short", {}, {"overtake": True}),
        ("fallout", "long", {"maneuver": "hide"}, {}),
        ("fallout", "medium", {"maneuver": "block"}, {"maneuver": "cut_off", "mobility": 3}),
        ("jurassic", "extreme", {"vehicle": "truck"}, {"vehicle": "truck", "stress": 1}),
    ],
)
def test_a_step_with_its_obstacle_rolled(rules, game, start, prey, pursuer):
    body = {"range": start, "prey": ABLE | prey, "pursuer": ABLE | pursuer}
    odds = rules(f"{game}/odds", {"chaseStep": body})
    ranges = tally(every_outcome(rules, f"{game}/chase-step", body, alike), range_number)
    assert chances_in(odds["distributions"], "RANGE") == pytest.approx(ranges)
    assert odds["success"] == pytest.approx(ranges.get(1, 0))


def test_large_pools_against_icepool(rules):
    six = icepool.d6.map(lambda face: int(face == 6))
    body = {
        "range": "medium",
        "noObstacle": True,
        "prey": {"mobility": 40, "stress": 30},
        "pursuer": {"mobility": 35, "stress": 30},
    }
    gap = 2 + 70 @ six - 65 @ six
    caught, escaped = (
        each["probability"] for each in rules("jurassic/odds", {"chaseStep": body})["risks"]
    )
    assert caught == pytest.approx(float(gap.probability("<=", 0)))
    assert escaped == pytest.approx(float(gap.probability(">", 4)))
