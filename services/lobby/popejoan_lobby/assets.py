"""The files of the pages: read, joined, trimmed and compressed once, at start-up."""

import gzip
import re
from functools import cache
from hashlib import sha256
from pathlib import Path

from aiohttp import web

STATIC = Path(__file__).resolve().parent / "web" / "static"

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_HEADERS = {"X-Content-Type-Options": "nosniff", "Vary": "Accept-Encoding"}
# Browsers ignore these on scripts and style sheets, where they would add a tenth to a first visit.
_DOCUMENT_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    # A table's address lets anyone watch it.
    "Referrer-Policy": "no-referrer",
}
_STYLE_IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)
_SCRIPT_IMPORT = re.compile(r'^import [^"]*"(.+)";$', re.MULTILINE)
# Indentation, and comments that have their lines to themselves, are a quarter of what is sent.
# This reads no further into a line, so it is safe while no string runs over several.
_FOR_READERS = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$|^ +", re.MULTILINE)


class Asset:
    def __init__(self, text: str, suffix: str, *, compression: int = 9) -> None:
        self._plain = text.encode()
        self._zipped = gzip.compress(self._plain, compression)
        self.tag = sha256(self._plain).hexdigest()[:16]
        self._headers = _HEADERS | {
            "Content-Type": f"{_TYPES[suffix]}; charset=utf-8",
            "ETag": f'W/"{self.tag}"',
        }
        if suffix in (".html", ".svg"):
            self._headers |= _DOCUMENT_HEADERS

    def response(self, request: web.Request, *, immutable: bool = False) -> web.Response:
        """`immutable` is for a URL whose content never changes."""
        caching = "max-age=31536000, immutable" if immutable else "no-cache"
        headers = self._headers | {"Cache-Control": caching}
        if immutable:
            del headers["ETag"]  # Nobody will ask again, and a first visit has a hundred of these.
        if any(tag.value == self.tag for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=self._zipped, headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._plain, headers=headers)

    def not_found(self) -> web.Response:
        return web.Response(status=404, body=self._plain, headers=self._headers)


@cache
def static_assets() -> dict[str, Asset]:
    """Every script and image, and one style sheet for each page."""
    files = [*STATIC.rglob("*.js"), *STATIC.rglob("*.svg"), *STATIC.glob("style/pages/*.css")]
    return {_name(file): Asset(_trimmed(_inlined(file)), file.suffix) for file in sorted(files)}


@cache
def imports_of(script: str) -> list[str]:
    """A script's direct and indirect imports, so that a browser can preload them together."""
    found = [STATIC / script]
    for file in found:
        for path in _SCRIPT_IMPORT.findall(file.read_text("utf-8")):
            if (imported := (file.parent / path).resolve()) not in found:
                found.append(imported)
    return [_name(file) for file in found[1:]]


def _inlined(file: Path) -> str:
    return _STYLE_IMPORT.sub(lambda line: _inlined(file.parent / line[1]), file.read_text("utf-8"))


def _trimmed(source: str) -> str:
    """Every line keeps its number, so an error in a browser still points into the source."""
    return _FOR_READERS.sub(lambda found: "\n" * found[0].count("\n"), source)


def _name(file: Path) -> str:
    return file.relative_to(STATIC).as_posix()
