"""The ASGI application: what every request passes through."""

from collections.abc import Sequence

from starlette.types import ASGIApp, Receive, Scope, Send

from rulekeeper.transport.rest.cors import Cors
from rulekeeper.transport.rest.endpoint import Endpoint
from rulekeeper.transport.rest.exchange import Exchange
from rulekeeper.transport.rest.refusals import refuse


class Gate:
    def __init__(self, endpoints: Sequence[Endpoint], router: ASGIApp, cors: Cors) -> None:
        # The hot path: these are found without the router, which is slow beside a roll.
        self._literal_posts = {
            path: endpoint
            for endpoint in endpoints
            for path in endpoint.method.paths
            if endpoint.method.http_method == "POST" and "{" not in path
        }
        self._router = router
        self._cors = cors

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        exchange = Exchange(scope, receive, send)
        self._cors.add_headers(exchange)
        method = scope["method"]
        try:
            if method == "POST" and (endpoint := self._literal_posts.get(scope["path"])):
                await endpoint.answer(exchange)
            elif method == "OPTIONS" and b"access-control-request-method" in exchange.headers:
                await self._cors.answer_preflight(exchange)
            else:
                scope["exchange"] = exchange
                await self._router(scope, receive, exchange.send)
        except Exception as error:
            await refuse(exchange, error)
