"""The HTTP routes under `/api/tables/`."""

from aiohttp import web

from popejoan.audit.signing import SignedLog
from popejoan.http import costs
from popejoan.http import quota as quotas
from popejoan.http.bodies import LINES_HEADERS, streaming_lines
from popejoan.http.guard import Guard
from popejoan.http.quota import QUOTA
from popejoan.http.routes import mount
from popejoan.protocol.routes import Records, Tables
from popejoan.protocol.tables import Summary
from popejoan.refusals import Refusal
from popejoan.store.host_keys import host_key
from popejoan_table.api.session import Session
from popejoan_table.domain import views
from popejoan_table.live.balancer import Balancer
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.reading import LogReader
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.sweeper import Sweeper
from popejoan_table.sockets import handshake
from popejoan_table.sockets.connection import Connection
from popejoan_table.sockets.sockets import Sockets


class Routes:
    def __init__(
        self, deps: Dependencies, registry: TableRegistry, sweeper: Sweeper, balancer: Balancer
    ) -> None:
        self.sockets = Sockets()
        self._deps = deps
        self._registry = registry
        self._sweeper = sweeper
        self._balancer = balancer

    def mount(self, app: web.Application) -> None:
        mount(app, Tables.SUMMARY, self._summary)
        mount(app, Records.LOG, self._log)
        mount(app, Tables.SOCKET, self._socket)

    async def _summary(self, request: web.Request) -> Summary:
        jobs = request[QUOTA].jobs
        async with jobs.turn(costs.TABLE_LOOKUP):
            table = (await self._registry.current(request.match_info["table"], jobs)).state
        return views.summary(table)

    async def _log(self, request: web.Request) -> web.StreamResponse:
        jobs = request[QUOTA].jobs
        reader = LogReader(self._deps.store, request.match_info["table"], jobs)
        async with jobs.turn(costs.SIGNED_LOG):
            first_page = await reader.next_page()
            # The key is read for each log, so that a key that has been replaced signs nothing more.
            log = SignedLog(await host_key(self._deps.store))
            lines = log.add(first_page)
            # The page is freed now, because hundreds of downloads may be waiting for a turn.
            first_page.clear()
        if reader.at_end or request.method == "HEAD":
            return web.Response(body=lines + log.last_line(), headers=LINES_HEADERS)
        async with streaming_lines(request) as response:
            await response.write(lines)
            async for page in reader.pages():
                await response.write(log.add(page))
            await response.write(log.last_line())
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        quota = request[QUOTA]
        async with quota.jobs.turn(costs.TABLE_LOOKUP):
            table = await self._registry.find(request.match_info["table"], quota.jobs)
        protocol, response = handshake.accept(request)
        if quota.sockets_left <= 0:
            message = f"One address may have {quotas.SOCKETS} sockets open."
            raise Refusal("too_many_sockets", message)
        connection = Connection(protocol, quota, self.sockets)
        Guard.of(request).hand_over(connection, quota.play)
        connection.listen(Session(connection, table.id, self._deps, self._registry, self._sweeper))
        self._balancer.on_socket(table)
        return response
