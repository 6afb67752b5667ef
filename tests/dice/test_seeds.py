"""A seed gives the same dice in every release, and favours no face."""

from collections import Counter
from itertools import pairwise
from math import sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulekeeper.api.common import DieRole
from rulekeeper.dice.sources import MOST_SIDES, Seeded
from tests.support.dice import documented_faces

MILLION = 1_000_000


def throw(source, sides, count):
    return list(source.faces(DieRole.BASE, sides, count, "gm"))


def is_even(counts, cells):
    """Chi-squared, at one chance in 30,000 by the Wilson–Hilferty approximation."""
    expected, freedom = counts.total() / cells, cells - 1
    chi_squared = sum(count**2 for count in counts.values()) / expected - counts.total()
    spread = 2 / (9 * freedom)
    return chi_squared < freedom * (1 - spread + 4 * sqrt(spread)) ** 3


def test_the_manuals_example_is_pinned(rules):
    reply = rules("fallout/roll", {"attribute": 5, "skill": 4, "seed": "rulekeeper"})
    assert [die["face"] for die in reply["dice"]] == [4, 2, 4, 3, 1, 4, 1, 1, 5]


@given(st.text(), st.lists(st.tuples(st.integers(1, MOST_SIDES), st.integers(0, 100)), max_size=8))
def test_any_seed_follows_the_documented_algorithm(seed, throws):
    source, documented = Seeded(seed), documented_faces(seed)
    for sides, count in throws:
        assert throw(source, sides, count) == [documented(sides) for _ in range(count)]


@pytest.mark.parametrize("sides", [2, 3, 4, 6, 8, 10, 12, 20, 100, 129, 255])
def test_a_million_dice_show_no_bias(sides):
    source = Seeded("a million dice")
    counts = Counter(face for _ in range(MILLION // 100) for face in throw(source, sides, 100))
    assert sorted(counts) == list(range(1, sides + 1))
    assert is_even(counts, sides)


def test_the_bias_of_a_plain_remainder_would_be_noticed():
    source = Seeded("a million dice")
    bytes_ = (face - 1 for _ in range(MILLION // 100) for face in throw(source, 255, 100))
    assert not is_even(Counter(byte % 6 for byte in bytes_), 6)


def test_a_die_says_nothing_of_the_next_or_of_a_neighbouring_seed():
    in_a_row = throw(Seeded("pairs"), 6, 20_000)
    first_of_each = [throw(Seeded(f"pairs/{n}"), 6, 1)[0] for n in range(20_000)]
    assert is_even(Counter(pairwise(in_a_row)), 36)
    assert is_even(Counter(pairwise(first_of_each)), 36)


def test_the_servers_dice_differ_each_time_and_replay_from_their_seed(rules):
    request = {"attribute": 10, "skill": 10, "gear": 10}
    first, second = (rules("fallout/roll", request) for _ in range(2))
    assert first["dice"] != second["dice"]
    assert rules("fallout/roll", request | {"seed": first["seed"]})["dice"] == first["dice"]
