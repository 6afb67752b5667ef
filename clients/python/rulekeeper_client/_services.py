"""What the sync and the async client have in common: every unary call."""

from typing import Any

from google.protobuf.message import Message

from rulekeeper_client._calls import AnyLink, Rpc, Service
from rulekeeper_client.generated import directory
from rulekeeper_client.generated import encounter as api
from rulekeeper_client.generated.games import Games

ENCOUNTERS = "/rulekeeper.encounter.v1.EncounterService/"
_CHUNK_BYTES = 128 * 1024


class BaseClient(Games[AnyLink]):
    list_games = Rpc(
        "/rulekeeper.directory.v1.DirectoryService/ListGames",
        directory.ListGamesRequest,
        directory.ListGamesResponse,
    )
    list_examples = Rpc(
        f"{ENCOUNTERS}ListExamples", api.ListExamplesRequest, api.ListExamplesResponse
    )
    list_encounters = Rpc(
        f"{ENCOUNTERS}ListEncounters", api.ListEncountersRequest, api.ListEncountersResponse
    )
    create_encounter = Rpc(
        f"{ENCOUNTERS}CreateEncounter", api.CreateEncounterRequest, api.CreateEncounterResponse
    )


class BaseEncounter(Service[AnyLink]):
    get = Rpc(f"{ENCOUNTERS}GetEncounter", api.GetEncounterRequest, api.Encounter)
    command = Rpc(f"{ENCOUNTERS}Command", api.CommandRequest, api.CommandResponse)
    """Applies one command, once, however often it has to be sent."""
    list_events = Rpc(f"{ENCOUNTERS}ListEvents", api.ListEventsRequest, api.ListEventsResponse)
    action_odds = Rpc(f"{ENCOUNTERS}ActionOdds", api.ActionOddsRequest, api.ActionOddsResponse)
    list_seats = Rpc(f"{ENCOUNTERS}ListSeats", api.ListSeatsRequest, api.ListSeatsResponse)
    new_gm_token = Rpc(
        f"{ENCOUNTERS}NewGmToken", api.NewGmTokenRequest, api.NewGmTokenResponse, once=True
    )
    delete = Rpc(
        f"{ENCOUNTERS}DeleteEncounter",
        api.DeleteEncounterRequest,
        api.DeleteEncounterResponse,
        once=True,
    )

    def __init__(self, link: AnyLink, encounter_id: str, token: str | None) -> None:
        self._link = link if token is None else link.having({"token": token})
        self.id = encounter_id

    def _complete(self, request: Any) -> None:
        request.id = self.id


def outgoing(request: Message | bytes) -> tuple[str, object]:
    """The shape of a call and what it sends: one message, or a file in parts."""
    if isinstance(request, Message):
        return "unary_unary", request
    starts = range(0, len(request) or 1, _CHUNK_BYTES)
    parts = (api.ImportEncounterRequest(chunk=request[at : at + _CHUNK_BYTES]) for at in starts)
    return "stream_unary", parts
