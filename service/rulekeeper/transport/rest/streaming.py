"""Streams over HTTP: server-sent events, and files."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from rulekeeper import schema
from rulekeeper.transport.rest.exchange import JSON, Exchange
from rulekeeper.transport.rest.refusals import error_body
from rulekeeper.transport.status import as_refusal
from rulekeeper.transport.streams import Replies, Streams

HEARTBEAT_SECONDS = 15.0

_NO_STORE = (b"cache-control", b"no-store")
# The last keeps nginx from holding events back.
_EVENT_HEADERS = [(b"content-type", b"text/event-stream"), _NO_STORE, (b"x-accel-buffering", b"no")]
_FILE_HEADERS = [JSON, _NO_STORE, (b"content-disposition", b"attachment")]

_log = logging.getLogger(__name__)


async def send_events(exchange: Exchange, replies: Replies, streams: Streams) -> None:
    locale = exchange.call.locale

    async def write(reply: object) -> None:
        sequence = getattr(reply, "sequence", None)
        head = b"" if sequence is None else b"id: %d\n" % sequence
        await exchange.write(b"%bdata: %b\n\n" % (head, schema.encode(reply, locale)))

    relay = streams.relay(replies, lambda: exchange.start(200, _EVENT_HEADERS), write)
    ending = b""
    try:
        await _race(relay, _beat_until_disconnected(exchange))
    except Exception as error:
        ending = b"event: error\ndata: %b\n\n" % error_body(
            as_refusal(error, exchange.call), locale
        )
    await exchange.write(ending, last=True)


async def send_file(exchange: Exchange, replies: Replies, streams: Streams) -> None:
    async def write(reply: Any) -> None:
        await exchange.write(reply.chunk)

    relay = streams.relay(replies, lambda: exchange.start(200, _FILE_HEADERS), write)
    try:
        await _race(relay, exchange.disconnected())
    except Exception as error:
        # The reply is left unfinished, so that no client takes half a file for the whole.
        _log.warning("A download was cut short: %s", as_refusal(error, exchange.call))
    else:
        await exchange.write(b"", last=True)


async def _beat_until_disconnected(exchange: Exchange) -> None:
    while True:
        try:
            return await asyncio.wait_for(exchange.disconnected(), HEARTBEAT_SECONDS)
        except TimeoutError:
            await exchange.write(b": still here\n\n")


async def _race(*runners: Coroutine[None, None, None]) -> None:
    """Ends as the first to end does, once the others have cleaned up."""
    tasks = [asyncio.create_task(runner) for runner in runners]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    for task in done:
        task.result()
