"""`rulekeeper serve` keeps encounters where it is told to, for both transports."""

import base64
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.callers import Refused
from tests.support.redis_servers import RedisServer
from tests.support.server import Server

NOTE = {"requestId": "one", "note": {"text": "Écoute"}}


def test_an_encounter_is_shared_by_the_transports_and_outlives_a_stop():
    with Server("--idle-days", "2") as server:
        assert str(server.data_dir) in server.output
        created = server.rest("POST encounters", {"game": "fallout", "name": "Ambush"})
        token, encounter = created["gmToken"], created["encounter"]
        it = {"id": encounter["id"]}
        left = datetime.fromisoformat(encounter["expiresAt"]) - datetime.now(UTC)
        assert timedelta(days=1) < left <= timedelta(days=2)

        watchers = [
            caller.stream("encounters/{id}/watch", it | {"after": encounter["version"]}, token)
            for caller in (server.rest, server.grpc)
        ]
        server.grpc("encounters/{id}/commands", it | NOTE, token)
        assert [next(events)["note"] for events in watchers] == [NOTE["note"]] * 2

        assert server.stop() == 0
        for events in watchers:
            with pytest.raises(Refused, match="UNAVAILABLE: the server is stopping"):
                next(events)

        server.start()
        file = server.rest.http.get(f"/v1/encounters/{it['id']}/export?access_token={token}")
        piece = {"chunk": base64.b64encode(file.content).decode()}
        copies = [
            server.rest.http.post("/v1/encounters/import", content=file.content).json(),
            server.grpc.upload("encounters/import", [piece]),
        ]
        assert [copy["encounter"]["name"] for copy in copies] == ["Ambush"] * 2


def test_a_redis_url_puts_encounters_in_redis(tmp_path):
    with (
        RedisServer(tmp_path, password="hunter2") as redis,
        Server("--only", "grpc", "--idle-days", "0", RULEKEEPER_REDIS_URL=redis.url) as server,
    ):
        assert "Redis at" in server.output
        assert "hunter2" not in server.output
        encounter = server.grpc("POST encounters", {"game": "fallout", "name": "Ambush"})[
            "encounter"
        ]
        assert "expiresAt" not in encounter
        assert redis.client.keys(f"*{encounter['id']}*")
