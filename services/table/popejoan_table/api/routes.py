"""The HTTP routes under `/api/tables/`."""

import asyncio
from collections import Counter

from aiohttp import web

from popejoan.http.app import PRIVATE_HEADERS, json_response
from popejoan.http.client_address import ClientAddress
from popejoan.log import views
from popejoan.rules import Refusal
from popejoan_table.api.session import Session
from popejoan_table.domain import limits
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.sweeper import Sweeper
from popejoan_table.sockets.connection import Connection
from popejoan_table.sockets.write_batch import WriteBatch


class Routes:
    def __init__(
        self,
        deps: Dependencies,
        registry: TableRegistry,
        sweeper: Sweeper,
        addresses: ClientAddress | None,
    ) -> None:
        """With no `addresses`, an address may open any number of sockets."""
        self.connections: set[Connection] = set()
        """Every open socket, whether or not it has joined."""
        self._deps = deps
        self._registry = registry
        self._sweeper = sweeper
        self._addresses = addresses
        self._writes = WriteBatch()
        self._sockets_from: Counter[str] = Counter()

    def mount(self, app: web.Application) -> None:
        app.router.add_get("/api/tables/{table}", self._summary)
        app.router.add_get("/api/tables/{table}/log", self._log)
        app.router.add_get("/api/tables/{table}/ws", self._socket)

    async def _summary(self, request: web.Request) -> web.Response:
        table = (await self._registry.current(request.match_info["table"])).state
        return json_response(
            views.summary(
                table.match,
                status=table.status,
                is_rematch=table.is_rematch,
                expires_at=table.expires_at,
            )
        )

    async def _log(self, request: web.Request) -> web.Response:
        entries = await self._registry.read(request.match_info["table"])
        return web.Response(
            # Off the loop: a log of a thousand hands would hold up every other table's cards.
            body=await asyncio.to_thread(views.log_as_json_lines, entries),
            content_type="application/x-ndjson",
            charset="utf-8",
            headers=PRIVATE_HEADERS,
        )

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        address = self._addresses.address(request) if self._addresses else ""
        if self._addresses and self._sockets_from[address] >= limits.SOCKETS_FOR_AN_ADDRESS:
            message = f"One address may have {limits.SOCKETS_FOR_AN_ADDRESS} sockets open."
            raise Refusal("too_many_requests", message)
        self._sockets_from[address] += 1
        try:
            table_id = (await self._registry.find(request.match_info["table"])).id
            connection = await Connection.accept(request, self._writes)
            self.connections.add(connection)
            try:
                await Session(connection, table_id, self._deps, self._registry, self._sweeper).run()
            finally:
                self.connections.remove(connection)
            return connection.socket
        finally:
            self._sockets_from[address] -= 1
            if not self._sockets_from[address]:
                del self._sockets_from[address]
