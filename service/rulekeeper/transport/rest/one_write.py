"""Sends a reply's head with its body. uvicorn writes each apart, and a write costs as much as a
roll."""

import asyncio

from uvicorn.protocols.http.httptools_impl import RequestResponseCycle


class OneWrite:
    """Stands in for a request's transport until the first of its body is written."""

    __slots__ = ("_cycle", "_head", "_transport")

    def __init__(self, cycle: RequestResponseCycle) -> None:
        self._cycle = cycle
        self._transport: asyncio.Transport = cycle.transport
        self._head = b""

    def write(self, data: bytes) -> None:
        cycle = self._cycle
        # A stream has no length, and its head must not wait for its first event.
        if not self._head and cycle.expected_content_length and cycle.scope["method"] != "HEAD":
            self._head = data
        else:
            cycle.transport = self._transport
            self._transport.write(self._head + data)

    def __getattr__(self, name: str) -> object:
        return getattr(self._transport, name)
