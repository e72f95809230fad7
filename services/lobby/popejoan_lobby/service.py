"""The lobby service: its routes."""

import asyncio
import io
from collections.abc import Mapping
from dataclasses import dataclass

import segno
from aiohttp import web
from yarl import URL

from popejoan.http.bodies import PRIVATE_HEADERS, json_response
from popejoan.http.client_address import is_local
from popejoan.http.quota import QUOTA, QUOTAS
from popejoan.log.lifetimes import ROOM_LIFETIME
from popejoan.rules import GAMES, Refusal
from popejoan.rules.match import STARTING_SCORE
from popejoan.runtime.clock import Clock
from popejoan.runtime.periodic import Periodic
from popejoan.store import Store
from popejoan_lobby.answers import GameJson, Lobby
from popejoan_lobby.audits import Auditor
from popejoan_lobby.clubs.service import ClubService
from popejoan_lobby.pages import Pages
from popejoan_lobby.public_key import PublicKey
from popejoan_lobby.requests import NewComputerTable, NewQRCode, NewRoom, body_of, read
from popejoan_lobby.tables import OnOpened, Tables

_QR_CODE_BYTES = 300
_QR_CODE_BYTE_COST = 80e-6


@dataclass(frozen=True)
class LobbySettings:
    levels: Mapping[str, str]
    """Each with a line about it."""
    public_url: str | None = None
    network_address: str | None = None
    """Replaces `localhost` in links, where it would mean each guest's own phone."""
    source: str | None = None
    """What `pip install` takes to get this host's popejoan."""


class LobbyService:
    def __init__(
        self, store: Store, clock: Clock, settings: LobbySettings, on_opened: OnOpened
    ) -> None:
        self._settings = settings
        self._clock = clock
        self._auditor = Auditor()
        self.periodic = Periodic(clock)
        self.public_key = PublicKey(store, self.periodic)
        self._tables = Tables(store, clock, settings.levels, on_opened)
        self.clubs = ClubService(store, clock, self.periodic, settings.levels, self._site)

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/lobby", self._describe)
        app.router.add_post("/api/rooms", self._open_room)
        app.router.add_post("/api/computer-tables", self._open_computer_table)
        app.router.add_post("/api/audits", self._audit)
        app.router.add_post("/api/qr", self._qr_code)
        app.cleanup_ctx.append(self.periodic.running)
        self.clubs.mount(app)
        Pages().mount(app)

    async def _describe(self, request: web.Request) -> web.Response:
        """What the pages need to know of this host and its games, so that they guess nothing."""
        site = self._site(request)
        games = {
            name: GameJson(
                title=game.title,
                summary=game.summary,
                options=game.options,
                ranks=game.ranks,
                pots=game.pots,
            )
            for name, game in GAMES.items()
        }
        lobby: Lobby = {
            "games": games,
            "levels": self._settings.levels,
            "starting_score": STARTING_SCORE,
            "room_lasts": ROOM_LIFETIME,
            "site": site,
            "loopback_only": is_local(URL(site).host),
            "public_key": await self.public_key.get(),
            "source": self._settings.source,
        }
        return json_response(lobby)

    async def _open_room(self, request: web.Request) -> web.Response:
        new, options = read(await body_of(request), NewRoom)
        request[QUOTA].openings.spend(self._clock.elapsed())
        return json_response(await self._tables.open_room(new, options, self._site(request)), 201)

    async def _open_computer_table(self, request: web.Request) -> web.Response:
        new, options = read(await body_of(request), NewComputerTable)
        request[QUOTA].openings.spend(self._clock.elapsed())
        opened = await self._tables.open_computer_table(new, options, self._site(request))
        return json_response(opened, 201)

    async def _audit(self, request: web.Request) -> web.StreamResponse:
        request[QUOTA].audits.spend(self._clock.elapsed())
        return await self._auditor.answer(request)

    async def _qr_code(self, request: web.Request) -> web.Response:
        """By POST, because an invite in a URL would end up in a proxy's log."""
        text = read(await body_of(request), NewQRCode)[0].text
        request[QUOTA].qr_codes.spend(self._clock.elapsed())
        if len(text.encode()) > _QR_CODE_BYTES:
            raise Refusal(
                "qr_text_too_long", f"The text may be up to {_QR_CODE_BYTES} bytes of UTF-8."
            )
        async with request[QUOTA].jobs.turn(len(text.encode()) * _QR_CODE_BYTE_COST):
            image = await asyncio.to_thread(_draw_qr_code, text)
        return web.Response(body=image, content_type="image/svg+xml", headers=PRIVATE_HEADERS)

    def _site(self, request: web.Request) -> str:
        """What links start with."""
        if self._settings.public_url:
            return self._settings.public_url
        try:
            origin = request.url.origin().with_scheme(request.app[QUOTAS].addresses.scheme(request))
            local = is_local(origin.host)
        except ValueError:
            raise Refusal("bad_host_header") from None
        if self._settings.network_address and local:
            origin = origin.with_host(self._settings.network_address)
        return str(origin)


def _draw_qr_code(text: str) -> bytes:
    image = io.BytesIO()
    segno.make_qr(text, error="L").save(image, kind="svg", light="#fff", omitsize=True)
    return image.getvalue()
