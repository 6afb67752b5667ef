"""Merges a URL's path and query parameters into a request."""

from typing import Any
from urllib.parse import parse_qsl

from msgspec import Struct, inspect

from rulekeeper import schema
from rulekeeper.api.methods import Method
from rulekeeper.errors import InvalidArgument, quote
from rulekeeper.transport.rest.exchange import Exchange


class Parameters:
    def __init__(self, method: Method) -> None:
        described = inspect.type_info(method.request)
        assert isinstance(described, inspect.StructType)
        self._method = method
        self._json_names = {field.name: field.encode_name for field in described.fields}
        self._lists = {
            field.encode_name
            for field in described.fields
            if isinstance(field.type, inspect.ListType)
        }

    def merge(self, exchange: Exchange, body: Any) -> Struct:
        """The request that the URL and the parsed body make together."""
        if isinstance(body, dict):
            for name, value in self._read(exchange):
                self._add(body, self._json_names.get(name, name), value)
            last_seen = exchange.headers.get(b"last-event-id")
            if last_seen and self._method.streams and "after" in self._json_names:
                body["after"] = last_seen.decode("latin-1")
        return schema.convert(body, self._method.request)

    def _read(self, exchange: Exchange) -> list[tuple[str, str]]:
        query = exchange.scope["query_string"].decode(errors="replace")
        pairs = list(exchange.scope.get("path_params", {}).items())
        for name, value in parse_qsl(query, keep_blank_values=True):
            # An EventSource or a download link cannot send a header.
            if name == "access_token" and self._method.streams:
                exchange.call.credential = exchange.call.credential or value
            else:
                pairs.append((name, value))
        return pairs

    def _add(self, fields: dict[str, Any], name: str, value: str) -> None:
        given = fields.get(name)
        if name in self._lists and isinstance(given, list | None):
            fields[name] = [*(given or ()), value]
        elif given is None or name not in self._json_names.values():
            fields[name] = value
        elif given != value:
            problem = f"is given twice, as {quote(given)} and {quote(value)}"
            raise InvalidArgument(problem, field=name, reason="CONFLICTING_FIELDS")
