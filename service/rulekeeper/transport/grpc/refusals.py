"""A refusal as a gRPC status: the one error path."""

from typing import NoReturn

import grpc
from google.protobuf import json_format
from google.rpc import error_details_pb2, status_pb2

from rulekeeper.monitoring.meters import Meter
from rulekeeper.operations.operation import Call
from rulekeeper.transport.grpc.codec import Codec
from rulekeeper.transport.status import TYPE_PREFIX, as_refusal, standard_details, type_name

Context = grpc.aio.ServicerContext[bytes, bytes]


async def refuse(
    context: Context, error: Exception, call: Call, meter: Meter | None, codec: Codec
) -> NoReturn:
    """There is no `meter` for a stream that was counted when it opened."""
    refusal, locale = as_refusal(error, call), call.locale
    if meter:
        meter.record(call, refusal)
    code, message = grpc.StatusCode[refusal.status], refusal.message(locale)
    status = status_pb2.Status(code=code.value[0], message=message)
    for name, fields in standard_details(refusal, locale).items():
        kind = getattr(error_details_pb2, name.removeprefix("google.rpc."))
        status.details.add().Pack(json_format.ParseDict(fields, kind()))
    for detail in refusal.details:
        data = codec.writer(type(detail))(detail, locale)
        status.details.add(type_url=TYPE_PREFIX + type_name(type(detail)), value=data)
    trailers = ("grpc-status-details-bin", status.SerializeToString()), ("x-request-id", call.id())
    await context.abort(code, message, trailers)
