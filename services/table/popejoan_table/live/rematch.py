"""Opening a rematch."""

import asyncio

from popejoan.http.quota import Quota
from popejoan.log.events import Rematched
from popejoan.store.opening import new_secret, new_table_id, open_table
from popejoan_table.domain import successors
from popejoan_table.live.committer import Committer
from popejoan_table.live.dependencies import Dependencies


class Rematcher:
    def __init__(self, committer: Committer, deps: Dependencies) -> None:
        self._committer = committer
        self._deps = deps
        self._opening = asyncio.Lock()

    async def ask(self, seat: int, quota: Quota) -> None:
        """Several seats may ask at once, and only one table is opened."""
        async with self._opening:
            table, now = self._committer.state, self._deps.clock.now()
            if table.rematch is None:
                opened = successors.rematch(table, new_table_id(), new_secret(), host=seat)
                quota.openings.spend(now)
                await open_table(self._deps.store, opened, successors.computers(table), now)
                await self._committer.commit(lambda _: [Rematched(seat, opened.table)])
