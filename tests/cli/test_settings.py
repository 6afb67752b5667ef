import argparse
import os

import pytest

from rulekeeper.cli import main, ports, serve
from rulekeeper.cli.failure import Failure
from rulekeeper.cli.secret import read_api_keys, signing_secrets
from rulekeeper.cli.settings import add_flags, read_settings


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    for name in [name for name in os.environ if name.startswith("RULEKEEPER_")]:
        monkeypatch.delenv(name)
    return lambda **values: [monkeypatch.setenv(f"RULEKEEPER_{k}", v) for k, v in values.items()]


def settings_from(*flags):
    parser = argparse.ArgumentParser()
    add_flags(parser)
    return read_settings(parser.parse_args(flags))


def test_the_defaults_listen_on_loopback():
    settings = settings_from()
    assert (settings.host, settings.http_port, settings.grpc_port) == ("127.0.0.1", 8080, 50051)
    assert (settings.transports, settings.idle_days) == (("rest", "grpc"), 90)


def test_a_flag_wins_over_its_variable(variables):
    variables(HTTP_PORT="1", GRPC_PORT="2", WORKERS="", CORS_ORIGIN="http://a.test,http://b.test")
    settings = settings_from("--http-port", "3")
    assert (settings.http_port, settings.grpc_port, settings.workers) == (3, 2, 1)
    assert settings.cors_origin == ("http://a.test", "http://b.test")


def test_origins_are_spelt_as_a_browser_would():
    flags = ["--cors-origin", "HTTPS://Table.test:443/", "--cors-origin", "http://localhost:30000"]
    assert settings_from(*flags).cors_origin == ("https://table.test", "http://localhost:30000")


@pytest.mark.parametrize(
    ("name", "value", "allowed"),
    [
        ("http-port", "65536", "a whole number from 0 to 65535"),
        ("workers", "0", "a whole number from 1"),
        ("only", "soap", "rest or grpc"),
        ("cors-origin", "localhost:30000", "an origin such as"),
        ("cors-origin", "http://table.test/game", "an origin such as"),
        ("idle-days", "nan", "a number of days"),
    ],
)
def test_a_bad_setting_is_named_as_it_was_given(variables, name, value, allowed):
    with pytest.raises(Failure, match=f"--{name} must be {allowed}"):
        settings_from(f"--{name}", value)
    variable = name.upper().replace("-", "_")
    variables(**{variable: value})
    with pytest.raises(Failure, match=f"RULEKEEPER_{variable} must be {allowed}"):
        settings_from()


def test_a_bad_redis_url_is_refused_without_being_repeated(rulekeeper):
    result = rulekeeper("serve", "--redis-url", "http://:hunter2@127.0.0.1")
    assert result.returncode == 1
    assert len(result.stderr.splitlines()) == 1
    assert "redis://" in result.stderr
    assert "hunter2" not in result.stderr


def test_secrets_come_from_a_file_or_a_variable_but_not_both(variables, tmp_path):
    file = tmp_path / "secrets"
    variables(SECRET_FILE=str(file))
    with pytest.raises(Failure, match="cannot read"):
        signing_secrets(tmp_path)
    file.write_text("\n")
    with pytest.raises(Failure, match="is empty"):
        signing_secrets(tmp_path)
    file.write_bytes(b"\xef\xbb\xbfnew\r\nold\r\n")
    assert signing_secrets(tmp_path) == ["new", "old"]
    variables(SECRET="another")
    with pytest.raises(Failure, match="not both"):
        signing_secrets(tmp_path)


def test_each_data_folder_keeps_a_secret_of_its_own(tmp_path):
    first, again, other = (signing_secrets(tmp_path / name) for name in "aab")
    assert first == again != other
    with pytest.raises(Failure, match="--data-dir"):
        signing_secrets(tmp_path / "a" / "secret")


def test_help_names_the_variables(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["serve", "--help"])
    assert "RULEKEEPER_SECRET" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--host", "0.0.0.0"], "--allow-anonymous"),
        (["--host", "::"], "RULEKEEPER_API_KEYS"),
        (["--lan", "--only", "grpc"], "table page"),
        (["--tls-cert", __file__], "together"),
        (["--tls-cert", __file__, "--tls-key", __file__], "must be a certificate"),
        (["--tls-cert", "none.pem", "--tls-key", "none.pem"], "cannot read"),
    ],
)
def test_an_unsafe_start_is_refused_before_any_port_is_opened(monkeypatch, flags, advice):
    monkeypatch.delattr(ports, "listen")
    monkeypatch.setattr(serve, "configure_logging", lambda *_: None)
    with pytest.raises(SystemExit, match=advice):
        main(["serve", *flags])


def test_lan_listens_everywhere_unless_told_where(variables):
    assert settings_from("--lan").host == "0.0.0.0"
    variables(LAN="true", HOST="127.0.0.1")
    assert (settings_from().lan, settings_from().host) == (True, "127.0.0.1")


@pytest.mark.parametrize(
    "keys", ["hunter2", "ann:", ":hunter2", "a:hunter2,b:hunter2", "a:hunter2 é"]
)
def test_a_bad_key_is_refused_without_being_repeated(variables, keys):
    variables(API_KEYS=keys)
    with pytest.raises(Failure, match="of RULEKEEPER_API_KEYS") as caught:
        read_api_keys()
    assert "hunter2" not in str(caught.value)


def test_a_key_cannot_be_both_full_and_stateless(variables):
    variables(API_KEYS="ann:a:b", STATELESS_KEYS="ann:c")
    assert read_api_keys() == [("ann", "a:b", False), ("ann", "c", True)]
    variables(STATELESS_KEYS="ann:a:b")
    with pytest.raises(Failure, match="another use"):
        read_api_keys()
