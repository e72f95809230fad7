"""The lobby service: its routes."""

import asyncio
import io
from collections.abc import Mapping
from dataclasses import dataclass, field

import segno
from aiohttp import web
from yarl import URL

from popejoan.http.app import PRIVATE_HEADERS, json_response
from popejoan.http.client_address import ClientAddress, is_local
from popejoan.http.rate_limit import RateLimit
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.rules import GAMES, Refusal
from popejoan.rules.match import STARTING_SCORE
from popejoan.runtime.clock import Clock
from popejoan.store import Store
from popejoan_lobby.audits import audit_log
from popejoan_lobby.pages import Pages
from popejoan_lobby.requests import NewComputerTable, NewQRCode, NewRoom, read, read_new_table
from popejoan_lobby.tables import Tables

_GAME_FIELDS = ("title", "summary", "options", "ranks", "pots")


@dataclass(frozen=True)
class LobbySettings:
    levels: Mapping[str, str]
    """Each with a line about it."""
    rooms_per_minute: int
    public_url: str | None = None
    network_address: str | None = None
    """Replaces `localhost` in links, where it would mean each guest's own phone."""
    addresses: ClientAddress = field(default_factory=ClientAddress)


class LobbyService:
    def __init__(self, store: Store, clock: Clock, settings: LobbySettings) -> None:
        self._settings = settings
        self._tables = Tables(store, clock, settings.levels)
        self._openings = RateLimit(settings.rooms_per_minute, "open a table", clock)
        self._qr_codes = RateLimit(settings.rooms_per_minute, "ask for a QR code", clock)
        self._audits = RateLimit(settings.rooms_per_minute, "have a log audited", clock)

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/lobby", self._describe)
        app.router.add_post("/api/rooms", self._open_room)
        app.router.add_post("/api/computer-tables", self._open_computer_table)
        app.router.add_post("/api/audits", self._audit)
        app.router.add_post("/api/qr", self._qr_code)
        Pages().mount(app)

    async def _describe(self, request: web.Request) -> web.Response:
        """What the pages need to know of this host and its games, so that they guess nothing."""
        site = self._site(request)
        games = {
            name: {field: getattr(game, field) for field in _GAME_FIELDS}
            for name, game in GAMES.items()
        }
        return json_response(
            {
                "games": games,
                "levels": self._settings.levels,
                "starting_score": STARTING_SCORE,
                "room_lasts": ROOM_LIFETIME,
                "site": site,
                "loopback_only": is_local(URL(site).host),
            }
        )

    async def _open_room(self, request: web.Request) -> web.Response:
        new, options = read_new_table(await request.read(), NewRoom)
        self._openings.spend(self._settings.addresses.address(request))
        return json_response(await self._tables.open_room(new, options, self._site(request)), 201)

    async def _open_computer_table(self, request: web.Request) -> web.Response:
        new, options = read_new_table(await request.read(), NewComputerTable)
        self._openings.spend(self._settings.addresses.address(request))
        opened = await self._tables.open_computer_table(new, options, self._site(request))
        return json_response(opened, 201)

    async def _audit(self, request: web.Request) -> web.Response:
        self._audits.spend(self._settings.addresses.address(request))
        return await audit_log(request)

    async def _qr_code(self, request: web.Request) -> web.Response:
        """By POST, because an invite in a URL would end up in a proxy's log."""
        text = read(await request.read(), NewQRCode).text
        self._qr_codes.spend(self._settings.addresses.address(request))
        image = await asyncio.to_thread(_draw_qr_code, text)
        return web.Response(body=image, content_type="image/svg+xml", headers=PRIVATE_HEADERS)

    def _site(self, request: web.Request) -> str:
        """What links start with."""
        if self._settings.public_url:
            return self._settings.public_url
        try:
            origin = request.url.origin().with_scheme(self._settings.addresses.scheme(request))
            local = is_local(origin.host)
        except ValueError:
            raise Refusal("bad_request", "The Host header is not an address.") from None
        if self._settings.network_address and local:
            origin = origin.with_host(self._settings.network_address)
        return str(origin)


def _draw_qr_code(text: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(text, error="L").save(image, kind="svg", light="#fff", omitsize=True)
    return image.getvalue()
