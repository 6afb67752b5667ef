"""`rulekeeper serve`: REST and gRPC, each in its own processes."""

import argparse
import socket
import sys
from collections.abc import Callable, Mapping
from importlib.metadata import version

from rulekeeper.cli import ports
from rulekeeper.cli.content import read_folder
from rulekeeper.cli.secret import signing_secrets
from rulekeeper.cli.settings import Settings, add_flags, read_settings
from rulekeeper.cli.supervisor import Supervisor
from rulekeeper.cli.worker import Job, configure_logging

_EPILOG = """Each flag is also a variable: --http-port is RULEKEEPER_HTTP_PORT. Tokens are signed
with RULEKEEPER_SECRET or the file that RULEKEEPER_SECRET_FILE names (of several secrets between
commas, the first signs); with neither, a secret is made and kept in the data folder. API keys
are name:key pairs between commas in RULEKEEPER_API_KEYS, or in RULEKEEPER_STATELESS_KEYS for keys
that open no encounter; both have a _FILE form too."""


def register(add_command: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_command(
        "serve", help="serve REST and gRPC", description="Serves REST and gRPC.", epilog=_EPILOG
    )
    add_flags(parser)
    parser.set_defaults(run=_serve)


def _serve(options: argparse.Namespace) -> None:
    configure_logging()
    settings = read_settings(options)
    entries = read_folder(settings.content) if settings.content else {}
    store = settings.open_store().description
    listeners = _claim_ports(settings)
    addresses = {transport: ports.address_of(each) for transport, each in listeners.items()}
    if "grpc" in listeners:
        listeners.pop("grpc").close()
    secrets = signing_secrets(settings.data_dir)
    jobs = [
        Job(transport, address, listeners.get(transport), settings, secrets, entries)
        for transport, address in addresses.items()
        for _ in range(_worker_count(transport, settings))
    ]
    banner = _banner(settings, addresses, store, sum(map(len, entries.values())))
    Supervisor(jobs).run(on_ready=lambda: print(banner, flush=True))


def _claim_ports(settings: Settings) -> dict[str, socket.socket]:
    wanted = {
        "rest": (settings.http_port, "--http-port"),
        "grpc": (settings.grpc_port, "--grpc-port"),
    }
    return {each: ports.listen(settings.host, *wanted[each]) for each in settings.transports}


def _worker_count(transport: str, settings: Settings) -> int:
    # gRPC's workers share their port through SO_REUSEPORT, which only Linux balances.
    return settings.workers if transport == "rest" or sys.platform == "linux" else 1


def _banner(
    settings: Settings, addresses: Mapping[str, str], store: str, custom_entries: int
) -> str:
    rest, grpc = addresses.get("rest"), addresses.get("grpc")
    local = (rest or grpc or "").replace("0.0.0.0:", "127.0.0.1:").replace("[::]:", "[::1]:")
    rows = {
        "REST": rest and f"http://{rest}",
        "Docs": rest and f"http://{local}/docs",
        "gRPC": grpc,
        "Store": store,
        "Content": settings.content and f"{settings.content} (entries: {custom_entries})",
    }
    example = (
        f"""curl http://{local}/v1/fallout/roll -d '{{"attribute": 3, "skill": 2}}'"""
        if rest
        else f"grpcurl -plaintext {local} list"
    )
    lines = [f"  {label:<8} {value}" for label, value in rows.items() if value]
    title = f"Rulekeeper {version('rulekeeper')} is ready. Ctrl-C stops it."
    return "\n".join([title, *lines, f"Try: {example}"])
