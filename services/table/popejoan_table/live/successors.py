"""Opening the table that follows another: a rematch, or a room after a restore."""

import asyncio

from popejoan.http.quota import Quota
from popejoan.log.events import CarriedOn, Expired, Rematched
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
                quota.openings.spend(self._deps.clock.elapsed())
                await open_table(self._deps.store, opened, successors.computers(table), now)
                await self._committer.commit(lambda _: [Rematched(seat, opened.table)])


async def carry_on_after_restore(committer: Committer, deps: Dependencies) -> None:
    """End a room that has been restored, and open the one that takes up its match."""
    table = committer.state
    if table.restored and table.expires_at is not None:
        opened = successors.after_restore(table, new_table_id(), new_secret())
        await open_table(deps.store, opened, successors.computers(table), deps.clock.now())
        await committer.commit(lambda _: [CarriedOn(opened.table), Expired()])
