import subprocess

import pytest

from tests.support.server import COMMAND, environment


@pytest.fixture
def rulekeeper(tmp_path):
    """Runs a command that ends by itself."""

    def run(*arguments, **variables):
        defaults = {
            "RULEKEEPER_DATA_DIR": tmp_path / "data",
            "RULEKEEPER_HTTP_PORT": 0,
            "RULEKEEPER_GRPC_PORT": 0,
        }
        return subprocess.run(
            [*COMMAND, *map(str, arguments)],
            env=environment(**defaults | variables),
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    return run
