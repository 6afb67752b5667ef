"""What both transports say when a call fails."""

import logging
from typing import Any

from msgspec import Struct

from rulekeeper.errors import Internal, Refusal, TooLarge
from rulekeeper.limits import MAX_REQUEST_BYTES
from rulekeeper.text import Locale

DOMAIN = "rulekeeper"
TYPE_PREFIX = "type.googleapis.com/"

_log = logging.getLogger(__name__)


def as_refusal(error: Exception) -> Refusal:
    """Anything but a refusal is our fault: the log gets the cause, and the caller does not."""
    if isinstance(error, Refusal):
        return error
    _log.error("A call failed unexpectedly", exc_info=error)
    return Internal("the server failed; its log has the cause")


def too_large() -> TooLarge:
    problem = f"the request is too large; the limit is {MAX_REQUEST_BYTES // 1024} KiB"
    return TooLarge(problem, reason="REQUEST_TOO_LARGE")


def standard_details(refusal: Refusal, locale: Locale) -> dict[str, dict[str, Any]]:
    """The `google.rpc` details of a refusal, as JSON, by the name of their type."""
    metadata = {"field": refusal.field} if refusal.field else {}
    details: dict[str, dict[str, Any]] = {
        "google.rpc.ErrorInfo": {"reason": refusal.reason, "domain": DOMAIN, "metadata": metadata}
    }
    if refusal.field:
        violation = {
            "field": refusal.field,
            "description": refusal.message(locale).removeprefix(f"{refusal.field}: "),
            "reason": refusal.reason,
        }
        details["google.rpc.BadRequest"] = {"fieldViolations": [violation]}
    if refusal.retry_after is not None:
        seconds = f"{refusal.retry_after:.3f}".removesuffix(".000")
        details["google.rpc.RetryInfo"] = {"retryDelay": f"{seconds}s"}
    return details


def type_name(message: type[Struct]) -> str:
    """A struct's full name in the schema."""
    return f"rulekeeper.{message.__module__.rpartition('.')[2]}.v1.{message.__name__}"
