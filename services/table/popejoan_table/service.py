"""The table service: its routes, and its start and end."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass, field

from aiohttp import web

from popejoan.bus import Bus
from popejoan.durations import SECOND
from popejoan.http.app import PRIVATE_HEADERS, json_response
from popejoan.http.client_address import Visitors
from popejoan.log import views
from popejoan.rules import Refusal
from popejoan.runtime import metrics
from popejoan.runtime.clock import Clock, SystemClock
from popejoan.runtime.periodic import Chore
from popejoan.store import Store
from popejoan_table.api.session import Visit
from popejoan_table.bots.workers import Workers
from popejoan_table.domain import limits
from popejoan_table.live.dependencies import House
from popejoan_table.live.registry import Hall
from popejoan_table.live.sweeper import SWEEP_EVERY, Sweeper
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Client
from popejoan_table.sockets.write_batch import Outbox

# Also how soon a process notices that another has taken over one of its tables.
TIDY_EVERY = 2 * SECOND
# Long, because a phone on a poor network can take many seconds to answer.
PING_EVERY = 45 * SECOND


@dataclass(frozen=True)
class TableSettings:
    levels: Collection[str]
    keep_for: int | None = None
    """How long a room's log is kept after its end. None is for ever."""
    limit_addresses: bool = True
    visitors: Visitors = field(default_factory=Visitors)


class TableService:
    def __init__(self, store: Store, bus: Bus, clock: Clock, settings: TableSettings) -> None:
        self.house = House(store, Workers(bus), clock, settings.levels)
        self.hall = Hall(self.house)
        self.clients: set[Client] = set()
        """Every open socket, whether or not it has joined."""
        self._settings = settings
        self._outbox = Outbox()
        self._sockets_from: Counter[str] = Counter()
        self._sweeper = Sweeper(self.house, self.hall, settings.keep_for)
        background = self.house.background
        self._chores = [
            Chore(clock, background, TIDY_EVERY, self.hall.tidy),
            Chore(clock, background, SWEEP_EVERY, self._sweeper.sweep),
            # The network keeps real time, whatever clock the game is on.
            Chore(SystemClock(), background, PING_EVERY, self._ping),
        ]

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/tables/{table}", self._summary)
        app.router.add_get("/api/tables/{table}/log", self._log)
        app.router.add_get("/api/tables/{table}/ws", self._socket)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(lambda _: self.drain())
        metrics.TABLES.set_function(self.hall.__len__)
        metrics.SOCKETS.set_function(self.clients.__len__)
        metrics.OLDEST_COMPUTER_TURN.set_function(lambda: self.hall.longest_wait / SECOND)

    async def start(self) -> None:
        await self.house.workers.start()
        for chore in self._chores:
            chore.start()

    async def drain(self) -> None:
        """Let commits finish, and close every socket so that its client joins elsewhere."""
        for chore in self._chores:
            chore.stop()
        await self.hall.close()
        for client in self.clients:
            self.house.background.start(client.close())

    async def receive(self, client: Client, table_id: str) -> None:
        """Serve a socket until it closes."""
        self.clients.add(client)
        try:
            await Visit(client, table_id, self.house, self.hall, self._sweeper).run()
        finally:
            self.clients.remove(client)

    async def _ping(self) -> None:
        for client in self.clients:
            client.ping()

    async def _summary(self, request: web.Request) -> web.Response:
        table = await self.hall.current(request.match_info["table"])
        return json_response(frames.summary(table.state))

    async def _log(self, request: web.Request) -> web.Response:
        entries = await self.hall.read(request.match_info["table"])
        return web.Response(
            # Off the loop: a log of a thousand hands would hold up every other table's cards.
            body=await asyncio.to_thread(views.log_as_json_lines, entries),
            content_type="application/x-ndjson",
            charset="utf-8",
            headers=PRIVATE_HEADERS,
        )

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        limited = self._settings.limit_addresses
        address = self._settings.visitors.address(request) if limited else ""
        if limited and self._sockets_from[address] >= limits.SOCKETS_FOR_AN_ADDRESS:
            message = f"One address may have {limits.SOCKETS_FOR_AN_ADDRESS} sockets open."
            raise Refusal("too_many_requests", message)
        self._sockets_from[address] += 1
        try:
            table_id = (await self.hall.find(request.match_info["table"])).id
            client = await Client.accept(request, self._outbox)
            await self.receive(client, table_id)
            return client.socket
        finally:
            self._sockets_from[address] -= 1
            if not self._sockets_from[address]:
                del self._sockets_from[address]

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        await self.start()
        yield
        await self.house.background.finish()
        await self.house.workers.finish()
