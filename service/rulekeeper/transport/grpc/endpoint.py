"""Answers one operation over gRPC."""

import asyncio
from collections.abc import AsyncIterator, Callable
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

import grpc
from msgspec import Struct

from rulekeeper.errors import Unavailable
from rulekeeper.limits import MAX_REQUEST_BYTES
from rulekeeper.operations.operation import Call, Operation
from rulekeeper.text import choose_locale
from rulekeeper.transport import streams
from rulekeeper.transport.calls import bearer_token, is_loopback
from rulekeeper.transport.grpc.codec import Codec
from rulekeeper.transport.grpc.refusals import Context, refuse
from rulekeeper.transport.status import too_large


class Endpoint:
    """Takes and gives bytes, so that a request that cannot be parsed is refused like any other."""

    def __init__(self, operation: Operation, codec: Codec, open_streams: streams.Streams) -> None:
        self.method = operation.method
        self._handler: Callable[[Any, Call], Any] = operation.handler
        self._codec = codec
        self._read = codec.reader(self.method.request)
        self._write = codec.writer(self.method.reply)
        self._streams = open_streams

    def rpc_handler(self) -> "grpc.RpcMethodHandler[bytes, bytes]":
        if self.method.streams:
            return grpc.unary_stream_rpc_method_handler(self._stream)
        if self.method.uploads:
            return grpc.stream_unary_rpc_method_handler(self._upload)
        return grpc.unary_unary_rpc_method_handler(self._answer)

    async def _answer(self, data: bytes, context: Context) -> bytes:
        call = _call_of(context)
        try:
            reply = self._handler(self._request(data, call), call)
            if not isinstance(reply, Struct):
                reply = await reply
            return self._write(reply, call.locale)
        except Exception as error:
            await refuse(context, error, call.locale, self._codec)

    async def _stream(self, data: bytes, context: Context) -> None:
        call = _call_of(context)

        async def write(reply: Struct) -> None:
            try:
                async with asyncio.timeout(streams.STALL_SECONDS):
                    await context.write(self._write(reply, call.locale))
            except TimeoutError:
                problem = "the stream was not being read; call again"
                raise Unavailable(problem, reason="SLOW_READER") from None

        try:
            replies = await self._handler(self._request(data, call), call)
            await self._streams.relay(replies, lambda: context.send_initial_metadata(()), write)
        except grpc.aio.InternalError:
            pass  # What a write raises once the caller has gone.
        except Exception as error:
            await refuse(context, error, call.locale, self._codec)

    async def _upload(self, pieces: AsyncIterator[bytes], context: Context) -> bytes:
        call = _call_of(context)

        async def requests() -> AsyncIterator[Struct]:
            async for data in pieces:
                request = self._read(data)
                call.locale = call.locale_for(request)
                yield request

        try:
            reply = await self._handler(requests(), call)
            return self._write(reply, call.locale)
        except Exception as error:
            await refuse(context, error, call.locale, self._codec)

    def _request(self, data: bytes, call: Call) -> Struct:
        if len(data) > MAX_REQUEST_BYTES:
            raise too_large()
        request = self._read(data)
        call.locale = call.locale_for(request)
        return request


def _call_of(context: Context) -> Call:
    call = Call(loopback=_is_local(context.peer()))
    for name, value in context.invocation_metadata() or ():
        if name == "authorization":
            call.credential = bearer_token(str(value))
        elif name == "accept-language":
            call.locale = choose_locale(str(value))
        elif name in ("x-forwarded-for", "forwarded"):
            call.loopback = False
    return call


@lru_cache(maxsize=1024)
def _is_local(peer: str) -> bool:
    """`peer` is like `ipv4:127.0.0.1:4000` or `ipv6:%5B::1%5D:4000`."""
    return is_loopback(unquote(peer).partition(":")[2].rpartition(":")[0].strip("[]"))
