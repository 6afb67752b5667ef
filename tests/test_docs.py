"""Each `curl` that the manual follows with a reply is run, and must give that reply."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from tests.support.cases import assert_contains
from tests.support.server import environment

ROOT = Path(__file__).parents[1]
_EXAMPLE = re.compile(r"```sh\n([^`]*\bcurl [^`]*)```\s*(?:```json\n([^`]*)```)?")
_DEFAULT_URL = re.compile(r"(http://)?(localhost|127\.0\.0\.1):8080")

EXAMPLES = [
    pytest.param(command, reply, id=f"{page.name}: {at + 1}")
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
    for at, (command, reply) in enumerate(_EXAMPLE.findall(page.read_text("utf-8")))
    if reply or page.name == "README.md"
]


def test_the_readme_has_examples():
    assert [each for each in EXAMPLES if each.id.startswith("README.md")]


@pytest.mark.parametrize(("command", "reply"), EXAMPLES)
def test_an_example_gives_the_reply_shown(server, command, reply):
    assert reply, "follow the example with a json block of what the reply contains"
    command = _DEFAULT_URL.sub(server.url, command)
    output = subprocess.check_output(["sh", "-ec", command], env=environment(no_proxy="*"))
    assert_contains(json.loads(output), json.loads(reply))
