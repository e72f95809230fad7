"""Using a blocking database from the event loop."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from popejoan.runtime.errors import Outage, Unavailable
from popejoan.store.database import Database, Locked

T = TypeVar("T")

TIMEOUT_SECONDS = 8
_CLOSING_SECONDS = 1


class Threads:
    """Connects when first used, until that works: a service may start before its database."""

    def __init__(self, connect: Callable[[], Database], pool: Callable[[int], Executor]) -> None:
        self._connect = connect
        self._database: Database | None = None
        self._connecting = threading.Lock()
        self.outage = Outage("database")
        """Any failure begins it. Only a commit ends it, since a full disk can still be read."""
        # Commits have a thread to themselves, so that reads cannot delay play.
        self._for_commits, self._for_queries = pool(1), pool(3)

    async def run(self, work: Callable[[Database], T], *, is_commit: bool = False) -> T:
        try:
            result = await self._run(work, self._for_commits if is_commit else self._for_queries)
        except Locked:
            raise
        except Unavailable as error:
            self.outage.begin(error)
            raise
        if is_commit or not self.outage.error:
            self.outage.end()
        return result

    async def close(self) -> None:
        # A commit can wait for ever for a synchronous standby. An ordinary query has time to end
        # first, since cutting its connection would log a warning at a clean stop.
        interrupting = asyncio.get_running_loop().call_later(_CLOSING_SECONDS, self._interrupt)
        for pool in (self._for_queries, self._for_commits):
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)
        interrupting.cancel()
        if self._database:
            self._database.close()

    def _interrupt(self) -> None:
        if self._database:
            self._database.interrupt()

    async def _run(self, work: Callable[[Database], T], pool: Executor) -> T:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await asyncio.wrap_future(pool.submit(lambda: work(self._connected())))
        except TimeoutError:
            raise Unavailable("database", f"no answer in {TIMEOUT_SECONDS} s") from None

    def _connected(self) -> Database:
        with self._connecting:
            self._database = self._database or self._connect()
            return self._database
