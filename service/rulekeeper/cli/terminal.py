"""What the commands that need no server share: their options, their files and their output."""

import argparse
import codecs
import sys
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import msgspec

from rulekeeper import schema
from rulekeeper.cli.content import read_folder
from rulekeeper.cli.failure import Failure
from rulekeeper.games.game import Game
from rulekeeper.games.library import Library
from rulekeeper.text import Locale, Phrase, Text, choose_locale

AddCommand = Callable[..., argparse.ArgumentParser]

_PERCENT = Phrase("{sign}{value:.1f}%", "{sign}{value:.1f} %")
_EIGHTHS = " ▏▎▍▌▋▊▉"


def add_with_examples(
    add_command: AddCommand, name: str, summary: str, examples: Iterable[str]
) -> argparse.ArgumentParser:
    return add_command(
        name,
        help=summary,
        description=f"{summary[0].upper()}{summary[1:]}.",
        epilog="\n  rulekeeper ".join(["examples:", *examples]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )


def add_common_options(parser: argparse.ArgumentParser, seed_help: str) -> None:
    group = parser.add_argument_group("common options")
    group.add_argument("--json", action="store_true", help="print the API's reply")
    group.add_argument("--seed", metavar="TEXT", help=seed_help)
    group.add_argument(
        "--locale", metavar="TAG", type=choose_locale, default="en", help="en (default) or fr"
    )
    group.add_argument("--content", metavar="DIR", type=Path, help="your own tables and gear")


def library_of(game: Game, content: Path | None) -> Library:
    if content is None:
        return game.library
    return game.library.with_entries(read_folder(content).get(game.key, []))


def read_file(name: str) -> bytes:
    """A file or, for "-", standard input, as UTF-8 with no byte order mark."""
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
        # Windows PowerShell saves a redirected download so.
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return data.decode("utf-16").encode()
        return data.decode("utf-8-sig").encode()
    except OSError as error:
        raise Failure(f"cannot read {name}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise Failure(f"{name} is not UTF-8 text; save it again as UTF-8") from None


def print_json(message: object, locale: Locale = "en") -> None:
    # As bytes, since JSON is UTF-8 whatever the terminal's encoding.
    sys.stdout.buffer.write(msgspec.json.format(schema.encode(message, locale)) + b"\n")


def plain(words: Text | str, locale: Locale = "en") -> str:
    """One line with no control character, so that a name in a file cannot drive the terminal."""
    line = words if isinstance(words, str) else words.render(locale)
    return "".join(each if each.isprintable() else " " for each in line)


def print_table(rows: Sequence[Sequence[Text | str]], align: str, locale: Locale) -> None:
    """`align` has a "<" or ">" for each column."""
    cells = [[plain(cell, locale) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        columns = zip(row, align, widths, strict=False)
        print("  ".join(["", *(f"{cell:{side}{width}}" for cell, side, width in columns)]).rstrip())


def percent(probability: float) -> Text:
    """What is merely unlikely is never shown as impossible, nor the likely as certain."""
    value = 100 * probability
    if 0 < value < 0.05:
        return _PERCENT(sign="<", value=0.1)
    if 99.95 <= value < 100 - 1e-9:
        return _PERCENT(sign=">", value=99.9)
    return _PERCENT(sign="", value=value)


def bar(share: float, width: int) -> str:
    try:
        _EIGHTHS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return "#" * round(share * width)
    whole, eighths = divmod(round(share * width * 8), 8)
    return ("█" * whole + _EIGHTHS[eighths]).rstrip()
