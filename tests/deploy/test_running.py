"""The service and its Redis, started with the commands, variables and probes of the files."""

import re
import shlex
import signal
import subprocess
from contextlib import closing

import pytest

from tests.deploy.containers import Container, Pod, composed
from tests.deploy.files import ROOT, compose_services, image
from tests.support.callers import Refused
from tests.support.redis_servers import HOST, Certificates, RedisServer
from tests.support.remote import GrpcCaller, RestCaller

KEY = "6f1c9a7be04d52f38a1d7c60b9e24f55"
PASSWORD = "0be7d1c44a9f3e62"
SECRET = "c2a85e0f7d3b4196a0c8e5f27b6d1934"
SECRETS = {
    "rulekeeper": {"secret": SECRET, "api-keys": f"main:{KEY}", "redis-password": PASSWORD},
    "loadtest": {"api-key": KEY},
}
ROLL = ("fallout/roll", {"attribute": 2, "faces": [6, 3]})


class Table:
    """One new encounter, and its notes."""

    def __init__(self, service):
        self._url = service.url
        created = self.call("POST encounters", {"game": "fallout"}, KEY)
        self._id, self._token = created["encounter"]["id"], created["gmToken"]

    def call(self, route, body, token):
        with closing(RestCaller(self._url)) as rest:
            return rest(route, body, token)

    def write(self, text):
        self.call("encounters/{id}/commands", {"id": self._id, "note": {"text": text}}, self._token)

    def notes(self):
        """None while the store is away."""
        try:
            events = self.call("encounters/{id}/events", {"id": self._id}, self._token)["events"]
        except Refused as refusal:
            if refusal.status != "UNAVAILABLE":
                raise
            return None
        return [event["note"]["text"] for event in events if "note" in event]


def assert_rolls_for_a_key_only(service):
    for caller in (RestCaller(service.url), GrpcCaller(service.grpc_address)):
        with closing(caller):
            assert caller(*ROLL, KEY)["successes"] == 1
            with pytest.raises(Refused) as refusal:
                caller(*ROLL)
            assert refusal.value.status == "UNAUTHENTICATED"


def run_documented(heading, redis, folder):
    """Runs the `kubectl exec` lines under a heading of the operations page, in this Redis's pod."""
    page = (ROOT / "docs/operations.md").read_text("utf-8")
    block = re.search(rf"^### {heading}\n.*?```sh\n(.*?)```", page, re.M | re.S)[1]
    lines = re.findall(r"^kubectl -n rulekeeper exec (?:-i )?redis-0 -- (.*)", block, re.M)
    assert lines
    for line in lines:
        line = line.replace(" backup.rdb", f" {shlex.quote(str(folder / 'backup.rdb'))}")
        assert redis.succeeds(["sh", "-ec", line])


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    root = tmp_path_factory.mktemp("pods") / "redis"
    with Pod(root, "k8s", "StatefulSet", "redis", SECRETS).serve_redis() as pod:
        pod.wait_until_ready()
        yield pod


@pytest.fixture(scope="module")
def service(redis):
    pod = Pod(
        redis.root.with_name("service"), "k8s", "Deployment", "rulekeeper", SECRETS, "service"
    )
    with pod.serve_rulekeeper(redis):
        pod.wait_until_ready()
        yield pod


def restart(redis, service, table):
    redis.kill()
    redis.start().wait_until_ready()
    service.wait_until(lambda: table.notes() is not None)


def test_the_pods_pass_their_probes_and_serve(redis, service):
    assert redis.passes("liveness")
    assert service.passes("startup")
    assert service.passes("liveness")
    assert_rolls_for_a_key_only(service)
    assert "rulekeeper_" in service.get("/metrics", "metrics").text


def test_the_service_writes_only_where_its_root_is_not_read_only(service):
    Table(service).write("written")
    assert {path.name for path in service.root.iterdir()} == {"etc", "opt", "tmp"}


def test_redis_asks_for_its_password_and_evicts_nothing(redis):
    assert not redis.succeeds(["env", "-u", "REDISCLI_AUTH", "redis-cli", "-e", "ping"])
    asked = ["redis-cli", "config", "get", "maxmemory-policy", "appendfsync"]
    answer, _ = redis.spawn(asked, stdout=subprocess.PIPE, text=True).communicate()
    assert {"noeviction", "always"} <= set(answer.split())


def test_a_killed_redis_loses_nothing_and_stops_neither_probes_nor_rolls(redis, service):
    table = Table(service)
    table.write("acknowledged")
    redis.kill()
    assert not redis.passes("readiness")
    assert not redis.passes("liveness")
    assert table.notes() is None
    assert service.passes("readiness")
    assert service.passes("liveness")
    assert_rolls_for_a_key_only(service)
    restart(redis, service, table)
    assert table.notes() == ["acknowledged"]


