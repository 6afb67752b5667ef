"""Every shape of message, and all that a call says of its caller, arrives whole."""

import pytest

from tests.support.callers import Refused
from tests.support.cases import assert_contains

ECHO = "echo/{parcel_id}"


@pytest.mark.parametrize(
    "value", [0, -3, 1.5, False, "", "é", [1, None, ["a"]], [], {}, {"fields": {"a": None}}]
)
def test_maps_times_and_free_values_come_back_unchanged(toy_caller, value):
    parcel = {
        "parcelId": "a b",
        "headCounts": {"raptors": 3, "": 0},
        "innerParcels": {"k": {"parcelId": "inner", "anyValue": value}},
        "sentAt": "2258-01-02T03:04:05Z",
        "anyValue": value,
        "anyValues": {"k": value, "none": None},
    }
    reply = toy_caller(ECHO, parcel)
    assert_contains(reply, parcel)
    assert reply["anyValues"] == parcel["anyValues"]


@pytest.mark.parametrize(
    ("wire", "field"),
    [
        (b"\x22\x0a\x08\xff\xff\xff\xff\xff\xff\xff\xff\x3f", "sentAt"),
        (b"\x2a\x09\x11\x00\x00\x00\x00\x00\x00\xf8\x7f", "anyValue"),
    ],
    ids=["a time beyond the calendar", "NaN"],
)
def test_what_json_cannot_hold_is_refused(toy, wire, field):
    with pytest.raises(Refused) as refusal:
        toy.grpc(ECHO, wire)
    assert (refusal.value.reason, refusal.value.field) == ("INVALID_VALUE", field)


def test_the_path_the_query_and_the_body_make_one_request(toy):
    response = toy.rest.http.post("/v1/echo/p?labels=b&labels=c&locale=fr", json={"labels": ["a"]})
    assert response.json() == {"parcelId": "p", "labels": ["a", "b", "c"], "locale": "fr"}


@pytest.mark.parametrize(
    ("url", "body", "field"),
    [
        ("/v1/echo/p", {"parcelId": "q"}, "parcelId"),
        ("/v1/echo/p", {"parcel_id": "q"}, "parcelId"),
        ("/v1/echo/p?locale=en&locale=fr", {}, "locale"),
    ],
)
def test_a_field_given_twice_is_refused(toy, url, body, field):
    with pytest.raises(Refused) as refusal:
        toy.rest.read(toy.rest.http.post(url, json=body))
    assert (refusal.value.reason, refusal.value.field) == ("CONFLICTING_FIELDS", field)


def test_the_operation_learns_who_calls(toy_caller):
    assert toy_caller("who", {}) == {"credential": "", "loopback": True, "locale": "en"}
    headers = {"accept-language": "de, fr;q=0.8", "x-forwarded-for": "192.0.2.1"}
    caller = toy_caller("who", {}, token="t0ken", headers=headers)
    assert caller == {"credential": "t0ken", "loopback": False, "locale": "fr"}
    assert toy_caller("who", {"locale": "en-GB"}, headers=headers)["locale"] == "en"


def test_only_a_stream_takes_its_token_from_the_query(toy):
    with pytest.raises(Refused, match="access_token: unknown field"):
        toy.rest("who", {"access_token": "t0ken"})
    (tick,) = toy.rest.stream("watch", {"count": 1, "access_token": "t0ken"})
    assert tick["credential"] == "t0ken"


@pytest.mark.parametrize(
    ("refusal", "status", "http_status"),
    [
        ("FailedPrecondition", "FAILED_PRECONDITION", 400),
        ("Unauthenticated", "UNAUTHENTICATED", 401),
        ("PermissionDenied", "PERMISSION_DENIED", 403),
        ("Aborted", "ABORTED", 409),
        ("ResourceExhausted", "RESOURCE_EXHAUSTED", 429),
        ("Unavailable", "UNAVAILABLE", 503),
    ],
)
def test_a_refusal_keeps_its_status_language_and_delay(toy, refusal, status, http_status):
    order = {"then": refusal, "locale": "fr"}
    for caller in (toy.rest, toy.grpc):
        with pytest.raises(Refused) as refused:
            caller("who", order)
        assert (refused.value.status, refused.value.message) == (status, "non")
        assert refused.value.standard["RetryInfo"] == {"retryDelay": "1.500s"}
    response = toy.rest.http.get("/v1/who", params=order)
    assert (response.status_code, response.headers["retry-after"]) == (http_status, "2")
    assert ("www-authenticate" in response.headers) == (http_status == 401)


def test_a_crash_is_logged_and_tells_the_caller_nothing(toy_caller, caplog):
    with pytest.raises(Refused) as refusal:
        toy_caller("who", {"then": "crash"})
    assert refusal.value.status == "INTERNAL"
    assert "private" not in refusal.value.message
    assert caplog.text.count("RuntimeError: a private detail") == 1
