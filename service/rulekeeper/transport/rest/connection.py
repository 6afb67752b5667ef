"""One HTTP connection: the little that ASGI gives no way to do."""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from rulekeeper.transport import streams


class Connection(HttpToolsProtocol):
    """Declines upgrades, and drops a caller that has stopped taking its data."""

    _stall_check: asyncio.TimerHandle | None = None

    def data_received(self, data: bytes) -> None:
        # Java's client and `curl --http2` offer an upgrade, and the parser then skips the body,
        # which would read as an empty request. So such a request is parsed again, less the offer.
        while data:
            try:
                super().data_received(data)
                return
            except httptools.HttpParserUpgrade as upgrade:
                data = self._head_without_upgrade() + data[upgrade.args[0] :]
                self.parser = httptools.HttpRequestParser(self)

    def _should_upgrade(self) -> bool:
        """True keeps uvicorn from starting on the request."""
        return self.parser.get_method() != b"CONNECT"

    def handle_websocket_upgrade(self) -> None:
        raise  # uvicorn is handling the parser's exception, which `data_received` wants.

    def _head_without_upgrade(self) -> bytes:
        version = self.parser.get_http_version().encode()
        lines = [b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)]
        lines += [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join(lines) + b"\r\n\r\n"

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
