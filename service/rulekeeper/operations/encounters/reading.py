"""Reads an encounter, its history and its seats."""

from rulekeeper.api import encounter as api
from rulekeeper.encounters.stored import read_record
from rulekeeper.encounters.views import encounter_view, event_view
from rulekeeper.operations.encounters.shelf import PAGE, Shelf
from rulekeeper.operations.operation import Call

# A page stays well under the 4 MiB that a gRPC client accepts by default.
_PAGE_BYTES = 2 * 1024 * 1024


class Reading:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def get(self, request: api.GetEncounterRequest, call: Call) -> api.Encounter:
        return encounter_view(*await self._shelf.open(request.id, call))

    async def list_seats(self, request: api.ListSeatsRequest, call: Call) -> api.ListSeatsResponse:
        state = await self._shelf.open_as_gm(request.id, call)
        return api.ListSeatsResponse(seats=state.snapshot.seats)

    async def list_events(
        self, request: api.ListEventsRequest, call: Call
    ) -> api.ListEventsResponse:
        state, seat = await self._shelf.open(request.id, call)
        after, version = int(request.page_token or request.after), state.snapshot.version
        last = min(after + (request.page_size or PAGE), version)
        events, size = [], 0
        async for page in self._shelf.encoded_pages(request.id, after, last):
            for encoded in page:
                if size < _PAGE_BYTES:
                    events.append(event_view(read_record(encoded), seat, state.game.key))
                    size += len(encoded)
        reached = after + len(events)
        return api.ListEventsResponse(
            events=events, next_page_token=str(reached) if reached < version else ""
        )
