"""Runs the operations, health and reflection on grpc.aio."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import grpc
from google.protobuf.descriptor_pb2 import FileDescriptorSet
from grpc_health.v1 import health, health_pb2, health_pb2_grpc

from rulekeeper.operations.operation import Operation
from rulekeeper.transport.grpc import reflection
from rulekeeper.transport.grpc.codec import Codec
from rulekeeper.transport.grpc.descriptors import compiled_schema
from rulekeeper.transport.grpc.endpoint import Endpoint
from rulekeeper.transport.server import GRACE_SECONDS
from rulekeeper.transport.streams import Streams


class GrpcServer:
    def __init__(
        self,
        operations: Sequence[Operation],
        address: str,
        share_port: bool = False,
        descriptors: FileDescriptorSet | None = None,
    ) -> None:
        """With `share_port`, several processes listen at one address."""
        descriptors = descriptors or compiled_schema()
        self._address = address
        self._streams = Streams()
        self._server = grpc.aio.server(options=[("grpc.so_reuseport", int(share_port))])
        self._services = self._add_operations(operations, Codec(descriptors))
        self._health = health.aio.HealthServicer()
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        handlers = reflection.reflection_handlers(descriptors, self._services)
        for name in reflection.SERVICE_NAMES:
            self._add_service(name, handlers)

    async def start(self) -> None:
        try:
            self.port = self._server.add_insecure_port(self._address)
        except RuntimeError:
            raise OSError(f"gRPC cannot listen on {self._address}; is the port in use?") from None
        await self.set_healthy(False)
        await self._server.start()

    async def set_healthy(self, healthy: bool) -> None:
        statuses = health_pb2.HealthCheckResponse
        for service in ("", *self._services):
            await self._health.set(service, statuses.SERVING if healthy else statuses.NOT_SERVING)

    async def stop(self) -> None:
        await self._health.enter_graceful_shutdown()
        self._streams.end_all()
        await self._server.stop(GRACE_SECONDS)

    def _add_operations(self, operations: Sequence[Operation], codec: Codec) -> list[str]:
        services: dict[str, dict[str, Any]] = defaultdict(dict)
        for operation in operations:
            endpoint = Endpoint(operation, codec, self._streams)
            services[operation.method.service][operation.method.name] = endpoint.rpc_handler()
        for name, handlers in services.items():
            self._add_service(name, handlers)
        return list(services)

    def _add_service(self, name: str, handlers: dict[str, Any]) -> None:
        self._server.add_generic_rpc_handlers(
            [grpc.method_handlers_generic_handler(name, handlers)]
        )
