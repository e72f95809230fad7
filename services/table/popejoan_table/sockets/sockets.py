"""All the open sockets of a process, whether or not they have joined a table."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from popejoan_table.sockets.connection import Connection

_PINGS_AT_A_TIME = 100


class Sockets:
    def __init__(self) -> None:
        self._open: set[Connection] = set()
        self._one_closed = asyncio.Event()
        self._unflushed: list[Connection] = []

    def __len__(self) -> int:
        return len(self._open)

    def opened(self, connection: Connection) -> None:
        self._open.add(connection)
        connection.quota.sockets_left -= 1

    def closed(self, connection: Connection) -> None:
        self._open.remove(connection)
        connection.quota.sockets_left += 1
        self._one_closed.set()

    def flush_soon(self, connection: Connection) -> None:
        """A round's frames are all encoded before any is written, which keeps the caches warm."""
        if not self._unflushed:
            asyncio.get_running_loop().call_soon(self._flush)
        self._unflushed.append(connection)

    async def check_alive(self) -> None:
        for count, connection in enumerate(list(self._open), 1):
            connection.check_alive()
            if count % _PINGS_AT_A_TIME == 0:
                await asyncio.sleep(0)  # Thousands of pings at once would hold up every table.

    async def close(self) -> None:
        """Tell each client to join elsewhere, and wait until all have gone or been cut off."""
        for connection in self._open:
            connection.close()
        while self._open:
            self._one_closed.clear()
            await self._one_closed.wait()

    def _flush(self) -> None:
        connections, self._unflushed = self._unflushed, []
        for connection in connections:
            connection.flush()
