"""One thing that a caller can ask for, whatever the transport."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from rulekeeper.api.methods import Method
from rulekeeper.text import Locale, choose_locale


class Call(Struct):
    """What a transport knows of a call besides its request."""

    locale: Locale = "en"
    """From Accept-Language."""
    credential: str = ""
    """The bearer token."""
    loopback: bool = False
    """The caller is on this machine."""

    def locale_for(self, request: Any) -> Locale:
        asked = getattr(request, "locale", "")
        return choose_locale(asked) if asked else self.locale


Reply = Struct | Awaitable[Struct] | Awaitable[AsyncGenerator[Struct, None]]
Handler = Callable[[Any, Call], Reply]
"""Returns the reply, or an awaitable of it.

A stream's handler is awaited first, so that a refusal comes before any header is sent; it then
gives the generator of replies.
"""


@dataclass(frozen=True, slots=True)
class Operation:
    method: Method
    handler: Handler
