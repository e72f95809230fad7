"""The table service: its routes, and its start and end."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass, field

from aiohttp import web

from popejoan.bus import Bus
from popejoan.durations import SECOND
from popejoan.http.app import PRIVATE_HEADERS, json_response
from popejoan.http.client_address import ClientAddress
from popejoan.log import views
from popejoan.rules import Refusal
from popejoan.runtime import metrics
from popejoan.runtime.clock import Clock, SystemClock
from popejoan.runtime.periodic import PeriodicTask
from popejoan.store import Store
from popejoan_table.api.session import Session
from popejoan_table.bots.workers import Workers
from popejoan_table.domain import limits
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.sweeper import SWEEP_EVERY, Sweeper
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Connection
from popejoan_table.sockets.write_batch import WriteBatch

# Also how soon a process notices that another has taken over one of its tables.
DROP_STALE_EVERY = 2 * SECOND
# Long, because a phone on a poor network can take many seconds to answer.
PING_EVERY = 45 * SECOND


@dataclass(frozen=True)
class TableSettings:
    levels: Collection[str]
    keep_for: int | None = None
    """How long a room's log is kept after its end. None is for ever."""
    limit_addresses: bool = True
    addresses: ClientAddress = field(default_factory=ClientAddress)


class TableService:
    def __init__(self, store: Store, bus: Bus, clock: Clock, settings: TableSettings) -> None:
        self.deps = Dependencies(store, Workers(bus), clock, settings.levels)
        self.registry = TableRegistry(self.deps)
        self.connections: set[Connection] = set()
        """Every open socket, whether or not it has joined."""
        self._settings = settings
        self._writes = WriteBatch()
        self._sockets_from: Counter[str] = Counter()
        self._sweeper = Sweeper(self.deps, self.registry, settings.keep_for)
        background = self.deps.background
        self._periodic = [
            PeriodicTask(clock, background, DROP_STALE_EVERY, self.registry.drop_stale),
            PeriodicTask(clock, background, SWEEP_EVERY, self._sweeper.sweep),
            # The network keeps real time, whatever clock the game is on.
            PeriodicTask(SystemClock(), background, PING_EVERY, self._ping),
        ]

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/tables/{table}", self._summary)
        app.router.add_get("/api/tables/{table}/log", self._log)
        app.router.add_get("/api/tables/{table}/ws", self._socket)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(lambda _: self.drain())
        metrics.TABLES.set_function(self.registry.__len__)
        metrics.SOCKETS.set_function(self.connections.__len__)
        metrics.OLDEST_COMPUTER_TURN.set_function(lambda: self.registry.longest_wait / SECOND)

    async def start(self) -> None:
        await self.deps.workers.start()
        for task in self._periodic:
            task.start()

    async def drain(self) -> None:
        """Let commits finish, and close every socket so that its connection joins elsewhere."""
        for task in self._periodic:
            task.stop()
        await self.registry.close()
        for connection in self.connections:
            self.deps.background.start(connection.close())

    async def receive(self, connection: Connection, table_id: str) -> None:
        """Serve a socket until it closes."""
        self.connections.add(connection)
        try:
            await Session(connection, table_id, self.deps, self.registry, self._sweeper).run()
        finally:
            self.connections.remove(connection)

    async def _ping(self) -> None:
        for connection in self.connections:
            connection.ping()

    async def _summary(self, request: web.Request) -> web.Response:
        table = await self.registry.current(request.match_info["table"])
        return json_response(frames.summary(table.state))

    async def _log(self, request: web.Request) -> web.Response:
        entries = await self.registry.read(request.match_info["table"])
        return web.Response(
            # Off the loop: a log of a thousand hands would hold up every other table's cards.
            body=await asyncio.to_thread(views.log_as_json_lines, entries),
            content_type="application/x-ndjson",
            charset="utf-8",
            headers=PRIVATE_HEADERS,
        )

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        limited = self._settings.limit_addresses
        address = self._settings.addresses.address(request) if limited else ""
        if limited and self._sockets_from[address] >= limits.SOCKETS_FOR_AN_ADDRESS:
            message = f"One address may have {limits.SOCKETS_FOR_AN_ADDRESS} sockets open."
            raise Refusal("too_many_requests", message)
        self._sockets_from[address] += 1
        try:
            table_id = (await self.registry.find(request.match_info["table"])).id
            connection = await Connection.accept(request, self._writes)
            await self.receive(connection, table_id)
            return connection.socket
        finally:
            self._sockets_from[address] -= 1
            if not self._sockets_from[address]:
                del self._sockets_from[address]

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        await self.start()
        yield
        await self.deps.background.finish()
        await self.deps.workers.finish()
