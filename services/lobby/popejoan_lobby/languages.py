"""The pages' languages: one Fluent catalogue each, and the choice between them for a request."""

import re
from collections.abc import Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any, cast

import orjson
from aiohttp import web
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentType
from markupsafe import Markup, escape

CATALOGUES = Path(__file__).resolve().parent / "web" / "languages"
ENGLISH = "en-GB"
COOKIE = "popejoan.language"

_COMMENT = re.compile(r"^#.*\n", re.MULTILINE)
_ENTRY_START = re.compile(r"^(?=[\w-]+ *=)", re.MULTILINE)
_OWN_NAME = re.compile(r"^language-name *= *(.+)$", re.MULTILINE)
_ACCEPTED = re.compile(r"([a-z][a-z0-9-]*) *(?:; *q=([01](?:\.[0-9]*)?))?")
_LONGEST_HEADER = 200


class Language:
    """Messages that start with `html-` are the templates', and the others are the scripts'."""

    def __init__(self, file: Path) -> None:
        self.tag = file.stem
        source = _COMMENT.sub("", file.read_text("utf-8"))
        self._entries = _ENTRY_START.split(source)
        self.name: str = _OWN_NAME.findall(source)[0]

    @property
    def script(self) -> str:
        """What a page loads, for `model/wording/catalogue.js` to read."""
        source = "".join(entry for entry in self._entries if not entry.startswith("html-"))
        catalogue = orjson.dumps({"locale": self.tag, "source": source}).decode()
        return f"globalThis.catalogue = {catalogue};"

    def html(self, message: str, /, **parameters: object) -> Markup:
        """A catalogue is trusted, as a template is, so its tags pass. A parameter is escaped."""
        safe = {
            name: str(escape(value)) if isinstance(value, str) else value
            for name, value in parameters.items()
        }
        pattern: Any = self._bundle.get_message(message).value
        text, errors = self._bundle.format_pattern(pattern, safe)
        if errors:
            raise errors[0]
        return Markup(text)

    @cached_property
    def _bundle(self) -> FluentBundle:
        """Parsing is slow, so it waits for a reader, and leaves out the scripts' messages."""
        bundle = FluentBundle([self.tag], use_isolating=False, functions={"CHIP": _chip})
        own = (entry for entry in self._entries if entry.startswith(("html-", "-")))
        bundle.add_resource(FluentResource("".join(own)))
        return bundle


@cache
def read_languages(folder: Path) -> Mapping[str, Language]:
    return {file.stem: Language(file) for file in sorted(folder.glob("*.ftl"))}


def language_of(request: web.Request, languages: Mapping[str, Language]) -> Language:
    """The one chosen with the switch, or else the browser's favourite, or else English."""
    if chosen := languages.get(request.cookies.get(COOKIE, "")):
        return chosen
    header = request.headers.get("Accept-Language", "")[:_LONGEST_HEADER].lower()
    weights = [(float(weight or 1), tag) for tag, weight in _ACCEPTED.findall(header)]
    by_tag = {tag.lower().partition("-")[0]: each for tag, each in languages.items()}
    by_tag |= {tag.lower(): each for tag, each in languages.items()}
    for weight, tag in sorted(weights, key=lambda pair: -pair[0]):
        if weight and (found := by_tag.get(tag) or by_tag.get(tag.partition("-")[0])):
            return found
    return languages[ENGLISH]


def _chip(card: str) -> FluentType:
    """The rules' script draws the card here."""
    return cast(FluentType, f'<span data-chip="{card}"></span>')  # Its types leave out `str`.
