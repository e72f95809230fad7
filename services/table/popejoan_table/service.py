"""The table service: its routes, and its start and end."""

from collections.abc import AsyncIterator, Collection

from aiohttp import web

from popejoan import views
from popejoan.bus import Bus
from popejoan.clock import SECOND, Clock
from popejoan.rules import Refusal
from popejoan.store import Store
from popejoan.web import PRIVATE_HEADERS, json_response
from popejoan_table import frames
from popejoan_table.chore import Chore
from popejoan_table.client import Client
from popejoan_table.hall import Hall
from popejoan_table.house import House
from popejoan_table.sweeper import SWEEP_EVERY, Sweeper
from popejoan_table.visit import Visit
from popejoan_table.workers import Workers

TIDY_EVERY = 2 * SECOND


class TableService:
    def __init__(
        self,
        store: Store,
        bus: Bus,
        clock: Clock,
        levels: Collection[str],
        keep_for: int | None = None,
    ) -> None:
        self.house = House(store, Workers(bus), clock, levels)
        self.hall = Hall(self.house)
        self._sweeper = Sweeper(self.house, self.hall, keep_for)
        self.clients: set[Client] = set()
        """Every open socket, whether or not it has joined."""
        self._chores = [
            Chore(self.house, TIDY_EVERY, self.hall.tidy),
            Chore(self.house, SWEEP_EVERY, self._sweeper.sweep),
        ]

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/tables/{table}", self._summary)
        app.router.add_get("/api/tables/{table}/log", self._log)
        app.router.add_get("/api/tables/{table}/ws", self._socket)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(self._drain)

    async def _summary(self, request: web.Request) -> web.Response:
        table = await self.hall.current(request.match_info["table"])
        return json_response(frames.summary(table.state))

    async def _log(self, request: web.Request) -> web.Response:
        entries = await self.hall.read(request.match_info["table"])
        return web.Response(
            body=views.log_as_json_lines(entries),
            content_type="application/x-ndjson",
            charset="utf-8",
            headers=PRIVATE_HEADERS,
        )

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        table_id = (await self.hall.find(request.match_info["table"])).id
        if not web.WebSocketResponse().can_prepare(request):
            raise Refusal("bad_request", "This address is a WebSocket.")
        client = await Client.accept(request)
        self.clients.add(client)
        try:
            await Visit(client, table_id, self.hall, self._sweeper, self.house.clock).run()
        finally:
            self.clients.remove(client)
        return client.socket

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        await self.house.workers.start()
        for chore in self._chores:
            chore.start()
        yield
        await self.house.background.finish()
        await self.house.workers.finish()

    async def _drain(self, _: web.Application) -> None:
        for chore in self._chores:
            chore.stop()
        await self.hall.close()
        for client in self.clients:
            self.house.background.start(client.close())