def test_the_documented_backup_is_restored_and_then_outlives_a_crash(redis, service, tmp_path):
    table = Table(service)
    table.write("before the backup")
    run_documented("Back up", redis, tmp_path)
    table.write("after the backup")
    run_documented("Restore", redis, tmp_path)
    service.kill()
    service.start().wait_until_ready()
    restart(redis, service, table)
    assert table.notes() == ["before the backup"]
    assert list(redis.working_dir.glob("replaced-*/appendonlydir"))
    table.write("after the restore")
    restart(redis, service, table)
    assert table.notes() == ["before the backup", "after the restore"]


def test_a_damaged_backup_changes_nothing(redis, service, tmp_path):
    table = Table(service)
    run_documented("Back up", redis, tmp_path)
    backup = tmp_path / "backup.rdb"
    backup.write_bytes(backup.read_bytes()[:-20])
    table.write("after the backup")
    run_documented("Restore", redis, tmp_path)
    restart(redis, service, table)
    assert table.notes() == ["after the backup"]
    assert "restore.rdb is damaged" in redis.output


def test_the_load_test_job_runs(service, tmp_path):
    job = Pod(tmp_path / "job", "k8s/loadtest", "Job", "loadtest", SECRETS, "loadtest")
    job.command += ["--host", service.url, "--grpc-address", service.grpc_address]
    job.command += ["--users=1", "--run-time=1s", "--max-p99=0"]
    with job:
        assert job.process.wait(60) == 0, job.output


def test_with_an_external_redis_it_serves_then_drains_in_time(tmp_path):
    with RedisServer(tmp_path, password=PASSWORD) as redis:
        secrets = {"rulekeeper": SECRETS["rulekeeper"] | {"redis-url": redis.url}}
        secrets["rulekeeper"]["stateless-keys"] = f"page:{KEY[::-1]}"
        folder = "k8s/external-redis"
        pod = Pod(tmp_path / "service", folder, "Deployment", "rulekeeper", secrets, "service")
        with pod.serve_rulekeeper():
            pod.wait_until_ready()
            assert Table(pod).call(*ROLL, KEY[::-1])["successes"] == 1
            assert redis.client.keys("rulekeeper:*")
            pod.process.send_signal(signal.SIGTERM)
            pod.wait_until(lambda: not pod.passes("readiness"))
            assert_rolls_for_a_key_only(pod)
            allowed = pod.pod["terminationGracePeriodSeconds"]
            assert pod.process.wait(allowed) == 0
    assert pod.settings.drain_seconds + pod.settings.grace_seconds < allowed


def test_the_compose_file_serves_and_turns_healthy(tmp_path):
    services = compose_services(
        RULEKEEPER_API_KEYS=f"main:{KEY}", RULEKEEPER_SECRET=SECRET, REDIS_PASSWORD=PASSWORD
    )
    published = services["rulekeeper"]["ports"]
    assert {port["host_ip"] for port in published} == {HOST}
    redis = composed(tmp_path / "redis", services["redis"], [6379]).serve_redis()
    service = composed(
        tmp_path / "service", services["rulekeeper"], [p["target"] for p in published]
    )
    assert not service.serve_rulekeeper(redis).succeeds(image()["healthcheck"])
    with redis, service:
        redis.wait_until(lambda: redis.succeeds(services["redis"]["healthcheck"]["test"][1:]))
        service.wait_until(lambda: service.succeeds(image()["healthcheck"]))
        assert_rolls_for_a_key_only(service)
        table = Table(service)
        table.write("kept")
        assert table.notes() == ["kept"]


def test_the_compose_file_has_no_default_secret():
    with pytest.raises(AssertionError, match=r"set it in \.env"):
        compose_services()


@pytest.mark.parametrize("case", ["tls", "grpc only"])
def test_the_health_check_follows_the_settings(tmp_path, case):
    built, tls = image(), Certificates(tmp_path / "service.tls")
    command = built["entrypoint"] + built["command"]
    variables = built["environment"] | {"RULEKEEPER_API_KEYS": f"main:{KEY}"}
    if case == "tls":
        variables["RULEKEEPER_TLS_CERT"] = f"../service.tls/{tls.cert_file.name}"
        variables["RULEKEEPER_TLS_KEY"] = f"../service.tls/{tls.key_file.name}"
    else:
        variables["RULEKEEPER_ONLY"] = "grpc"
    service = Container(tmp_path / "service", command, variables, [8080, 50051])
    service.path("/tmp").mkdir()
    service.copy_in(built["copies"])
    assert not service.serve_rulekeeper().succeeds(built["healthcheck"])
    with service:
        service.wait_until(lambda: service.succeeds(built["healthcheck"]))
