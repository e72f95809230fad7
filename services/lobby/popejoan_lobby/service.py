"""The lobby service: its routes."""

import io
from collections.abc import Collection
from dataclasses import dataclass
from typing import TypeVar

import msgspec
import segno
from aiohttp import web
from yarl import URL

from popejoan.clock import Clock
from popejoan.rules import GAMES, Refusal
from popejoan.store import Store
from popejoan.web import PRIVATE_HEADERS, is_local, json_response, parse
from popejoan_lobby.allowance import Allowance
from popejoan_lobby.pages import mount_pages
from popejoan_lobby.requests import NewComputerTable, NewQRCode, NewRoom
from popejoan_lobby.tables import Tables

T = TypeVar("T")


@dataclass(frozen=True)
class LobbySettings:
    levels: Collection[str]
    rooms_per_minute: int
    public_url: str | None = None
    network_address: str | None = None
    """Stands in for `localhost` in links, which would lead each guest to their own phone."""


class LobbyService:
    def __init__(self, store: Store, clock: Clock, settings: LobbySettings) -> None:
        self._settings = settings
        self._tables = Tables(store, clock, settings.levels)
        self._allowance = Allowance(settings.rooms_per_minute, clock)

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/lobby", self._describe)
        app.router.add_post("/api/rooms", self._open_room)
        app.router.add_post("/api/computer-tables", self._open_computer_table)
        app.router.add_post("/api/qr", _draw_qr_code)
        mount_pages(app)

    async def _describe(self, request: web.Request) -> web.Response:
        """What the pages need to know of this host and its games, so that they hold no rules."""
        site = self._site(request)
        games = {
            name: {"title": game.title, "ranks": game.ranks, "pots": game.pots}
            for name, game in GAMES.items()
        }
        return json_response(
            {
                "games": games,
                "levels": list(self._settings.levels),
                "site": site,
                "loopback_only": is_local(URL(site).host),
            }
        )

    async def _open_room(self, request: web.Request) -> web.Response:
        new = await _body(request, NewRoom)
        self._allowance.spend(request.remote or "")
        return json_response(await self._tables.open_room(new, self._site(request)), 201)

    async def _open_computer_table(self, request: web.Request) -> web.Response:
        new = await _body(request, NewComputerTable)
        self._allowance.spend(request.remote or "")
        return json_response(await self._tables.open_computer_table(new, self._site(request)), 201)

    def _site(self, request: web.Request) -> str:
        """What links start with."""
        if self._settings.public_url:
            return self._settings.public_url
        try:
            origin = request.url.origin()
        except ValueError:
            raise Refusal("bad_request", "The Host header is not an address.") from None
        if self._settings.network_address and is_local(origin.host):
            origin = origin.with_host(self._settings.network_address)
        return str(origin)


async def _draw_qr_code(request: web.Request) -> web.Response:
    """By POST, because an invite in a URL would end up in a proxy's log."""
    text = (await _body(request, NewQRCode)).text
    image = io.BytesIO()
    segno.make_qr(text, error="L").save(image, kind="svg", light="#fff", omitsize=True)
    return web.Response(
        body=image.getvalue(), content_type="image/svg+xml", headers=PRIVATE_HEADERS
    )


async def _body(request: web.Request, shape: type[T]) -> T:
    return parse(msgspec.json.Decoder(shape), await request.read(), "bad_request")
