"""The settings of `rulekeeper serve`. Each is a flag, and RULEKEEPER_<NAME> in the environment."""

import argparse
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from platformdirs import user_data_path

from rulekeeper.cli.failure import Failure
from rulekeeper.errors import quote
from rulekeeper.store import Store, open_store

TRANSPORTS = ("rest", "grpc")


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    http_port: int = 8080
    grpc_port: int = 50051
    data_dir: Path = user_data_path("rulekeeper", appauthor=False)  # noqa: RUF009 - immutable
    redis_url: str | None = field(default=None, repr=False)
    idle_days: float = 90
    content: Path | None = None
    workers: int = 1
    only: str | None = None
    cors_origin: tuple[str, ...] = ()

    @property
    def transports(self) -> tuple[str, ...]:
        return (self.only,) if self.only else TRANSPORTS

    def open_store(self) -> Store:
        try:
            return open_store(self.redis_url, self.data_dir, self.idle_days)
        except ValueError as fault:
            raise Failure(str(fault)) from None


def _whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return parse


def _days(text: str) -> float:
    if not re.fullmatch(r"[0-9]{1,6}(\.[0-9]+)?", text):
        raise ValueError("a number of days, or 0 for never")
    return float(text)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def _transport(text: str) -> str:
    if text.lower() not in TRANSPORTS:
        raise ValueError(" or ".join(TRANSPORTS))
    return text.lower()


def _origin(text: str) -> str:
    """As a browser writes it: in lower case, with no last slash and no default port."""
    if text == "*":
        return text
    url = urlsplit(text.lower())
    if not (url.scheme and url.netloc) or url.path.strip("/") or "*" in text:
        raise ValueError("an origin such as http://localhost:30000, or *")
    default_port = {"http": ":80", "https": ":443"}.get(url.scheme, "")
    return f"{url.scheme}://{url.netloc.removesuffix(default_port)}"


class _Flag(NamedTuple):
    name: str
    metavar: str
    parse: Callable[[str], object]
    """Raises ValueError with what is allowed."""
    help: str

    @property
    def flag(self) -> str:
        return f"--{self.name.replace('_', '-')}"

    @property
    def default(self) -> object:
        return getattr(Settings, self.name)

    @property
    def repeats(self) -> bool:
        return isinstance(self.default, tuple)


_FLAGS = (
    _Flag("host", "ADDRESS", str, "the address to listen on"),
    _Flag("http_port", "PORT", _whole_number(0, 65535), "the port for REST; 0 picks a free one"),
    _Flag("grpc_port", "PORT", _whole_number(0, 65535), "the port for gRPC; 0 picks a free one"),
    _Flag("data_dir", "DIR", _path, "where the signing secret and the embedded store are kept"),
    _Flag("redis_url", "URL", str, "keep encounters in this Redis, not in the data folder"),
    _Flag("idle_days", "DAYS", _days, "how long an idle encounter is kept; 0 for ever"),
    _Flag("content", "DIR", _path, "your own weapons, armour and tables, in a folder per game"),
    _Flag("workers", "N", _whole_number(1, 256), "processes for each transport"),
    _Flag("only", "rest|grpc", _transport, "serve just one transport"),
    _Flag("cors_origin", "ORIGIN", _origin, "an origin whose pages may call, or *; repeatable"),
)


def add_flags(parser: argparse.ArgumentParser) -> None:
    for each in _FLAGS:
        default = f" (default: {each.default})".replace("%", "%%") if each.default else ""
        parser.add_argument(
            each.flag,
            metavar=each.metavar,
            action="append" if each.repeats else "store",
            help=each.help + default,
        )


def read_settings(options: argparse.Namespace) -> Settings:
    """A flag wins over the environment, where an empty variable counts as unset."""
    values: dict[str, Any] = {}
    for each in _FLAGS:
        source, given = each.flag, getattr(options, each.name)
        if given is None:
            source = f"RULEKEEPER_{each.name.upper()}"
            given = os.environ.get(source, "").strip() or None
        if given is None:
            continue
        if each.repeats:
            texts = split_list(given if isinstance(given, str) else ",".join(given))
            values[each.name] = tuple(_parse(each, text, source) for text in texts)
        else:
            values[each.name] = _parse(each, given, source)
    return Settings(**values)


def split_list(text: str) -> list[str]:
    """The items between commas or line breaks."""
    return [item for part in text.replace("\n", ",").split(",") if (item := part.strip())]


def _parse(flag: _Flag, text: str, source: str) -> object:
    try:
        return flag.parse(text)
    except ValueError as allowed:
        raise Failure(f"{source} must be {allowed}, not {quote(text)}") from None
