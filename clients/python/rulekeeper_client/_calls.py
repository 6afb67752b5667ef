"""Declares a call once for the sync and the async client, with its fields as keywords."""

from __future__ import annotations

import copy
import uuid
from collections.abc import Callable, Coroutine
from functools import partial
from typing import (
    TYPE_CHECKING,
    Any,
    Generic,
    ParamSpec,
    Protocol,
    Self,
    TypeVar,
    Unpack,
    overload,
)

from google.protobuf.message import Message

from rulekeeper_client._link import Settings

if TYPE_CHECKING:
    from rulekeeper_client._async import AsyncLink
    from rulekeeper_client._sync import SyncLink

AnyLink = TypeVar("AnyLink", "SyncLink", "AsyncLink")
Fields = ParamSpec("Fields")
Request = TypeVar("Request", bound=Message)
Reply = TypeVar("Reply", bound=Message)
_Given = TypeVar("_Given", contravariant=True)
_Result = TypeVar("_Result", covariant=True)


class Call(Protocol[Fields, _Given, _Result]):
    """Takes a request, or its fields as keywords."""

    @overload
    def __call__(self, request: _Given, /) -> _Result: ...
    @overload
    def __call__(self, *args: Fields.args, **fields: Fields.kwargs) -> _Result: ...


class Service(Generic[AnyLink]):
    def __init__(self, link: AnyLink) -> None:
        self._link: AnyLink = link

    def with_settings(self, **settings: Unpack[Settings]) -> Self:
        """The same on the same connections, with another token, locale, timeout or retries."""
        other = copy.copy(self)
        other._link = self._link.having(settings)
        return other

    def _complete(self, request: Any) -> None:
        """Sets the fields that every request of this service has."""


class Rpc(Generic[Fields, Request, Reply]):
    """A unary call. With `once`, sending it twice would not be the same as sending it once."""

    def __init__(
        self, path: str, request: Callable[Fields, Request], reply: type[Reply], once: bool = False
    ) -> None:
        self._path = path
        self._request: Any = request
        self._reply = reply
        self._once = once

    @overload
    def __get__(self, service: None, owner: type) -> Self: ...
    @overload
    def __get__(self, service: Service[SyncLink], owner: type) -> Call[Fields, Request, Reply]: ...
    @overload
    def __get__(
        self, service: Service[AsyncLink], owner: type
    ) -> Call[Fields, Request, Coroutine[Any, Any, Reply]]: ...
    def __get__(self, service: Service[Any] | None, owner: type) -> Any:
        return self if service is None else partial(self._call, service)

    def _call(self, service: Service[Any], given: Message | None = None, /, **fields: Any) -> Any:
        # A copy, or a message that is sent twice would keep its first request id.
        request = self._request(**fields)
        if given is not None:
            if fields or not isinstance(given, self._request):
                name = self._request.DESCRIPTOR.full_name
                raise TypeError(f"give either a {name} or its fields as keywords")
            request.CopyFrom(given)
        service._complete(request)
        request_id = None
        if "request_id" in request.DESCRIPTOR.fields_by_name:
            request_id = request.request_id = request.request_id or uuid.uuid4().hex
        attempts = service._link.attempts(once=self._once, request_id=request_id)
        return service._link.call(self._path, request, self._reply, attempts)
