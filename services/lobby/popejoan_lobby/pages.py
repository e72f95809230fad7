"""The pages and their addresses. A page names its site, but no table, club or person."""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial
from html import escape
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Environment, PackageLoader, StrictUndefined

from popejoan.digest import digest
from popejoan.durations import HOUR
from popejoan.http import costs
from popejoan.http.quota import QUOTA
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.rules.match import STARTING_SCORE
from popejoan.rules.opening import SEATS, WINNING_SCORE
from popejoan_lobby.assets import Asset, static_assets
from popejoan_lobby.languages import CATALOGUES, Language, language_of, read_languages

PAGES = {
    "/": ("home", "pages/home/main.js"),
    "/rules": ("rules", "pages/rules/main.js"),
    "/t/new": ("table", "pages/table/new.js"),
    "/t/{table:[0-9a-z]+}": ("table", "pages/table/main.js"),
    "/r/{table:[0-9a-z]+}": ("replay", "pages/replay/main.js"),
    "/review/{table:[0-9a-z]+}": ("review", "pages/review/main.js"),
    "/c/new": ("new-club", "pages/club/new.js"),
    "/c/{club:[0-9a-z]+}": ("club", "pages/club/main.js"),
    "/c/{club:[0-9a-z]+}/history": ("club-history", "pages/club/history/main.js"),
    "/c/{club:[0-9a-z]+}/tv": ("television", "pages/club/television.js"),
}
_NOT_FOUND = ("not-found", "lib/top-bar.js")
# A page's path with a slash or a sentence's punctuation after it, or with its fragment escaped.
_MANGLED = re.compile(
    r"/(?P<page>rules|c/[0-9a-z]+/(?:tv|history)|(?:[trc]|review)/[0-9a-z]+|)[^0-9A-Za-z#]*(?P<fragment>#.*)?"
)
_TEMPLATES = Environment(
    loader=PackageLoader("popejoan_lobby", "web/templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_SITE = "SITE_OF_THE_REQUEST"
_TEMPLATE_CONSTANTS = {
    "seat_counts": SEATS,
    "starting_score": STARTING_SCORE,
    "winning_score": WINNING_SCORE,
    "room_hours": ROOM_LIFETIME // HOUR,
}


class Pages:
    def __init__(self, site: Callable[[web.Request], str]) -> None:
        """`site` gives the address that links start with."""
        self._site = site
        self._languages = read_languages(CATALOGUES)
        scripts = [_NOT_FOUND[1], *(script for _, script in PAGES.values())]
        self._assets = static_assets(*scripts) | {
            f"languages/{tag}.js": _script_of(each) for tag, each in self._languages.items()
        }
        self._version = digest("".join(asset.tag for asset in self._assets.values()))[:12]

    def mount(self, app: web.Application) -> None:
        for route, (name, script) in PAGES.items():
            app.router.add_get(route, self._handler_for(partial(self._render, route, name, script)))
        app.router.add_get("/static/{version}/{name:.+}", self._static)
        app.middlewares.append(self._not_found_page)

    def _render(self, path: str, name: str, script: str, language: Language) -> str:
        root = _way_to_root(path)
        return _TEMPLATES.get_template(f"{name}.html").render(
            _TEMPLATE_CONSTANTS,
            page=name,
            root=root,
            static=f"{root}/static/{self._version}",
            # The programs that preview a link need its picture's whole address.
            absolute_static=f"{_SITE}/static/{self._version}",
            script=script,
            language=language,
            languages=self._languages.values(),
            t=partial(language.html, **_TEMPLATE_CONSTANTS),
        )

    def _handler_for(self, render: Callable[[Language], str]) -> Handler:
        rendered = cache(render)

        async def serve(request: web.Request) -> web.Response:
            request[QUOTA].requests.charge(costs.PAGE)
            html = rendered(language_of(request, self._languages))
            return _at_site(html, self._site(request)).response(request)

        return serve

    @web.middleware
    async def _not_found_page(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Mend a mangled link. For any other, a browser gets a page, and other clients JSON."""
        try:
            return await handler(request)
        except web.HTTPNotFound:
            if mended := _mended(request):
                return web.Response(status=302, headers={"Location": mended})
            wants_a_page = "text/html" in request.headers.get("Accept", "")
            if request.path.startswith("/api/") or not wants_a_page:
                raise
            request[QUOTA].requests.charge(costs.PAGE)
            language = language_of(request, self._languages)
            html = self._render(request.rel_url.raw_path, *_NOT_FOUND, language)
            return _at_site(html, self._site(request)).not_found()

    async def _static(self, request: web.Request) -> web.Response:
        asset = self._assets.get(request.match_info["name"])
        if asset is None:
            raise web.HTTPNotFound
        # During an upgrade, a page of another version may ask. Serve our file, but uncached.
        return asset.response(request, immutable=request.match_info["version"] == self._version)


def _way_to_root(path: str) -> str:
    """Links are relative, so that the site works under any path prefix."""
    return "/".join([".."] * (path.count("/") - 1)) or "."


def _mended(request: web.Request) -> str | None:
    url = request.rel_url
    link = _MANGLED.fullmatch(url.path)
    if not link:
        return None
    query = f"?{url.raw_query_string}" if url.raw_query_string else ""
    fragment = quote(link["fragment"] or "", safe="#=&")
    return f"{_way_to_root(url.raw_path)}/{link['page']}{query}{fragment}"


@cache
def _script_of(language: Language) -> Asset:
    return Asset(language.script, ".js")


@lru_cache(maxsize=128)
def _at_site(html: str, site: str) -> Asset:
    return Asset(html.replace(_SITE, escape(site)), ".html")
