"""`make loadtest`: runs each scenario against a service and a Redis started for it on loopback."""

import argparse
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.redis_servers import RedisServer
from tests.support.server import Server, environment

LOCUSTFILE = Path(__file__).with_name("locustfile.py")
SCENARIOS = {
    "dice": "RestRoller GrpcRoller --users 16 --max-p99 250 --min-rate 200",
    "batches": "RestBatchRoller GrpcBatchRoller --users 4 --max-p99 1000 --min-rate 10",
    "tables": "Table --users 20 --max-p99 1000 --min-rate 20",
}
_EVERY_RUN = "--headless --only-summary --spawn-rate 10 --run-time 20s --stop-timeout 15"


@contextmanager
def service():
    """Gives the server and its API key. The limits are checked, but never reached."""
    key = secrets.token_urlsafe(32)
    with (
        tempfile.TemporaryDirectory(prefix="rulekeeper-") as folder,
        RedisServer(Path(folder), appendonly="yes", appendfsync="always") as redis,
        Server(
            RULEKEEPER_REDIS_URL=redis.url,
            RULEKEEPER_API_KEYS=f"loadtest:{key}",
            RULEKEEPER_RATE_LIMIT=1_000_000,
        ) as server,
    ):
        yield server, key


def run(scenario, server, key, reports, overrides=()):
    """Gives Locust's exit code."""
    command = [sys.executable, "-m", "locust", "--locustfile", LOCUSTFILE]
    command += [*SCENARIOS[scenario].split(), *_EVERY_RUN.split()]
    command += ["--host", server.url, "--grpc-address", server.grpc_address]
    command += ["--html", reports / f"{scenario}.html", "--json-file", reports / scenario]
    return subprocess.call([*command, *overrides], env=environment(LOADTEST_API_KEY=key))


def main():
    parser = argparse.ArgumentParser(
        prog="make loadtest", epilog="Other flags go to Locust.", allow_abbrev=False
    )
    parser.add_argument("--scenario", choices=SCENARIOS, action="append", help="default: all")
    parser.add_argument("--reports", type=Path, default=Path("reports"), help="default: reports")
    options, overrides = parser.parse_known_args()
    if not shutil.which("redis-server"):
        sys.exit("This needs redis-server: `apt install redis-server` or `brew install redis`.")
    options.reports.mkdir(parents=True, exist_ok=True)
    with service() as (server, key):
        codes = {
            scenario: run(scenario, server, key, options.reports, overrides)
            for scenario in options.scenario or SCENARIOS
        }
    for scenario, code in codes.items():
        print(f"{scenario}: {'FAILED' if code else 'passed'}, {options.reports / scenario}.html")
    sys.exit(any(codes.values()))


if __name__ == "__main__":
    main()
