"""A request that comes again gets its first reply, rebuilt from the history."""

from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct

from rulekeeper import schema
from rulekeeper.encounters.commands import Decided
from rulekeeper.encounters.history import Rewinder
from rulekeeper.encounters.state import State
from rulekeeper.encounters.stored import Receipt, Record
from rulekeeper.errors import InvalidArgument
from rulekeeper.operations.encounters.shelf import PAGE, Shelf


def fingerprint(request: Struct) -> str:
    meaning = _without_zeroes(schema.to_bilingual(request) | {"locale": None})
    return blake2b(msgspec.json.encode(meaning, order="sorted"), digest_size=16).hexdigest()


def receipt_for(decided: Decided, request_fingerprint: str) -> Receipt:
    snapshot = decided.state.snapshot
    return Receipt(
        fingerprint=request_fingerprint,
        first=snapshot.version - len(decided.records) + 1,
        last=snapshot.version,
        undo_next=snapshot.undo_next,
        issued_seat=decided.issued_seat,
    )


async def first_outcome(
    shelf: Shelf, state: State, receipt: Receipt, request_fingerprint: str
) -> tuple[State, list[Record]]:
    """The state just after the request was first applied, and the records that it made."""
    if receipt.fingerprint != request_fingerprint:
        problem = "was already used for another request; make a new one for each"
        raise InvalidArgument(problem, field="requestId", reason="REUSED_REQUEST_ID")
    snapshot, rewinder = state.snapshot, Rewinder(state)
    for last in range(snapshot.version, receipt.last, -PAGE):
        rewinder.take_back(await shelf.records(snapshot.id, max(last - PAGE, receipt.last), last))
    records = await shelf.records(snapshot.id, receipt.first - 1, receipt.last)
    return rewinder.state_after(receipt, records[-1]), records


def _without_zeroes(value: Any) -> Any:
    """So that a release that adds a field gives a request the fingerprint that it had."""
    if isinstance(value, list):
        return [_without_zeroes(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        key: _without_zeroes(item)
        for key, item in value.items()
        if (item or item == {}) and not (isinstance(item, str) and item.endswith("_UNSPECIFIED"))
    }
