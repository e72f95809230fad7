"""The files of the pages: read, joined, trimmed and compressed once, at start-up."""

import gzip
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web

from popejoan_lobby.scripts import joined_scripts

STATIC = Path(__file__).resolve().parent / "web" / "static"

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".png": "image/png",
    ".jpg": "image/jpeg",
}
_PICTURES = (".png", ".jpg")
_HEADERS = {"X-Content-Type-Options": "nosniff", "Vary": "Accept-Encoding"}
_DOCUMENT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    # A table's address lets anyone watch it.
    "Referrer-Policy": "no-referrer",
}
_STYLE_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
# Indentation, and comments that have their lines to themselves, are a quarter of what is sent.
# This reads no further into a line, so it is safe while no string runs over several.
_FOR_READERS = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)?\n|^ +", re.MULTILINE)


class Asset:
    def __init__(self, body: str | bytes, suffix: str, *, compression: int = 9) -> None:
        self._plain = body.encode() if isinstance(body, str) else body
        self._zipped = None if suffix in _PICTURES else gzip.compress(self._plain, compression)
        self.tag = sha256(self._plain).hexdigest()[:16]
        self._headers = _HEADERS | {
            "Content-Type": _TYPES[suffix],
            "ETag": f'W/"{self.tag}"',
        }
        if suffix in (".html", ".svg"):
            self._headers |= _DOCUMENT_HEADERS
        if suffix == ".html":
            self._headers["Vary"] += ", Accept-Language, Cookie"

    def response(self, request: web.Request, *, immutable: bool = False) -> web.Response:
        """`immutable` is for a URL whose content never changes."""
        caching = "max-age=31536000, immutable" if immutable else "no-cache"
        headers = self._headers | {"Cache-Control": caching}
        if any(tag.value == self.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if self._zipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._zipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._plain, headers=headers)

    def not_found(self) -> web.Response:
        return web.Response(status=404, body=self._plain, headers=self._headers)


@cache
def static_assets(*page_scripts: str) -> dict[str, Asset]:
    """The images, the manifest and the service worker, and a sheet and a script for each page."""
    patterns = ["**/*.svg", "**/*.png", "**/*.jpg", "*.webmanifest", "style/pages/*.css"]
    patterns.append("lib/notification-worker.js")
    files = sorted(file for pattern in patterns for file in STATIC.glob(pattern))
    modules = {_name(file): _trimmed(file.read_text("utf-8")) for file in STATIC.rglob("*.js")}
    scripts = joined_scripts(modules, page_scripts)
    return {_name(file): Asset(_as_sent(file), file.suffix) for file in files} | {
        name: Asset(text, ".js") for name, text in scripts.items()
    }


def _as_sent(file: Path) -> str | bytes:
    return file.read_bytes() if file.suffix in _PICTURES else _trimmed(_inlined(file))


def _inlined(file: Path) -> str:
    return _STYLE_IMPORT.sub(lambda line: _inlined(file.parent / line[1]), file.read_text("utf-8"))


def _trimmed(source: str) -> str:
    return _FOR_READERS.sub("", source)


def _name(file: Path) -> str:
    return file.relative_to(STATIC).as_posix()
