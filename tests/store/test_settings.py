"""What `open_store` makes of its settings."""

import pytest

from rulekeeper.store import open_store
from rulekeeper.store.redis.url import Login, parse_url


@pytest.mark.parametrize(
    ("url", "description"),
    [
        ("redis://db", "Redis at db:6379"),
        ("REDIS://db/", "Redis at db:6379"),
        ("rediss://me:hunter2@[::1]:7000/2", "Redis at [::1]:7000 (database 2, TLS)"),
        ("redis+cluster://:hunter2@a,b:7001", "Redis Cluster at a:6379, b:7001"),
        (
            "rediss+sentinel://a,b:5000/main/1?sentinel_password=hunter2",
            "Redis Sentinel at a:26379, b:5000 (master main, database 1, TLS)",
        ),
    ],
)
def test_a_url_is_described_without_its_passwords(url, description):
    address = parse_url(url)
    assert address.description == description
    assert "hunter2" not in repr(address)


def test_logins_are_percent_decoded():
    address = parse_url(
        "redis+sentinel://me:a%2Fb:c@d@host/main?sentinel_username=you&sentinel_password=e+%26="
    )
    assert address.login == Login("me", "a/b:c@d")
    assert address.sentinel_login == Login("you", "e+&=")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("hunter2", "must start with"),
        ("http://:hunter2@db", "must start with"),
        ("redis://:hunter2@", "HOST:PORT"),
        ("redis://me:hunter2", "HOST:PORT"),
        ("redis://db:65536", "HOST:PORT"),
        ("redis://db:0", "HOST:PORT"),
        ("redis://a..b", "HOST:PORT"),
        (f"redis://{'a' * 64}", "HOST:PORT"),
        ("redis+cluster://a,,b", "HOST:PORT"),
        ("redis://hunter2@db", "no password"),
        ("redis+sentinel://me:12/hunter2@db/main", "%2F"),
        ("redis://:hunter2?x@db", "%3F"),
        ("redis://:hunter2#@db", "%23"),
        ("redis://a,b", "several hosts"),
        ("redis://db/hunter2", "as a number"),
        ("redis+cluster://db/1", "cannot choose a database"),
        ("redis+sentinel://db", "master's name"),
        ("redis://db?hunter2=1", "unknown option"),
        ("redis://db?ca_file=ca.pem", "only with TLS"),
        ("redis://db?sentinel_password=hunter2", "only with redis+sentinel"),
        ("rediss://db?ca_file=", "exactly one value"),
        ("rediss://db?ca_file=missing.pem", "ca_file that cannot be read"),
        ("rediss://db?ca_file=%00", "ca_file that cannot be read"),
        ("rediss://db?cert_file=missing.pem", "PEM pair"),
        ("rediss://db?key_file=key.pem", "no cert_file"),
    ],
)
def test_a_bad_url_is_refused_in_one_line(url, cause, tmp_path):
    with pytest.raises(ValueError, match=r"\Athe Redis URL .+\Z") as refusal:
        open_store(url, tmp_path, 90)
    assert cause in str(refusal.value)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize("days", [-1, float("nan"), float("inf")])
def test_an_impossible_idle_time_is_refused(days, tmp_path):
    with pytest.raises(ValueError, match="idle days"):
        open_store(None, tmp_path, days)


@pytest.mark.parametrize("url", [None, "redis://a", "redis+sentinel://a/b", "redis+cluster://a"])
def test_opening_needs_no_event_loop_and_touches_nothing(url, tmp_path):
    assert open_store(url, tmp_path, 90).description
    assert not list(tmp_path.iterdir())
