"""Serving the pages: plain files, read and compressed once."""

import gzip
from hashlib import sha256
from pathlib import Path

from aiohttp import web

FOLDER = Path(__file__).parent / "web"
PAGES = {
    "/": "home.html",
    "/rules": "rules.html",
    "/t/{table}": "table.html",
    "/r/{table}": "replay.html",
}

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    # A table's address lets anyone watch it.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
    "Vary": "Accept-Encoding",
}


def mount_pages(app: web.Application) -> None:
    for route, name in PAGES.items():
        app.router.add_get(route, _File(FOLDER / name).serve)
    for path in (FOLDER / "static").rglob("*"):
        if path.suffix in _TYPES:
            app.router.add_get(f"/{path.relative_to(FOLDER).as_posix()}", _File(path).serve)


class _File:
    def __init__(self, path: Path) -> None:
        self._plain = path.read_bytes()
        self._zipped = gzip.compress(self._plain)
        self._tag = sha256(self._plain).hexdigest()[:16]
        self._headers = _HEADERS | {
            "Content-Type": f"{_TYPES[path.suffix]}; charset=utf-8",
            "ETag": f'W/"{self._tag}"',
        }

    async def serve(self, request: web.Request) -> web.Response:
        if any(tag.value == self._tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=self._headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers = self._headers | {"Content-Encoding": "gzip"}
            return web.Response(body=self._zipped, headers=headers)
        return web.Response(body=self._plain, headers=self._headers)
