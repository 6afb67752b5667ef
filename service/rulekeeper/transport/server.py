"""What a worker process needs of a transport."""

from typing import Protocol

GRACE_SECONDS = 5
"""How long calls under way get to finish when a server stops."""


class Server(Protocol):
    async def start(self) -> None:
        """Returns once it listens. Raises OSError if it cannot."""

    async def set_healthy(self, healthy: bool) -> None:
        """What health checks are told. It starts as False."""

    async def stop(self) -> None:
        """Ends streams at once, and lets other calls finish."""
