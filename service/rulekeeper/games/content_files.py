"""Reads content files, ours and a game master's alike, into a library."""

import codecs
import json
import tomllib
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rulekeeper import schema
from rulekeeper.api.common import Origin
from rulekeeper.errors import InvalidArgument, quote, suggest
from rulekeeper.games.library import Entry, Library, as_custom, fold


class Fault(NamedTuple):
    place: str
    """The file, and the entry if the fault is in one."""
    cause: str

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}"


def load_own(empty: Library, *folders: Path) -> Library:
    """Our own data. A fault in it stops the service from starting."""
    paths = [path for folder in folders for path in sorted(folder.glob("*.toml"))]
    library, faults = load(empty, paths, custom=False)
    if faults:
        raise ValueError("\n".join(map(str, faults)))
    return library


def load(base: Library, paths: Iterable[Path], custom: bool = True) -> tuple[Library, list[Fault]]:
    """The library with these files on top, and every fault found in them."""
    placed: dict[str, Entry] = {}
    faults: list[Fault] = []
    for path in paths:
        for place, entry in _entries(base, path):
            if isinstance(entry, str):
                faults.append(Fault(place, entry))
            elif not custom and entry.origin is Origin.UNSPECIFIED:
                faults.append(Fault(place, "origin: is required"))
            else:
                placed[place] = as_custom(entry) if custom else entry
    library = base.with_entries(placed.values())
    return library, faults + [Fault(place, str(fault)) for place, fault in library.faults(placed)]


def _entries(library: Library, path: Path) -> Iterator[tuple[str, Entry | str]]:
    """Each entry of a file, or the cause that keeps it from being read."""
    try:
        lists = _parse(path)
    except (OSError, ValueError, RecursionError) as error:
        yield str(path), f"cannot be read: {error}"
        return
    kinds = {fold(name): kind for name, kind in library.kinds.items()}
    for name, entries in lists.items():
        if fold(name) not in kinds:
            yield str(path), f"{quote(name)} is no kind of entry; {suggest(name, library.kinds)}"
            continue
        if not isinstance(entries, list):
            yield str(path), f"{name} must be a list of entries: write [[{name}]] in TOML"
            continue
        for at, entry in enumerate(entries):
            known_as = f" {quote(entry['id'])}" if isinstance(entry, dict) and "id" in entry else ""
            place = f"{path}: {name}[{at}]{known_as}"
            try:
                yield place, schema.convert(entry, kinds[fold(name)])
            except InvalidArgument as fault:
                yield place, str(fault)


def _parse(path: Path) -> dict[str, Any]:
    text = unicodedata.normalize("NFC", _decode(path.read_bytes()))
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    lists = json.loads(text) if path.suffix.lower() == ".json" else tomllib.loads(text)
    if not isinstance(lists, dict):
        raise ValueError("it must hold an object, with a list for each kind of entry")
    return lists


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # What Windows editors call "ANSI" in English and French.
        return data.decode("cp1252")
