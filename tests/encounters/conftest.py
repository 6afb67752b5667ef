from contextlib import closing

import pytest

from tests.support.callers import RulesCaller
from tests.support.duel import GAMES_WITH_DUEL, duel
from tests.support.redis_servers import RedisServer
from tests.support.tables import Seat


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(params=["sqlite", "redis", "cluster"])
def redis_url(request):
    """Each kind of store in turn."""
    return None if request.param == "sqlite" else request.getfixturevalue(request.param).url


@pytest.fixture(scope="session")
def _duels_by_url():
    callers = {}
    yield callers
    for caller in callers.values():
        caller.close()


@pytest.fixture
def duels(_duels_by_url, redis_url):
    if redis_url not in _duels_by_url:
        _duels_by_url[redis_url] = RulesCaller(games=GAMES_WITH_DUEL, redis_url=redis_url)
    return _duels_by_url[redis_url]


@pytest.fixture(scope="session")
def local():
    """Duels on a store of their own, for what no store can change."""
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
