"""Serves the table page at `/` and its files under `/table/`. They hold no secret."""

from hashlib import sha256
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

import rulekeeper
from rulekeeper.errors import NotFound, quote

_FOLDER = Path(rulekeeper.__file__).parent / "web"
_CLIENT = "rulekeeper.js"
# Not left to `mimetypes`, which on Windows may call a module plain text.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
}


def table_page_routes() -> list[Route]:
    files = _files()

    def serve(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in files:
            raise NotFound(f"the table page has no file {quote(name)}", reason="UNKNOWN_ROUTE")
        body = files[name].read_bytes()
        headers = _HEADERS | {"etag": f'"{sha256(body).hexdigest()[:32]}"'}
        if request.headers.get("if-none-match") == headers["etag"]:
            return Response(status_code=304, headers=headers)
        return Response(body, headers=headers, media_type=_TYPES[files[name].suffix])

    return [Route("/", serve), Route("/table/{name:path}", serve)]


def _files() -> dict[str, Path]:
    files = {
        path.relative_to(_FOLDER).as_posix(): path
        for path in _FOLDER.rglob("*")
        if path.suffix in _TYPES
    }
    # The wheel carries the JavaScript client. A checkout has it in its own folder.
    files.setdefault(_CLIENT, _FOLDER.parents[2] / "clients" / "js" / _CLIENT)
    return files
