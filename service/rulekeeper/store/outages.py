"""What callers and the log are told while a store is down."""

import logging
import math
import time

from rulekeeper.errors import Unavailable

DEADLINE = 1.5
"""Seconds that a store gets to answer."""
_QUIET = 10.0
"""Seconds between warnings: with one node of a Cluster down, failures and answers alternate."""

log = logging.getLogger("rulekeeper.store")


class Outages:
    """Logs the start and the end of an outage, and not each call that fails in between."""

    def __init__(self, description: str) -> None:
        self._description = description
        self._is_down = False
        self._warned_at = -math.inf

    def failed(self, cause: str) -> Unavailable:
        """The refusal to raise. The cause names hosts and files, so only the log gets it."""
        now = time.monotonic()
        if not self._is_down and now - self._warned_at >= _QUIET:
            log.warning("%s is unavailable: %s", self._description, cause)
            self._is_down, self._warned_at = True, now
        return Unavailable(
            "the encounter store is unavailable; try again, with the same requestId if any",
            reason="STORE_UNAVAILABLE",
            retry_after=1,
        )

    def answered(self) -> None:
        if self._is_down:
            log.info("%s is available again", self._description)
        self._is_down = False
