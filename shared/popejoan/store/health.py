"""Finding out whether the database takes writes."""

import asyncio
import secrets

from eventsourcing.persistence import StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store.database import Database, Locked
from popejoan.store.threads import Threads


class Health:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._checking: asyncio.Task[None] | None = None

    async def check(self) -> None:
        """Concurrent calls share one check, since anyone may ask for `/healthz`."""
        if not self._checking or self._checking.done():
            self._checking = asyncio.create_task(self._check())
        await asyncio.shield(self._checking)

    async def _check(self) -> None:
        try:
            if self._threads.outage.error:
                await self._threads.run(_write_and_delete, is_commit=True)
            else:
                await self._threads.run(_write_nothing)
        except Locked as error:  # Neither touches a table in use, so the whole store is locked.
            self._threads.outage.begin(error)
            raise Unavailable("database", error.cause) from None


def _write_nothing(database: Database) -> None:
    """Fails if the database is read-only, and costs no flush to disk."""
    database.write("DELETE FROM tables WHERE false")


def _write_and_delete(database: Database) -> None:
    """Needs as much space as a busy commit. The sweeper deletes the table if this cannot."""
    table = f"health-{secrets.token_hex(8)}"
    insert = "INSERT INTO tables (id, kind, deadline) VALUES ($1, 'computer', 0)"
    events = [StoredEvent(table, n, "padding", bytes(1000)) for n in range(1, 17)]
    database.insert_events(events, [(insert, [table])])
    database.write("DELETE FROM tables WHERE id = $1", table)
