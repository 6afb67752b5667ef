"""Who can reach a service, by how it was started."""

import re
import ssl
import stat

import grpc
import httpx
import pytest

from rulekeeper.cli.lan import by_likelihood, lan_hosts
from rulekeeper_client import Client
from tests.support.callers import SECRET, refusal_of
from tests.support.redis_servers import Certificates, RedisServer
from tests.support.server import Server

ROLL = "fallout/roll", {"attribute": 2, "faces": [6, 1]}
CREATE = "POST encounters", {"game": "fallout"}


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"host": "rebound.example:8080"}, "HOST_NOT_ALLOWED"),
        ({"host": "localhost.example"}, "HOST_NOT_ALLOWED"),
        ({"host": "127.0.0.1.example", "sec-fetch-site": "same-origin"}, "HOST_NOT_ALLOWED"),
        ({"origin": "https://elsewhere.example"}, "ORIGIN_NOT_ALLOWED"),
        ({"origin": "http://localhost:1", "host": "localhost:2"}, "ORIGIN_NOT_ALLOWED"),
        ({"origin": "null"}, "ORIGIN_NOT_ALLOWED"),
    ],
)
def test_with_no_keys_another_site_is_refused(server, headers, reason):
    for call in (ROLL, ("GET encounters", {})):
        assert refusal_of(server.rest, *call, headers=headers).reason == reason


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:8080", "[::1]:8080", "table.localhost"])
def test_with_no_keys_our_own_page_may_call(server, host):
    assert server.rest(*ROLL, headers={"host": host, "origin": f"http://{host}"})["success"]


def test_a_caller_behind_a_local_proxy_is_not_the_local_owner(remote):
    proxied = {"x-forwarded-for": "192.0.2.1"}
    assert refusal_of(remote, "GET encounters", {}, headers=proxied).reason == "OWNER_ONLY"


def test_anonymous_callers_open_encounters_with_tokens_only():
    with Server("--allow-anonymous", "--only", "rest") as server:
        created = server.rest(*CREATE, headers={"host": "rules.example"})
        it = {"id": created["encounter"]["id"]}
        assert server.rest("GET encounters/{id}", it, created["gmToken"])["id"] == it["id"]
        for call in (
            ("GET encounters", {}),
            ("GET encounters/{id}", it),
            ("encounters/{id}/gm-token", it),
        ):
            assert refusal_of(server.rest, *call).status == "UNAUTHENTICATED"


def test_lan_prints_a_link_whose_key_is_kept():
    with Server("--lan", "--host", "127.0.0.1", "--only", "rest") as server:
        (key,) = re.findall(rf"{re.escape(server.url)}/#key=(\S+)", server.output)
        assert refusal_of(server.rest, *ROLL).status == "UNAUTHENTICATED"
        made = server.rest(*CREATE, key)["encounter"]["id"]
        assert stat.S_IMODE((server.data_dir / "lan-key").stat().st_mode) == 0o600
        server.stop()
        assert f"#key={key}\n" in server.start().output
        assert server.rest("GET encounters", {}, key)["encounters"][0]["id"] == made


def test_the_home_networks_address_comes_first():
    found = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.2", "192.168.1.20"]
    assert by_likelihood(found) == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]
    assert lan_hosts("0.0.0.0")[0] != "0.0.0.0"


def test_a_key_and_the_secret_are_rotated_with_no_call_refused(tmp_path):
    old, new = "the-key-that-ann-had", "the-key-that-ann-gets"

    def stage(keys, secrets):
        flags = "--only", "rest", "--data-dir", tmp_path
        return Server(*flags, RULEKEEPER_API_KEYS=keys, RULEKEEPER_SECRET=secrets)

    with (
        stage(f"ann:{old}", SECRET) as before,
        stage(f"ann:{new},ann:{old}", f"another secret,{SECRET}") as during,
        stage(f"ann:{new}", "another secret") as after,
    ):
        created = before.rest(*CREATE, old)
        get = "GET encounters/{id}", {"id": created["encounter"]["id"]}
        for credential in (old, new, created["gmToken"]):
            assert during.rest(*get, credential)["version"] == created["encounter"]["version"]
        assert after.rest(*get, new)["id"] == get[1]["id"]
        for credential in (old, created["gmToken"]):
            assert refusal_of(after.rest, *get, credential).reason == "INVALID_CREDENTIAL"


def test_replicas_that_were_given_no_secret_share_one_or_say_so(tmp_path):
    with RedisServer(tmp_path) as redis:
        variables = {"RULEKEEPER_SECRET": None, "RULEKEEPER_REDIS_URL": redis.url}
        with Server("--only", "rest", **variables) as a, Server("--only", "rest", **variables) as b:
            for maker, taker in ((a, b), (b, a)):
                push = {"pushToken": maker.rest(*ROLL)["pushToken"], "faces": [6]}
                assert taker.rest("fallout/push", push)["successes"] == 2
            b.stop()
            redis.stop()
            assert "may reject each other's tokens" in b.start().output
            assert b.rest(*ROLL)["success"]


def test_both_transports_speak_tls(tmp_path):
    tls = Certificates(tmp_path)
    trust = ssl.create_default_context(cafile=tls.ca_file)
    server = Server("--tls-cert", tls.cert_file, "--tls-key", tls.key_file)
    server.is_healthy = lambda: (
        httpx.get(f"{server.url}/readyz", verify=trust, trust_env=False).is_success
    )
    with server:
        assert server.url.startswith("https://")
        credentials = grpc.ssl_channel_credentials(tls.ca_file.read_bytes())
        with Client(server.grpc_address, tls=credentials) as client:
            assert client.fallout.roll(**ROLL[1]).successes == 1
        assert refusal_of(server.grpc, *ROLL).status == "UNAVAILABLE"
        with pytest.raises(httpx.TransportError):
            httpx.get(server.url.replace("https", "http"), trust_env=False)
