"""Marking a store that has gone back, so that nothing more is played from its secrets."""

import asyncio

from popejoan.store import identity
from popejoan.store.database import Database
from popejoan.store.threads import Threads


class Restores:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._marking = asyncio.Lock()

    async def mark(self, proved_at: str) -> None:
        def work(database: Database) -> None:
            with database.transaction() as execute:
                for sql, values in identity.after_restore():
                    execute(sql, *values)

        async with self._marking:
            await self._threads.run(work)
