"""Ways to reach the service that all look alike: `caller(route, body)` gives the reply as JSON."""

import asyncio
import inspect
import json

from rulekeeper import schema
from rulekeeper.errors import Refusal
from rulekeeper.operations.operation import Call
from rulekeeper.operations.table import build_operations

SECRET = "a secret that only the tests use"


class Refused(Exception):
    """A refusal, in the same shape whichever way it came."""

    def __init__(self, status, message, reason, field, details=()):
        super().__init__(f"{status}: {message}")
        self.status, self.message, self.reason, self.field = status, message, reason, field
        self.details = list(details)
        """The typed details of our own schema, as JSON."""

    def as_json(self):
        return vars(self)


class RulesCaller:
    """Calls the operations in this process, with no transport."""

    def __init__(self, secrets=(SECRET,), **options):
        operations = build_operations(secrets, **options)
        self._operations = {path: each for each in operations for path in each.method.paths}

    def __call__(self, route, body):
        """`route` is as in the schema, less "/v1/"; path parameters go in the body."""
        operation, call = self._operations[f"/v1/{route}"], Call(loopback=True)
        try:
            request = schema.decode(json.dumps(body).encode(), operation.method.request)
            call.locale = call.locale_for(request)
            reply = operation.handler(request, call)
            if inspect.iscoroutine(reply):
                reply = asyncio.run(reply)
        except Refusal as refusal:
            details = [json.loads(schema.encode(each, "en")) for each in refusal.details]
            message = refusal.message(call.locale)
            raise Refused(refusal.status, message, refusal.reason, refusal.field, details) from None
        return json.loads(schema.encode(reply, call.locale))
