"""How each stream goes on after a break, for the sync and the async client alike."""

from typing import Any, Generic

from google.protobuf.message import Message

from rulekeeper_client._attempts import Attempts
from rulekeeper_client._calls import Reply
from rulekeeper_client._link import LONG_TIMEOUT, Link
from rulekeeper_client._services import ENCOUNTERS
from rulekeeper_client.errors import RulekeeperError, Unavailable
from rulekeeper_client.generated import encounter as api


class Stream(Generic[Reply]):
    """It is started again only if it broke before its first reply."""

    def __init__(
        self, link: Link, name: str, request: Message, reply: type[Reply], attempts: Attempts
    ) -> None:
        self._link = link
        self._path = ENCOUNTERS + name
        self._request: Any = request
        self._reply = reply
        self._attempts = attempts
        self._begun = self._ended = False

    def goes_on(self) -> bool:
        return not self._ended

    def start(self) -> Any:
        link = self._link
        return link.start("unary_stream", self._path, self._request, self._reply, self._attempts)

    def note(self, reply: Reply) -> Reply:
        self._begun = True
        return reply

    def pause_after(self, error: RulekeeperError | None) -> float:
        if error is None:
            self._ended = True
            return 0
        if self._begun:
            raise error from None
        return self._attempts.pause_after(error)


class Forecast(Stream[api.ForecastResponse]):
    def __init__(self, link: Link, encounter_id: str, runs: int | None, seed: str | None) -> None:
        request = api.ForecastRequest(id=encounter_id, runs=runs, seed=seed)
        attempts = link.attempts(LONG_TIMEOUT)
        super().__init__(link, "Forecast", request, api.ForecastResponse, attempts)


class Export(Stream[api.ExportEncounterResponse]):
    def __init__(self, link: Link, encounter_id: str) -> None:
        request = api.ExportEncounterRequest(id=encounter_id)
        attempts = link.attempts(LONG_TIMEOUT)
        super().__init__(link, "ExportEncounter", request, api.ExportEncounterResponse, attempts)


class Watch(Stream[api.Event]):
    """It is started again from its last event, until the client is closed."""

    def __init__(self, link: Link, encounter_id: str, after: int) -> None:
        request = api.WatchRequest(id=encounter_id, after=after)
        super().__init__(link, "Watch", request, api.Event, link.endless_attempts())

    def goes_on(self) -> bool:
        return not self._link.closed.is_set()

    def note(self, reply: api.Event) -> api.Event:
        self._request.after = reply.sequence
        self._attempts.succeeded()
        return reply

    def pause_after(self, error: RulekeeperError | None) -> float:
        if not self.goes_on():
            return 0
        return self._attempts.pause_after(error or Unavailable("the stream ended", "UNREACHABLE"))
