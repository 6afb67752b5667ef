"""A refusal as HTTP: the one error path."""

import math
from collections.abc import Sequence

from starlette.requests import ClientDisconnect

from rulekeeper import schema
from rulekeeper.errors import Refusal, Unauthenticated
from rulekeeper.text import Locale
from rulekeeper.transport.rest.exchange import Exchange, Header
from rulekeeper.transport.status import TYPE_PREFIX, as_refusal, standard_details, type_name


class WrongMethod(Refusal):
    status, http_status = "UNIMPLEMENTED", 405

    def __init__(self, method: str, allowed: Sequence[str]) -> None:
        problem = f"this route takes {' or '.join(allowed)}, not {method}"
        super().__init__(problem, reason="METHOD_NOT_ALLOWED")
        self.allowed = allowed


async def refuse(exchange: Exchange, error: Exception) -> None:
    if isinstance(error, ClientDisconnect):
        return
    call = exchange.call
    refusal = as_refusal(error, call)
    exchange.meter.record(call, refusal)
    headers = _headers(refusal)
    if b"x-request-id" not in exchange.headers:
        headers.append((b"x-request-id", call.id().encode()))
    await exchange.reply(refusal.http_status, error_body(refusal, call.locale), headers)


def error_body(refusal: Refusal, locale: Locale) -> bytes:
    details = [
        *standard_details(refusal, locale).items(),
        *((type_name(type(each)), schema.to_plain(each, locale)) for each in refusal.details),
    ]
    error = {
        "code": refusal.http_status,
        "status": refusal.status,
        "message": refusal.message(locale),
        "details": [{"@type": TYPE_PREFIX + name} | fields for name, fields in details],
    }
    return schema.encode({"error": error}, locale)


def _headers(refusal: Refusal) -> list[Header]:
    headers = []
    if refusal.retry_after is not None:
        headers.append((b"retry-after", b"%d" % math.ceil(refusal.retry_after)))
    if isinstance(refusal, Unauthenticated):
        headers.append((b"www-authenticate", b"Bearer"))
    if isinstance(refusal, WrongMethod):
        headers.append((b"allow", ", ".join(refusal.allowed).encode()))
    return headers
