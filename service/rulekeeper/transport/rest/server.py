"""Runs the gate on uvicorn."""

import asyncio
import socket
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from rulekeeper.operations.operation import Operation
from rulekeeper.transport import streams
from rulekeeper.transport.rest.cors import Cors
from rulekeeper.transport.rest.endpoint import Endpoint
from rulekeeper.transport.rest.gate import Gate
from rulekeeper.transport.rest.router import build_router
from rulekeeper.transport.server import GRACE_SECONDS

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
        self._streams = streams.Streams()
        endpoints = [Endpoint(operation, self._streams) for operation in operations]
        router = build_router(endpoints, lambda: self._healthy)
        config = uvicorn.Config(
            Gate(endpoints, router, Cors(cors_origins)),
            http=_Connection,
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


class _Connection(HttpToolsProtocol):
    """Drops a caller that has stopped taking its data."""

    _stall_check: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._check_stall(before=None)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._cancel_stall_check()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._cancel_stall_check()

    def _check_stall(self, before: int | None) -> None:
        waiting = self.transport.get_write_buffer_size()
        if before is not None and waiting >= before:
            self.transport.abort()
        else:
            seconds = streams.STALL_SECONDS
            self._stall_check = self.loop.call_later(seconds, self._check_stall, waiting)

    def _cancel_stall_check(self) -> None:
        if self._stall_check:
            self._stall_check.cancel()
