"""Lets pages from the named origins call from a browser."""

from collections.abc import Iterable

from starlette.types import Message, Send

from rulekeeper.errors import PermissionDenied, quote
from rulekeeper.transport.rest.exchange import Exchange, Header

_VARY: Header = (b"vary", b"Origin")
_EXPOSED: Header = (b"access-control-expose-headers", b"Retry-After, Content-Disposition")
_PREFLIGHT: list[Header] = [
    (b"access-control-allow-methods", b"GET, POST, DELETE"),
    # Chrome asks before a public page calls a private address, as a hosted tabletop does.
    (b"access-control-allow-private-network", b"true"),
    (b"access-control-max-age", b"7200"),
]


class Cors:
    def __init__(self, origins: Iterable[str]) -> None:
        self._origins = {origin.encode() for origin in origins}

    def allows(self, origin: bytes) -> bool:
        return origin in self._origins or b"*" in self._origins

    def add_headers(self, exchange: Exchange) -> None:
        """Puts our headers on whatever reply the exchange gets, an error included."""
        origin = exchange.headers.get(b"origin")
        if origin and self.allows(origin):
            allowed = (b"access-control-allow-origin", origin)
            exchange.send = _adding([allowed, _EXPOSED, _VARY], exchange.send)
        elif self._origins and exchange.scope["method"] == "GET":
            exchange.send = _adding([_VARY], exchange.send)

    async def answer_preflight(self, exchange: Exchange) -> None:
        origin = exchange.headers.get(b"origin", b"")
        if not self.allows(origin):
            problem = f"the origin {quote(origin.decode('latin-1'))} is not named by --cors-origin"
            raise PermissionDenied(problem, reason="ORIGIN_NOT_ALLOWED")
        asked = exchange.headers.get(b"access-control-request-headers", b"")
        await exchange.start(204, [*_PREFLIGHT, (b"access-control-allow-headers", asked)])
        await exchange.write(b"", last=True)


def _adding(headers: list[Header], send: Send) -> Send:
    async def send_with_headers(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message["headers"], *headers]
        await send(message)

    return send_with_headers
