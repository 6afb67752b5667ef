"""Metrics, logs and traces of one real service with several workers."""

import json
import logging
import re
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from rulekeeper.monitoring.logs import Formatter
from tests.support.callers import SECRET, refusal_of
from tests.support.remote import GrpcCaller, RestCaller
from tests.support.server import Server, is_running, wait_until

KEY = "a-key-that-ann-holds"
ROLL = "fallout/roll", {"attribute": 2, "faces": [6, 1]}


@pytest.fixture(scope="module")
def collector():
    class Collect(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
                server.spans += [span for scope in resource.scope_spans for span in scope.spans]
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Collect) as server:
        server.spans = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def watched(collector):
    with Server(
        *("--workers", 2, "--log-level", "debug", "--metrics-port", 0),
        *("--otlp-endpoint", f"http://127.0.0.1:{collector.server_port}"),
        RULEKEEPER_API_KEYS=f"ann:{KEY}",
        OTEL_BSP_SCHEDULE_DELAY=50,
        no_proxy="*",
    ) as server:
        yield server


def log_of(server):
    return [json.loads(line) for line in server.output.splitlines() if line.startswith("{")]


def line_of(server, request_id):
    lines = wait_until(lambda: [x for x in log_of(server) if x.get("request_id") == request_id])
    assert len(lines) == 1
    return lines[0]


@pytest.mark.parametrize(("transport", "connect"), [("rest", RestCaller), ("grpc", GrpcCaller)])
def test_counts_add_up_across_workers_and_outlive_them(watched, transport, connect):
    address = watched.url if transport == "rest" else watched.grpc_address
    labels = {"transport": transport, "operation": "jurassic.Roll"}

    def answered_by_both():
        with closing(connect(address)) as caller:
            caller("jurassic/roll", {"pool": 1}, KEY)
        pids.append(next(x["pid"] for x in log_of(watched)[::-1] if labels.items() <= x.items()))
        return len(set(pids)) == 2

    pids = []
    wait_until(answered_by_both)
    victims = watched.workers_on(address)
    for victim in victims:
        victim.kill()
    wait_until(lambda: not any(map(is_running, victims)))
    wait_until(lambda: watched.metric("worker_restarts_total", KEY, transport=transport) == 2)
    wait_until(lambda: watched.metric("workers", KEY) == 4)
    refusal_of(getattr(watched, transport), "jurassic/roll", {"pool": -1}, KEY)
    assert watched.metric("requests_total", KEY, status="OK", **labels) == len(pids)
    assert watched.metric("requests_total", KEY, status="INVALID_ARGUMENT", **labels) == 1
    assert watched.metric("request_duration_seconds_count", KEY, **labels) == len(pids) + 1


def test_a_caller_cannot_invent_a_label(watched):
    watched.rest.http.get("/v1/xyzzy")
    refusal_of(watched.rest, "GET encounters/{id}", {"id": "xyzzy"}, KEY)
    address = re.search(r"Metrics +(\S+)", watched.output)[1]
    page = httpx.get(f"{address}/metrics", trust_env=False).text
    assert 'operation="other",status="NOT_FOUND"' in page
    assert 'operation="encounter.GetEncounter",status="NOT_FOUND"' in page
    assert "xyzzy" not in page


def test_open_streams_are_gauged(watched):
    it = {"id": watched.rest("POST encounters", {"game": "fallout"}, KEY)["encounter"]["id"]}
    with closing(watched.grpc.stream("encounters/{id}/watch", it, KEY)) as events:
        next(events)
        wait_until(lambda: watched.metric("watchers", KEY) == 1)
    wait_until(lambda: watched.metric("watchers", KEY) == 0)


@pytest.mark.parametrize("transport", ["rest", "grpc"])
def test_a_call_is_logged_and_traced_under_the_callers_ids(watched, collector, transport):
    trace, parent = transport.encode() * 4, b"a parent"
    headers = {"x-request-id": transport, "traceparent": f"00-{trace.hex()}-{parent.hex()}-01"}
    getattr(watched, transport)(*ROLL, KEY, headers)
    expected = {"operation": "fallout.Roll", "status": "OK", "caller": "key:ann"}
    assert expected.items() <= line_of(watched, transport).items()
    (span,) = wait_until(lambda: [each for each in collector.spans if each.trace_id == trace])
    assert (span.name, span.parent_span_id) == ("fallout.Roll", parent)
    assert span.end_time_unix_nano > span.start_time_unix_nano


@pytest.mark.parametrize("headers", [{}, {"x-request-id": 'not "plain"'}])
def test_a_refusal_names_its_line_in_the_log(watched, headers):
    response = watched.rest.http.post("/v1/fallout/roll", headers=headers)
    assert re.fullmatch("[0-9a-f]{16}", response.headers["x-request-id"])
    assert line_of(watched, response.headers["x-request-id"])["reason"] == "MISSING_CREDENTIAL"


def test_no_secret_reaches_the_log_or_a_trace(watched, collector):
    created = watched.rest("POST encounters", {"game": "fallout"}, KEY)
    token, path = created["gmToken"], f"/v1/encounters/{created['encounter']['id']}"
    push = watched.grpc(*ROLL, token)["pushToken"]
    for secret in (token, KEY, "a-key-with-a-typo"):
        watched.rest.http.get(f"{path}/export?access_token={secret}")
        watched.rest.http.get(f"/v1/{secret}")
        refusal_of(watched.grpc, "fallout/push", {"pushToken": push + secret}, secret)
    watched.rest(*ROLL, token, {"x-request-id": "last"})
    assert line_of(watched, "last")["caller"].startswith("seat:")
    wait_until(lambda: '"last"' in str(collector.spans))
    for secret in (token, KEY, "a-key-with-a-typo", push, SECRET):
        assert secret not in watched.output + str(collector.spans)


@pytest.mark.parametrize("as_json", [True, False])
def test_a_secret_in_an_exception_is_blanked(as_json):
    error = ValueError(f"{KEY} and rkt_abc-DEF")
    record = logging.makeLogRecord(
        {"msg": str(error), "levelname": "ERROR", "exc_info": (ValueError, error, None)}
    )
    assert Formatter(as_json, [KEY]).format(record).count("[secret] and [secret]") == 2


def test_tracing_is_not_even_imported_when_off():
    check = "import sys, rulekeeper.cli; sys.exit('opentelemetry.sdk' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)
