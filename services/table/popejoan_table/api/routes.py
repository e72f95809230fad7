"""The HTTP routes under `/api/tables/`."""

import asyncio

from aiohttp import web

from popejoan.http import quota as quotas
from popejoan.http.bodies import PRIVATE_HEADERS, json_response
from popejoan.http.quota import QUOTA
from popejoan.log import views
from popejoan.rules import Refusal
from popejoan_table.api.session import Session
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.reading import LogReader
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.sweeper import Sweeper
from popejoan_table.sockets.connection import Connection
from popejoan_table.sockets.write_batch import WriteBatch

_LOOKUP_COST = 200e-6
_LOG_HEADERS = PRIVATE_HEADERS | {"Content-Type": "application/x-ndjson; charset=utf-8"}


class Routes:
    def __init__(self, deps: Dependencies, registry: TableRegistry, sweeper: Sweeper) -> None:
        self.connections: set[Connection] = set()
        """Every open socket, whether or not it has joined."""
        self._deps = deps
        self._registry = registry
        self._sweeper = sweeper
        self._writes = WriteBatch()

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/tables/{table}", self._summary)
        app.router.add_get("/api/tables/{table}/log", self._log)
        app.router.add_get("/api/tables/{table}/ws", self._socket)

    async def _summary(self, request: web.Request) -> web.Response:
        jobs = request[QUOTA].jobs
        async with jobs.turn(_LOOKUP_COST):
            table = (await self._registry.current(request.match_info["table"], jobs)).state
        return json_response(views.summary(table))

    async def _log(self, request: web.Request) -> web.StreamResponse:
        jobs, log = request[QUOTA].jobs, views.PublicLog()
        reader = LogReader(self._deps.store, request.match_info["table"], jobs)
        async with jobs.turn(_LOOKUP_COST):
            lines = log.add(await reader.next_page())
        if reader.at_end or request.method == "HEAD":
            return web.Response(body=lines, headers=_LOG_HEADERS)
        response = web.StreamResponse(headers=_LOG_HEADERS)
        await response.prepare(request)
        try:
            await response.write(lines)
            async for page in reader.pages():
                await response.write(log.add(page))
        except BaseException:
            if request.transport:
                request.transport.abort()  # Ending it normally would make it look complete.
            raise
        return response

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        quota = request[QUOTA]
        if quota.sockets_left <= 0:
            message = f"One address may have {quotas.SOCKETS} sockets open."
            raise Refusal("too_many_requests", message)
        quota.sockets_left -= 1
        try:
            async with quota.jobs.turn(_LOOKUP_COST):
                table_id = (await self._registry.find(request.match_info["table"], quota.jobs)).id
            connection = await Connection.accept(request, self._writes)
            self.connections.add(connection)
            try:
                session = Session(connection, table_id, self._deps, self._registry, self._sweeper)
                # In a task of its own, or each frame would resume every middleware's coroutine.
                await asyncio.create_task(session.run())
            finally:
                self.connections.remove(connection)
            return connection.socket
        finally:
            quota.sockets_left += 1
