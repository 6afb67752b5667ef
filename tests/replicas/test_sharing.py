"""Real servers that share a real Redis."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.replicas.writers import EMPTY, Writers, watch_until
from tests.support.redis_servers import RedisServer
from tests.support.tables import Seat


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server:
        yield server


@pytest.mark.parametrize("store", ["redis", "cluster"])
def test_sixteen_writers_on_two_replicas_make_one_history(request, store, replica):
    redis = request.getfixturevalue(store)
    callers = [replica(redis, "rest").rest, replica(redis, "grpc").grpc]
    gm = Seat.create(callers[0], EMPTY)
    seats = [gm.through(caller) for caller in callers]
    with ThreadPoolExecutor() as pool:
        watchers = [pool.submit(watch_until, seat, 16 * 63 + 1) for seat in seats * 2]
        history = Writers(seats, 16, 63, retries=False).check_history(gm.events)
        notes = [(each["sequence"], each.get("note")) for each in history]
        for watcher in watchers:
            assert [(each["sequence"], each.get("note")) for each in watcher.result()] == notes


def test_one_request_sent_to_both_replicas_at_once_is_applied_once(redis, replica):
    callers = [replica(redis, "rest").rest for _ in range(2)] * 4
    with ThreadPoolExecutor(len(callers)) as pool:
        made = list(pool.map(lambda c: Seat.create(c, EMPTY | {"requestId": "new"}), callers))
        assert len({(seat.id, seat.token) for seat in made}) == 1
        for n in range(2, 12):
            note = {"requestId": str(n), "note": {"text": "once"}}
            replies = [pool.submit(seat.do, **note) for seat in made]
            assert {reply.result()["version"] for reply in replies} == {n}


def test_a_watch_resumes_with_no_gap_and_no_repeat(remote):
    gm = Seat.create(remote, EMPTY)
    with closing(gm.watch()) as watch:
        assert next(watch)["encounter"]["version"] == 1
        gm.do(note={"text": "seen live"})
        assert next(watch)["note"]["text"] == "seen live"
    for text in ("missed", "missed too"):
        gm.do(note={"text": text})
    with closing(gm.watch(after=2)) as watch:
        first, latest = next(watch), next(watch)
    assert (first["sequence"], latest["sequence"]) == (3, 4)
    assert "encounter" not in first
    assert latest["encounter"] == gm.get()


def test_no_token_is_stored_or_logged(redis, replica):
    server = replica(redis, "rest")
    gm = Seat.create(server.rest, EMPTY | {"requestId": "new"})
    player = gm.seat("spectator")
    url = f"/v1/encounters/{gm.id}/export?access_token={player.token}"
    assert server.rest.http.get(url).status_code == 403
    redis.client.config_set("rdbcompression", "no")
    redis.client.save()
    kept = (redis.folder / "dump.rdb").read_bytes() + server.output.encode()
    assert gm.id.encode() in kept
    assert not [seat for seat in (gm, player) if seat.token[4:24].encode() in kept]
