import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import grpc
import pytest

from rulekeeper_client import AsyncClient, Client


class Relay(grpc.GenericRpcHandler):
    """Stands before the real server as a replica would. Each of `mishaps` spoils one reply."""

    def __init__(self, upstream, credentials=None):
        self.requests, self.mishaps = [], []
        self._upstream = upstream
        self.server = grpc.server(ThreadPoolExecutor(4), [self])
        if credentials:
            port = self.server.add_secure_port("127.0.0.1:0", credentials)
        else:
            port = self.server.add_insecure_port("127.0.0.1:0")
        self.address = f"127.0.0.1:{port}"
        self.server.start()

    def service(self, call):
        def forward(request, context):
            self.requests.append(request)
            metadata = [each for each in call.invocation_metadata if each.key == "authorization"]
            reply = self._upstream.unary_unary(call.method)(request, metadata=metadata)
            if self.mishaps:
                self.mishaps.pop(0)(context)
            return reply

        return grpc.unary_unary_rpc_method_handler(forward)


@pytest.fixture
def relay(server):
    with ExitStack() as stack:

        def start(credentials=None):
            started = Relay(server.grpc.channel, credentials)
            stack.callback(started.server.stop, None)
            return started

        yield start


class Awaited:
    """The async client behind the sync one's methods, so that one test serves for both."""

    def __init__(self, target, runner):
        self._target, self._runner = target, runner

    def __getattr__(self, name):
        return self._plain(getattr(self._target, name))

    def __call__(self, *arguments, **keywords):
        return self._plain(self._target(*arguments, **keywords))

    def __iter__(self):
        return self

    def __next__(self):
        async def step():
            return await anext(self._target, None)

        if (item := self._runner.run(step())) is None:
            raise StopIteration
        return item

    def _plain(self, value):
        if inspect.iscoroutine(value):
            return self._runner.run(value)
        return value if isinstance(value, str) else Awaited(value, self._runner)


@pytest.fixture(params=["sync", "async"])
def connect(request):
    """Makes clients of each kind in turn."""
    with ExitStack() as stack:
        runner = stack.enter_context(asyncio.Runner(loop_factory=asyncio.new_event_loop))

        def make(address, **settings):
            async def make_async():
                return Awaited(AsyncClient(address, **settings), runner)

            is_sync = request.param == "sync"
            client = Client(address, **settings) if is_sync else runner.run(make_async())
            stack.callback(client.close)
            return client

        yield make
