"""Each client's watch goes on across a restart, with no event lost or repeated."""

import asyncio
import json
from itertools import groupby
from pathlib import Path

import pytest

from rulekeeper_client import AsyncClient, Client
from tests.support.programs import needs
from tests.support.server import Server
from tests.support.tables import Seat

KEY = "a-key-for-the-clients-tests-0123456789"


@pytest.fixture(scope="module")
def server():
    with Server(RULEKEEPER_API_KEYS=f"tests:{KEY}") as running:
        yield running


async def test_the_python_watches_outlive_a_stop(server):
    gm = Seat.create(server.rest, {"game": "fallout"}, KEY)
    async with AsyncClient(server.grpc_address) as async_client, asyncio.timeout(120):
        with Client(server.grpc_address, token=KEY) as client:
            plain = client.encounter(gm.id).watch()
            awaited = async_client.encounter(gm.id, gm.token).watch()
            assert next(plain).sequence == (await anext(awaited)).sequence == 1
            waiting = asyncio.gather(asyncio.to_thread(next, plain), anext(awaited))
            await asyncio.to_thread(server.stop)
            await asyncio.to_thread(server.start)
            gm.do(note={"text": "back"})
            assert [event.note.text for event in await waiting] == ["back", "back"]


async def test_the_javascript_watch_outlives_a_power_cut(server):
    gm = Seat.create(server.rest, {"game": "fallout"}, KEY)
    script = Path(__file__).parent / "js" / "watcher.mjs"
    node = await asyncio.create_subprocess_exec(
        needs("node"), script, server.url, gm.id, gm.token, stdout=asyncio.subprocess.PIPE
    )
    try:
        async with asyncio.timeout(120):
            assert await node.stdout.readline() == b"watching\n"
            server.kill()
            server.start()
            gm.do(note={"text": "back"})
            seen = json.loads(await node.stdout.read())
            assert await node.wait() == 0
    finally:
        if node.returncode is None:
            node.kill()
    in_order = [each for each, _ in groupby(seen)]
    assert in_order == ["connecting", "live", 1, "reconnecting", "live", 2, "closed"]
