"""A process that serves one transport."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from multiprocessing.connection import Connection

from rulekeeper.cli.settings import Settings
from rulekeeper.games.library import Entry
from rulekeeper.games.registry import GAMES
from rulekeeper.operations.operation import Operation
from rulekeeper.operations.table import Setup, build_operations
from rulekeeper.transport.server import GRACE_SECONDS, Server

STOP_SECONDS = GRACE_SECONDS + 3
"""A worker that has not stopped by then is ended by force."""


@dataclass(frozen=True)
class Job:
    """All that a worker needs. A replacement gets the same, whatever has changed on disk."""

    transport: str
    address: str
    listener: socket.socket | None
    """REST's workers share a socket. gRPC can only open its own."""
    settings: Settings
    secrets: Sequence[str] = field(repr=False)
    custom_entries: Mapping[str, Sequence[Entry]]

    def release(self) -> None:
        if self.listener:
            self.listener.close()


def configure_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s [%(process)d] %(message)s")


def run(job: Job, supervisor: Connection) -> None:
    # Ctrl-C reaches every process of a terminal, and the supervisor answers for all.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    configure_logging()
    if sys.platform == "win32":
        asyncio.run(_serve(job, supervisor))
    else:
        import uvloop

        uvloop.run(_serve(job, supervisor))


async def _serve(job: Job, supervisor: Connection) -> None:
    orders = _take_orders(supervisor)
    libraries = {
        game.key: game.library.with_entries(job.custom_entries.get(game.key, ())) for game in GAMES
    }
    store = job.settings.open_store()
    setup = Setup(
        secrets=job.secrets, store=store, libraries=libraries, idle_days=job.settings.idle_days
    )
    server = _build_server(job, build_operations(setup))
    try:
        await server.start()
    except OSError as error:
        _report(supervisor, str(error))
        return
    _report(supervisor, None)
    while (healthy := await orders.get()) is not None:
        await server.set_healthy(healthy)
    await server.stop()
    await store.close()


def _build_server(job: Job, operations: Sequence[Operation]) -> Server:
    # Imported late, so that a worker does not carry the other transport in memory.
    if job.listener:
        from rulekeeper.transport.rest.server import RestServer

        return RestServer(operations, job.listener, job.settings.cors_origin)
    from rulekeeper.transport.grpc.server import GrpcServer

    return GrpcServer(operations, job.address, share_port=job.settings.workers > 1)


def _report(supervisor: Connection, fault: str | None) -> None:
    with suppress(OSError):  # It has gone, which the orders will say.
        supervisor.send(fault)


def _take_orders(supervisor: Connection) -> asyncio.Queue[bool | None]:
    """Whether the service is healthy, each time that may have changed; then None, to stop."""
    orders: asyncio.Queue[bool | None] = asyncio.Queue()
    loop = asyncio.get_running_loop()

    def give(order: bool | None) -> None:
        with suppress(RuntimeError):  # The loop has already ended.
            loop.call_soon_threadsafe(orders.put_nowait, order)

    def follow() -> None:
        with suppress(EOFError, OSError):
            while True:
                give(supervisor.recv())
        give(None)
        # If the supervisor was killed, nobody else would end a worker that hangs.
        time.sleep(STOP_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGTERM, lambda *_: give(None))
    threading.Thread(target=follow, daemon=True).start()
    return orders
