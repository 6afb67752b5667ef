"""Moves a state along its history by the patches alone. No rule is run again."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from rulekeeper import schema
from rulekeeper.encounters import patches
from rulekeeper.encounters.patches import Json
from rulekeeper.encounters.state import State
from rulekeeper.encounters.stored import Receipt, Record


def replay(records: Iterable[Record]) -> Json:
    """The state that a whole history leads to."""
    state: Json = {}
    for record in records:
        if record.heading:
            patches.apply(state, record.heading.patch)
    return state


class Rewinder:
    """Takes a copy of a state back to just after an earlier command."""

    def __init__(self, state: State) -> None:
        self._game = state.game
        self._snapshot = structs.replace(state.snapshot, state=schema.as_json(state.snapshot.state))

    def take_back(self, latest: Sequence[Record]) -> None:
        for record in reversed(latest):
            if record.heading:
                patches.apply(self._snapshot.state, patches.reverse(record.heading.patch))

    def state_after(self, receipt: Receipt, last: Record) -> State:
        snapshot, then = self._snapshot, last.event.time
        assert then
        if snapshot.expires_at:
            snapshot.expires_at -= snapshot.updated_at - then
        if snapshot.closed_at and snapshot.closed_at > receipt.last:
            snapshot.closed_at = None
        snapshot.version, snapshot.undo_next = receipt.last, receipt.undo_next
        snapshot.updated_at = then
        return State(snapshot, self._game)
