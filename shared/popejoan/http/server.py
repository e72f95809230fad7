"""Running an application, with a guard on each connection."""

import asyncio

from aiohttp import web

from popejoan.http.guard import Guard
from popejoan.http.quota import QUOTAS

IDLE_SECONDS = 75
"""A kept connection has this long to complete its next request's headers. nginx closes its idle
connections sooner.
"""


class Server:
    def __init__(self, app: web.Application, shutdown_seconds: float = 5) -> None:
        self._quotas = app[QUOTAS]
        self._listener: asyncio.Server | None = None
        self._runner = web.AppRunner(
            app,
            # URLs are not logged, because anyone who learns a table's URL can watch it.
            access_log=None,
            auto_decompress=False,  # aiohttp would inflate a body before its size is checked.
            keepalive_timeout=IDLE_SECONDS,
            max_headers=64,
            read_bufsize=16 * 1024,
            shutdown_timeout=shutdown_seconds,
        )

    async def start(self) -> None:
        await self._runner.setup()

    def protocol(self) -> Guard:
        assert self._runner.server
        return Guard(self._runner.server, self._quotas)

    async def listen(self, host: str, port: int) -> tuple[str, int]:
        """Returns the address and port that it took."""
        loop = asyncio.get_running_loop()
        self._listener = await loop.create_server(self.protocol, host, port, backlog=4096)
        address, port, *_ = self._listener.sockets[0].getsockname()
        return address, port

    async def stop(self) -> None:
        if self._listener:
            self._listener.close()
        await self._runner.cleanup()
