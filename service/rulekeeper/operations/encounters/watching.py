"""Streams an encounter's events. A watcher holds a cursor, never a queue that could grow."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager

from msgspec import structs

from rulekeeper.api import encounter as api
from rulekeeper.encounters.state import State
from rulekeeper.encounters.stored import Record
from rulekeeper.encounters.views import encounter_view, event_view
from rulekeeper.errors import InvalidArgument, Refusal, Unavailable
from rulekeeper.operations.access import Caller
from rulekeeper.operations.encounters.shelf import Shelf
from rulekeeper.operations.operation import Call

_BATCH = 50


class _Feed:
    """Follows one encounter for all of this process's watchers."""

    def __init__(self, shelf: Shelf, state: State) -> None:
        self.state = state
        self.watchers = 0
        self.failure: Exception | None = None
        self.moved = asyncio.Event()
        self._shelf = shelf
        self._latest: list[Record] = []
        self._task = asyncio.create_task(self._follow())

    def stop(self) -> None:
        self._task.cancel()

    async def records_after(self, cursor: int, state: State) -> list[Record]:
        last = min(cursor + _BATCH, state.snapshot.version)
        if self._latest and (first := self._latest[0].event.sequence) <= cursor + 1:
            return self._latest[cursor + 1 - first : last + 1 - first]
        return await self._shelf.records(state.snapshot.id, cursor, last)

    async def _follow(self) -> None:
        try:
            async with self._shelf.store.changes(self.state.snapshot.id) as changed:
                while True:
                    await changed()
                    await self._catch_up()
        except Exception as failure:  # Each watcher raises it in turn.
            self.failure = failure
            self.moved.set()

    async def _catch_up(self) -> None:
        known = self.state.snapshot
        state = (await self._shelf.load(known.id)).state
        version = state.snapshot.version
        if version < known.version or state.snapshot.nonce != known.nonce:
            problem = "the store lost this encounter's latest events; get the encounter again"
            raise Unavailable(problem, reason="HISTORY_LOST")
        if version > known.version:
            latest = await self._shelf.records(
                known.id, max(known.version, version - _BATCH), version
            )
            moved, self.moved = self.moved, asyncio.Event()
            self.state, self._latest = state, latest
            moved.set()


class Watching:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._feeds: dict[str, _Feed] = {}

    async def watch(self, request: api.WatchRequest, call: Call) -> AsyncGenerator[api.Event, None]:
        state, _ = await self._shelf.open(request.id, call)
        if request.after > state.snapshot.version:
            problem = f"is {request.after}, but the last event is {state.snapshot.version}"
            raise InvalidArgument(problem, field="after", reason="BEYOND_HISTORY")
        return self._events(state, self._shelf.access.identify(call), request.after)

    async def _events(
        self, opened: State, caller: Caller, cursor: int
    ) -> AsyncGenerator[api.Event, None]:
        async with self._feed(opened) as feed:
            # A feed that others started may not have seen this caller's seat yet.
            least_version = opened.snapshot.version
            del opened
            while True:
                if feed.failure:
                    raise _own_copy(feed.failure)
                state = feed.state
                if state.snapshot.version < max(cursor + 1, least_version):
                    await feed.moved.wait()
                    continue
                seat = caller.seat_in(state.snapshot)
                for record in await feed.records_after(cursor, state):
                    cursor = record.event.sequence
                    yield _live_view(record, state, seat)

    @asynccontextmanager
    async def _feed(self, state: State) -> AsyncIterator[_Feed]:
        key = f"{state.snapshot.id} {state.snapshot.nonce}"
        feed = self._feeds.get(key)
        if feed is None or feed.failure:
            feed = self._feeds[key] = _Feed(self._shelf, state)
        feed.watchers += 1
        try:
            yield feed
        finally:
            feed.watchers -= 1
            if not feed.watchers:
                feed.stop()
                if self._feeds.get(key) is feed:
                    del self._feeds[key]


def _live_view(record: Record, state: State, seat: api.Seat) -> api.Event:
    event = event_view(record, seat, state.game.key)
    if event.sequence < state.snapshot.version:
        return event
    return structs.replace(event, encounter=encounter_view(state, seat))


def _own_copy(failure: Exception) -> Exception:
    if not isinstance(failure, Refusal):
        return failure
    return type(failure)(failure.problem, field=failure.field, reason=failure.reason)
