"""A game's catalogue: its weapons, armour and tables, with a game master's own laid on top."""

import copy
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Protocol, TypeVar

import msgspec
from msgspec import Struct, inspect

from rulekeeper.api.common import Origin
from rulekeeper.errors import InvalidArgument, quote, suggest, within
from rulekeeper.text import LOCALES, Text, Words

_LONGEST_NAME = 200
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})


class Entry(Protocol):
    """Each list of a game's `Content` message holds one kind of these."""

    id: str
    name: Text
    origin: Origin


E = TypeVar("E", bound=Entry)
Check = Callable[[Any, "Library"], None]
"""Raises InvalidArgument for an entry that the schema allows but the rules cannot use."""


def fold(name: str) -> str:
    """A name without its case, accents, spaces and punctuation."""
    if not name.isascii():
        name = unicodedata.normalize("NFKD", name.casefold().translate(_LIGATURES))
    return "".join(filter(str.isalnum, name.lower()))


def names_of(entry: Entry) -> set[str]:
    names = [entry.id, *(entry.name.render(x) for x in LOCALES), *getattr(entry, "aliases", ())]
    return {fold(name) for name in names} - {""}


class Library:
    """Immutable. An entry laid on top replaces the one of its kind with the same id."""

    def __init__(self, content_type: type[Struct], checks: Mapping[type, Check]) -> None:
        self.content_type = content_type
        self.checks = checks
        described = inspect.type_info(content_type)
        assert isinstance(described, inspect.StructType)
        self.kinds: dict[str, type] = {
            field.name: field.type.item_type.cls  # type: ignore[attr-defined]
            for field in described.fields
        }
        """The type of entry in each list of the content, by the list's name."""
        self._by_id: dict[type, dict[str, Any]] = {kind: {} for kind in self.kinds.values()}
        self._ids_by_name: dict[type, dict[str, str]] = {kind: {} for kind in self.kinds.values()}

    def all(self, kind: type[E]) -> list[E]:
        return list(self._by_id[kind].values())

    def get(self, kind: type[E], name: str) -> E | None:
        """By id, English name or French name, whatever the case and accents."""
        by_id = self._by_id[kind]
        entry: E | None = by_id.get(name) or by_id.get(self._ids_by_name[kind].get(fold(name), ""))
        return entry

    def find(self, kind: type[E], name: str, field: str = "") -> E:
        """As `get`, but an unknown name is refused as a fault of the request's `field`."""
        if entry := self.get(kind, name):
            return entry
        raise InvalidArgument(self.unknown(kind, name), field=field, reason="UNKNOWN_NAME")

    def unknown(self, kind: type[Entry], name: str) -> str:
        entries = self.all(kind)
        names = [e.id for e in entries] + [e.name.render(x) for x in LOCALES for e in entries]
        noun = re.sub(r"(?<=.)([A-Z])", r" \1", kind.__name__).lower()
        return f"no {noun} is called {quote(name)}; {suggest(name, names)}"

    def content(self, origin: Origin | None = None) -> Any:
        """The entries, or those of one origin, as the game's `Content` message."""
        lists = {
            name: [entry for entry in self._by_id[kind].values() if origin in (None, entry.origin)]
            for name, kind in self.kinds.items()
        }
        return self.content_type(**lists)

    def with_entries(self, entries: Iterable[Entry]) -> "Library":
        """A library with these on top, unchecked."""
        layered = copy.copy(self)
        layered._by_id = {kind: dict(each) for kind, each in self._by_id.items()}
        layered._ids_by_name = {kind: dict(each) for kind, each in self._ids_by_name.items()}
        for entry in entries:
            layered._by_id[type(entry)][entry.id] = entry
            layered._ids_by_name[type(entry)] |= dict.fromkeys(names_of(entry), entry.id)
        return layered

    def with_custom(self, content: Struct) -> "Library":
        """A library with a caller's `Content` on top. The first fault in it is refused."""
        placed = {
            f"content.{field.encode_name}[{at}]": as_custom(entry)
            for field in msgspec.structs.fields(content)
            for at, entry in enumerate(getattr(content, field.name))
        }
        layered = self.with_entries(placed.values())
        for place, fault in layered.faults(placed):
            with within(place):
                raise fault
        return layered

    def faults(self, placed: Mapping[str, Entry]) -> Iterator[tuple[str, InvalidArgument]]:
        """What is wrong with entries that were laid on together, each under the place given."""
        taken: dict[tuple[type, str], str] = {}
        for place, entry in placed.items():
            try:
                _claim_names(entry, place, taken)
                if check := self.checks.get(type(entry)):
                    check(entry, self)
            except InvalidArgument as fault:
                yield place, fault


def as_custom(entry: Any) -> Entry:
    """A game master's entry never passes for the book's, and its id serves if it has no name."""
    name = entry.name if entry.name.render("en") else Words(entry.id)
    custom: Entry = msgspec.structs.replace(entry, origin=Origin.CUSTOM, name=name)
    return custom


def check_name(name: Text, field: str) -> None:
    if any(len(name.render(locale)) > _LONGEST_NAME for locale in LOCALES):
        problem = f"is too long; the limit is {_LONGEST_NAME} characters"
        raise InvalidArgument(problem, field=field, reason="LIMIT_EXCEEDED")


def _claim_names(entry: Entry, place: str, taken: dict[tuple[type, str], str]) -> None:
    check_name(entry.name, "name")
    for name in sorted(names_of(entry)):
        if (other := taken.setdefault((type(entry), name), place)) != place:
            problem = f"the id or name {quote(name)} is already that of {other}"
            raise InvalidArgument(problem, field="id", reason="DUPLICATE_ENTRY")


def check_rows(rolls: Iterable[int], possible: Iterable[int], field: str = "rows") -> None:
    """Refuses a table whose rows leave out a possible roll, repeat one, or name another."""
    counts, wanted = Counter(rolls), set(possible)
    for problem, found in (
        ("no row covers", wanted - counts.keys()),
        ("more than one row covers", {roll for roll, count in counts.items() if count > 1}),
        ("the dice cannot give", counts.keys() - wanted),
    ):
        if found:
            listed = ", ".join(map(str, sorted(found)[:12]))
            raise InvalidArgument(f"{problem} {listed}", field=field, reason="BROKEN_TABLE")
