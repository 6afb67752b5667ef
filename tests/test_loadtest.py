import csv
import subprocess
import sys
from pathlib import Path

LOCUSTFILE = Path(__file__).parents[1] / "loadtest" / "locustfile.py"


def test_the_roll_scenario_runs_with_no_failure(server, tmp_path):
    command = [sys.executable, "-m", "locust", "-f", LOCUSTFILE, "--headless", "--csv", "run"]
    command += ["--users", "2", "--spawn-rate", "2", "--run-time", "2s", "--stop-timeout", "5"]
    command += ["--host", server.url, "--grpc-address", server.grpc_address]
    subprocess.run(command, cwd=tmp_path, check=True, timeout=60)
    rows = csv.DictReader((tmp_path / "run_stats.csv").read_text().splitlines())
    assert {row["Type"]: row["Failure Count"] for row in rows if row["Type"]} == {
        "POST": "0",
        "gRPC": "0",
    }
