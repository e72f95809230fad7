"""The real services inside the test's own process, on a clock that the test moves."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from popejoan.bus.local import LocalBus
from popejoan.http.app import application, mount_health, mount_metrics
from popejoan.http.client_address import ClientAddress
from popejoan.http.quota import Quotas
from popejoan.http.server import Server
from popejoan.store import Store, backup
from popejoan_bots.worker import start_worker
from popejoan_cli.specs import routes as specs
from popejoan_lobby.service import LobbyService, LobbySettings
from popejoan_table.service import TableService, TableSettings
from tests.support.players import Site
from tests.support.ports import free_port

LEVELS = {level: f"The {level} level." for level in ("easy", "standard", "expert", "guest")}


class TappedBus(LocalBus):
    def __init__(self):
        super().__init__()
        self.messages = []

    async def publish(self, queue, body):
        self.messages.append((queue, body))
        await super().publish(queue, body)

    def sent(self, prefix):
        return [json.loads(body) for queue, body in self.messages if queue.startswith(prefix)]


class Rig(Site):
    """A lobby and a table service. No worker runs until the test starts one."""

    def __init__(
        self, http, database, clock, keep_for=None, rooms_per_minute=0, proxies=(), **lobby
    ):
        super().__init__(http, url=None)
        self.clock = clock
        self._database = database
        self._lobby = LobbySettings(**{"levels": LEVELS} | lobby)
        self._tables = TableSettings(LEVELS, keep_for)
        self.quotas = Quotas(rooms_per_minute, ClientAddress(proxies))
        self._closing = AsyncExitStack()
        self._port = free_port()

    async def start(self):
        self.database = self._database()
        self.store, self.bus = Store(lambda: self.database), TappedBus()
        self._closing.push_async_callback(self.store.close)
        self._closing.push_async_callback(self.bus.close)
        app = application(self.quotas)
        mount_health(app, self.store.ping)
        mount_metrics(app)
        self.tables = TableService(self.store, self.bus, self.clock, self._tables)
        self.tables.mount(app)
        lobby = LobbyService(self.store, self.clock, self._lobby, self.tables.registry.add_new)
        lobby.mount(app)
        specs.mount(app, self._lobby.public_url)
        self._lobby_jobs = lobby.periodic.runs
        server = Server(app, shutdown_seconds=1)
        await server.start()
        self._closing.push_async_callback(server.stop)
        await server.listen("127.0.0.1", self._port)
        self.url = self.tables_url = f"http://127.0.0.1:{self._port}"
        await self.settle()

    async def stop(self):
        await self._closing.aclose()

    async def restart(self):
        await self.stop()
        await self.start()

    async def back_up(self):
        return await asyncio.to_thread(lambda: list(backup.rows_of(self._database.args[0])))

    async def restore_from(self, rows):
        await self.stop()
        await asyncio.to_thread(backup.replace_rows, self._database.args[0], rows)
        await self.start()

    async def start_worker(self, *levels, **strategies):
        built_in = levels or ("easy", "standard", "expert")
        await start_worker(self.bus, {level: level for level in built_in} | strategies)

    async def skip(self, milliseconds):
        """Let time pass, and wait for all that falls due."""
        await self.settle()
        self.clock.skip(milliseconds)
        await self.settle()

    @asynccontextmanager
    async def fast_forward(self, between_hands=False):
        """Meanwhile, time runs fast enough that nobody waits for a computer's pace.

        By default it stops between hands, or a room could deal again before a slow page has looked.
        """

        async def skip_ahead():
            while True:
                await asyncio.sleep(0.04)
                tables = self.tables.registry.with_connections
                if between_hands or not any(table.state.between_hands for table in tables):
                    self.clock.skip(500)

        skipping = asyncio.create_task(skip_ahead())
        try:
            yield
        finally:
            skipping.cancel()

    async def settle(self):
        """Wait until the services have nothing left to do at this instant."""
        quiet = 0
        while quiet < 10:  # Handing work from a table to the bus and back takes a few loops.
            committers = [table.committer for table in self.tables.registry._tables.values()]
            commits = [each.when_idle() for each in committers if each._queue]
            busy = commits or self.tables.deps.background or self.tables.periodic.runs
            quiet = 0 if busy else quiet + 1
            await asyncio.gather(*commits, return_exceptions=True)
            await self.tables.deps.background.finish()
            await self.tables.periodic.runs.finish()
            await self._lobby_jobs.finish()
            await asyncio.sleep(0)

    async def leave(self, *players):
        """Close sockets, and wait until the table service has noticed."""
        clients = self.tables.connections
        expected = len(clients) - len(players)
        for player in players:
            await player.socket.close()
        await eventually(lambda: len(clients) <= expected)


@asynccontextmanager
async def running_rig(database, clock, **lobby):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
        rig = Rig(http, database, clock, **lobby)
        await rig.start()
        try:
            yield rig
        finally:
            await http.close()
            await rig.stop()


async def eventually(condition, seconds=20):
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.005)
