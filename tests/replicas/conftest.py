from contextlib import ExitStack

import pytest

from tests.support.server import Server


@pytest.fixture
def replica():
    """Starts a real server on a Redis, and stops it after the test."""
    with ExitStack() as running:

        def start(redis, only=None):
            variables = {"RULEKEEPER_REDIS_URL": redis.url, "RULEKEEPER_ONLY": only}
            return running.enter_context(Server(RULEKEEPER_RATE_LIMIT=0, **variables))

        yield start
