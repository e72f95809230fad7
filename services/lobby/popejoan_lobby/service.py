"""The lobby service: its routes."""

import asyncio
import io
from collections.abc import Mapping
from dataclasses import dataclass, field

import segno
from aiohttp import web
from yarl import URL

from popejoan.http import costs
from popejoan.http.bodies import PRIVATE_HEADERS
from popejoan.http.client_address import is_local
from popejoan.http.quota import QUOTA, QUOTAS
from popejoan.http.routes import mount
from popejoan.log.lifetimes import COMPUTER_TABLE_LIFETIME, ROOM_LIFETIME
from popejoan.protocol import routes
from popejoan.protocol.host import GameJson, Lobby, NewQRCode
from popejoan.refusals import Refusal
from popejoan.rules import GAMES
from popejoan.rules.match import STARTING_SCORE
from popejoan.runtime.clock import Clock
from popejoan.runtime.periodic import Periodic
from popejoan.store import Store
from popejoan_lobby.audits import Auditor
from popejoan_lobby.clubs.following import ResultFollower
from popejoan_lobby.clubs.live import ClubRegistry
from popejoan_lobby.clubs.routes import ClubRoutes
from popejoan_lobby.pages import Pages
from popejoan_lobby.password import PasswordCheck
from popejoan_lobby.public_key import PublicKey
from popejoan_lobby.tables import OnOpened, Tables

_QR_CODE_BYTES = 300


@dataclass(frozen=True)
class LobbySettings:
    levels: Mapping[str, str]
    """The computers' levels, each with a line about it."""
    public_url: str | None = None
    network_address: str | None = None
    """Replaces `localhost` in links, where it would mean each guest's own phone."""
    source: str | None = None
    """What `pip install` takes to get this host's popejoan."""
    password: str | None = field(default=None, repr=False)


class LobbyService:
    def __init__(
        self, store: Store, clock: Clock, settings: LobbySettings, on_opened: OnOpened
    ) -> None:
        self._settings = settings
        self._clock = clock
        self.periodic = Periodic(clock)
        self.public_key = PublicKey(store, self.periodic)
        self._tables = Tables(store, clock, settings.levels, self._site, on_opened)
        clubs = ClubRegistry(store, clock)
        self._clubs = ClubRoutes(clubs, settings.levels, self._site)
        ResultFollower(clubs, self.periodic)

    def mount(self, app: web.Application) -> None:
        mount(app, routes.Host.LOBBY, self._describe)
        mount(app, routes.Host.QR_CODE, self._qr_code)
        mount(app, routes.Tables.OPEN_ROOM, self._tables.open_room)
        mount(app, routes.Tables.OPEN_COMPUTER_TABLE, self._tables.open_computer_table)
        mount(app, routes.Records.AUDIT, Auditor(self._clock).answer)
        app.cleanup_ctx.append(self.periodic.running)
        self._clubs.mount(app)
        PasswordCheck(self._settings.password, self.public_key, self._clock).mount(app)
        Pages(self._site).mount(app)

    async def _describe(self, request: web.Request) -> Lobby:
        """What the pages need to know of this host and its games, so that they guess nothing."""
        site, key = self._site(request), await self.public_key.host_key()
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
        return {
            "games": games,
            "levels": self._settings.levels,
            "starting_score": STARTING_SCORE,
            "room_lasts": ROOM_LIFETIME,
            "computer_table_lasts": COMPUTER_TABLE_LIFETIME,
            "site": site,
            "loopback_only": is_local(URL(site).host),
            "public_key": key.public_key if key else None,
            "source": self._settings.source,
        }

    async def _qr_code(self, request: web.Request, new: NewQRCode) -> web.Response:
        """This is a POST because an invite in a URL would end up in a proxy's log."""
        request[QUOTA].qr_codes.spend(self._clock.elapsed())
        size = len(new.text.encode())
        if size > _QR_CODE_BYTES:
            message = f"The text may be up to {_QR_CODE_BYTES} bytes of UTF-8."
            raise Refusal("qr_text_too_long", message)
        async with request[QUOTA].jobs.turn(size * costs.QR_CODE_BYTE):
            image = await asyncio.to_thread(_draw_qr_code, new.text)
        return web.Response(body=image, content_type="image/svg+xml", headers=PRIVATE_HEADERS)

    def _site(self, request: web.Request) -> str:
        """The address that links start with."""
        if self._settings.public_url:
            return self._settings.public_url
        try:
            origin = request.app[QUOTAS].addresses.origin(request)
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
