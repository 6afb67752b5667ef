from contextlib import closing

import pytest

from tests.support.callers import RulesCaller
from tests.support.duel import GAMES_WITH_DUEL, duel
from tests.support.tables import Seat


@pytest.fixture(scope="session")
def duels():
    with closing(RulesCaller(games=GAMES_WITH_DUEL)) as caller:
        yield caller


@pytest.fixture
def gm(duels):
    """Ada against Bo, before the fight."""
    return Seat.create(duels, duel())


@pytest.fixture
def fight(gm):
    """The same, on Ada's first turn."""
    gm.do(start={})
    return gm
