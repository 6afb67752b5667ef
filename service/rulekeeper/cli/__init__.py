"""The `rulekeeper` command. Each of its commands is a module with a `register` function."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version
from io import TextIOWrapper

from rulekeeper.cli import content, serve
from rulekeeper.cli.failure import Failure

_COMMANDS = (serve, content)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="rulekeeper", description="A referee for tabletop role-playing games."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('rulekeeper')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for command in _COMMANDS:
        command.register(commands.add_parser)
    if isinstance(sys.stdout, TextIOWrapper):
        # A name that the terminal cannot show is no reason to stop.
        sys.stdout.reconfigure(errors="backslashreplace")
    options = parser.parse_args(arguments)
    try:
        options.run(options)
    except Failure as failure:
        sys.exit(f"rulekeeper: {failure}")
    except KeyboardInterrupt:
        sys.exit(130)
