"""The examples in clients/examples, and the programs that the manual shows."""

import re
import sys

import pytest

from tests.support.programs import CLIENTS, needs, needs_packages, output_of

EXAMPLES = CLIENTS / "examples"
PAGES = [CLIENTS.parent / "docs" / "integrating.md", *sorted(CLIENTS.glob("*/README.md"))]
_SNIPPET = re.compile(r"^```(python|js)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
_PRINTS = re.compile(r"(?:#|//) prints: (.*)")


def test_the_python_game_client(server):
    output = output_of(sys.executable, EXAMPLES / "game_client.py", server.grpc_address)
    assert re.search(r"^Winner: \w+", output, re.MULTILINE)


def test_the_node_grpc_client(server):
    needs_packages(EXAMPLES)
    output = output_of("node", EXAMPLES / "grpc-client.js", server.grpc_address)
    assert output.startswith("2 successes")
    assert "The lights go out." in output


def test_grpcurl(server):
    needs("grpcurl")
    output = output_of(EXAMPLES / "grpcurl.sh", server.grpc_address)
    for expected in ("rulekeeper.opend6.v1.", '"successes": 2', '"text": "The lights go out."'):
        assert expected in output


@pytest.mark.parametrize(
    ("language", "code"),
    [
        pytest.param(*snippet, id=f"{page.parent.name}/{page.name}: {at}")
        for page in PAGES
        for at, snippet in enumerate(_SNIPPET.findall(page.read_text("utf-8")), 1)
    ],
)
def test_a_snippet_prints_what_it_says(server, language, code):
    code = code.replace("http://localhost:8080", server.url)
    code = code.replace("localhost:50051", server.grpc_address)
    # Within the package's own folder, Node finds it by its name.
    command = (
        [sys.executable, "-c"] if language == "python" else ["node", "--input-type=module", "-e"]
    )
    output = output_of(*command, code, cwd=CLIENTS / "js")
    assert output.splitlines() == _PRINTS.findall(code) != []
