"""Runs the gate on uvicorn."""

import asyncio
import socket
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import uvicorn

from rulekeeper.operations.operation import Operation
from rulekeeper.transport.rest.connection import Connection
from rulekeeper.transport.rest.cors import Cors
from rulekeeper.transport.rest.endpoint import Endpoint
from rulekeeper.transport.rest.gate import Gate
from rulekeeper.transport.rest.router import build_router
from rulekeeper.transport.server import GRACE_SECONDS
from rulekeeper.transport.streams import Streams

# Longer than the minute for which most proxies keep an idle connection, so that they close first.
_KEEP_ALIVE_SECONDS = 75


class RestServer:
    def __init__(
        self,
        operations: Sequence[Operation],
        listener: socket.socket,
        cors_origins: Iterable[str] = (),
    ) -> None:
        self._listener = listener
        self._healthy = False
        self._streams = Streams()
        endpoints = [Endpoint(operation, self._streams) for operation in operations]
        router = build_router(endpoints, lambda: self._healthy)
        config = uvicorn.Config(
            Gate(endpoints, router, Cors(cors_origins)),
            http=Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        self._uvicorn = _Uvicorn(config)

    async def start(self) -> None:
        self._serving = asyncio.create_task(self._uvicorn.serve([self._listener]))
        while not (self._uvicorn.started or self._serving.done()):
            await asyncio.wait([self._serving], timeout=0.005)
        if self._serving.done():
            self._serving.result()

    async def set_healthy(self, healthy: bool) -> None:
        self._healthy = healthy

    async def stop(self) -> None:
        self._healthy = False
        self._streams.end_all()
        self._uvicorn.should_exit = True
        await self._serving


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals are the worker's business: uvicorn would raise them again after stopping."""
        yield
