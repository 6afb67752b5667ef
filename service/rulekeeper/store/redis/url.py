"""Reads a Redis URL. No error repeats any part of it, since any part could be a password."""

import re
import ssl
from dataclasses import dataclass, field
from enum import StrEnum
from urllib.parse import unquote

_URL = re.compile(
    r"(?P<scheme>rediss?)(?:\+(?P<topology>sentinel|cluster))?://"
    r"(?:(?P<login>[^/?]*)@)?(?P<hosts>[^/?]*)(?P<path>[^?]*)(?:\?(?P<query>.*))?",
    re.IGNORECASE,
)
_HOST = re.compile(
    r"(?:(?P<name>[\w-]{1,63}(?:\.[\w-]{1,63})*\.?)|\[(?P<ipv6>[0-9a-fA-F:.]+)\])"
    r"(?::(?P<port>[0-9]{1,5}))?",
    re.ASCII,
)
_TLS_OPTIONS = ("ca_file", "cert_file", "key_file")
_SENTINEL_OPTIONS = ("sentinel_username", "sentinel_password")


class Topology(StrEnum):
    SINGLE = "Redis"
    SENTINEL = "Redis Sentinel"
    CLUSTER = "Redis Cluster"


@dataclass(frozen=True)
class Login:
    username: str | None
    password: str | None = field(repr=False)


@dataclass(frozen=True)
class Tls:
    ca_file: str | None
    cert_file: str | None
    key_file: str | None


@dataclass(frozen=True)
class Address:
    topology: Topology
    hosts: list[tuple[str, int]]
    master_name: str
    database: int
    login: Login
    sentinel_login: Login
    tls: Tls | None

    @property
    def description(self) -> str:
        hosts = ", ".join(
            f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self.hosts
        )
        notes = [
            f"master {self.master_name}" if self.master_name else "",
            f"database {self.database}" if self.database else "",
            "TLS" if self.tls else "",
        ]
        noted = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
        return f"{self.topology} at {hosts}{noted}"

    def without_passwords(self, text: str) -> str:
        passwords = filter(None, (self.login.password, self.sentinel_login.password))
        for password in sorted(passwords, key=len, reverse=True):
            text = text.replace(password, "***").replace(repr(password)[1:-1], "***")
        return text


def parse_url(url: str) -> Address:
    parts = _URL.fullmatch(url.strip())
    if not parts:
        raise _bad(
            "must start with redis://, redis+sentinel:// or redis+cluster:// (rediss for TLS)"
        )
    if "#" in url or "@" in parts["path"] + (parts["query"] or ""):
        raise _bad("has a stray character: in a password, write / ? # @ as %2F %3F %23 %40")
    topology = Topology[(parts["topology"] or "single").upper()]
    has_tls = parts["scheme"].lower() == "rediss"
    hosts = _parse_hosts(parts["hosts"], topology)
    master_name, database = _parse_path(parts["path"], topology)
    options = _parse_options(parts["query"] or "", topology, has_tls)
    username, _, password = (parts["login"] or "").partition(":")
    return Address(
        topology=topology,
        hosts=hosts,
        master_name=master_name,
        database=database,
        login=_login(unquote(username), unquote(password)),
        sentinel_login=_login(*(options.get(name, "") for name in _SENTINEL_OPTIONS)),
        tls=_checked(Tls(*map(options.get, _TLS_OPTIONS))) if has_tls else None,
    )


def _parse_hosts(text: str, topology: Topology) -> list[tuple[str, int]]:
    usual_port = 26379 if topology is Topology.SENTINEL else 6379
    hosts = []
    for entry in text.split(","):
        host = _HOST.fullmatch(entry)
        if not host or not 0 < (port := int(host["port"] or usual_port)) < 65536:
            raise _bad("needs each server as HOST or HOST:PORT, with a port from 1 to 65535")
        hosts.append((host["name"] or host["ipv6"], port))
    if topology is Topology.SINGLE and len(hosts) > 1:
        raise _bad("can have several hosts only with redis+sentinel:// or redis+cluster://")
    return hosts


def _parse_path(path: str, topology: Topology) -> tuple[str, int]:
    master_name, database = "", path.strip("/")
    if topology is Topology.SENTINEL:
        master_name, _, database = database.partition("/")
        if not master_name:
            raise _bad("needs the master's name: redis+sentinel://HOST,HOST/NAME")
    if not re.fullmatch(r"[0-9]{0,9}", database):
        raise _bad("needs the database as a number, such as /0")
    number = int(database or 0)
    if topology is Topology.CLUSTER and number:
        raise _bad("cannot choose a database in a Cluster")
    return unquote(master_name), number


def _parse_options(query: str, topology: Topology, has_tls: bool) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in filter(None, query.split("&")):
        name, _, value = pair.partition("=")
        if name not in (known := _TLS_OPTIONS + _SENTINEL_OPTIONS):
            raise _bad(f"has an unknown option; use {', '.join(known)}")
        if name in _TLS_OPTIONS and not has_tls:
            raise _bad(f"can have {name} only with TLS: start it with rediss")
        if name in _SENTINEL_OPTIONS and topology is not Topology.SENTINEL:
            raise _bad(f"can have {name} only with redis+sentinel:// or rediss+sentinel://")
        if not value or name in options:
            raise _bad(f"needs exactly one value for {name}")
        options[name] = unquote(value)
    return options


def _login(username: str, password: str) -> Login:
    if username and not password:
        raise _bad("has a user name but no password: write USER:PASSWORD@ or :PASSWORD@")
    return Login(username or None, password or None)


def _checked(tls: Tls) -> Tls:
    if tls.key_file and not tls.cert_file:
        raise _bad("has a key_file but no cert_file")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        if tls.ca_file:
            context.load_verify_locations(tls.ca_file)
    except (OSError, ValueError):
        raise _bad("has a ca_file that cannot be read as PEM certificates") from None
    try:
        if tls.cert_file:
            context.load_cert_chain(tls.cert_file, tls.key_file, password="")
    except (OSError, ValueError):
        raise _bad("needs cert_file and key_file to be a readable, unencrypted PEM pair") from None
    return tls


def _bad(problem: str) -> ValueError:
    return ValueError(f"the Redis URL {problem}")
