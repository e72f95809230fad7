"""The tables that this process holds in memory. Any of them can be dropped and loaded again."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce

from popejoan.durations import MINUTE, SECOND
from popejoan.log.events import Entry
from popejoan.runtime.share import Share, Unlimited
from popejoan_table.domain.fold import evolve, rebuild
from popejoan_table.live.committer import Committer, TableDropped
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.reading import LogReader
from popejoan_table.live.recent import RecentEntries
from popejoan_table.live.successors import carry_on_after_restore
from popejoan_table.live.table import LiveTable

# This is longer than the wait between hands, so that a room with no socket open still deals.
IDLE_AFTER = MINUTE
_JUST_NOW = SECOND
_UNCHARGED = Unlimited()


class TableRegistry:
    def __init__(self, deps: Dependencies) -> None:
        self._deps = deps
        self._tables: dict[str, LiveTable] = {}
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._closed = False

    def __len__(self) -> int:
        return len(self._tables)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._tables

    @property
    def with_connections(self) -> list[LiveTable]:
        """The tables with a socket open."""
        return [table for table in self._tables.values() if table.audience]

    @property
    def longest_wait(self) -> int:
        """The longest that any table has been waiting for a worker."""
        now = self._deps.clock.elapsed()
        return max(
            (now - (table.bot_turns.asking_since or now) for table in self._tables.values()),
            default=0,
        )

    def add_new(self, entries: Sequence[Entry]) -> None:
        """Hold a table that this process has just opened, which saves reading it back."""
        if not self._closed:
            table = LiveTable(rebuild(entries), len(entries), RecentEntries(entries), self._deps)
            table.set_timers()
            self._tables[table.id] = table

    async def find(self, table_id: str, share: Share = _UNCHARGED) -> LiveTable:
        """The copy in memory, if there is one. Concurrent requests share one load.

        A load is charged to `share` but never waits for it, since others may be waiting too.
        """
        table = self._tables.get(table_id)
        if table and not table.committer.dropped:
            return table
        if self._closed:
            raise TableDropped
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id, share))
        return await asyncio.shield(self._loading[table_id])

    async def current(self, table_id: str, share: Share = _UNCHARGED) -> LiveTable:
        """As `find`, but never behind the store."""
        if table := self._tables.get(table_id):
            before = table.committer.head
            await _drop_if_stale(table.committer, await self._deps.store.head(table_id), before)
        return await self.find(table_id, share)

    async def drop_stale(self) -> None:
        """Drop the tables that are idle, and those that another process has taken over."""
        now = self._deps.clock.elapsed()
        for table in list(self._tables.values()):
            if not table.audience and now - table.used_at >= IDLE_AFTER:
                await table.close()
        self._tables = {
            id_: table for id_, table in self._tables.items() if not table.committer.dropped
        }
        # A table that has just committed has thereby been checked.
        await self._check([t for t in self.with_connections if now - t.committed_at >= _JUST_NOW])

    async def close(self) -> None:
        """Let commits finish, and close every socket so that its client joins again."""
        self._closed = True
        await asyncio.gather(*self._loading.values(), return_exceptions=True)
        await asyncio.gather(*(table.close() for table in self._tables.values()))

    async def _load(self, table_id: str, share: Share) -> LiveTable:
        try:
            reader = LogReader(self._deps.store, table_id, share)
            page = await reader.next_page()
            state, head, recent = rebuild(page), len(page), RecentEntries(page)
            while not reader.at_end:
                page = await reader.next_page()
                state, head = reduce(evolve, page, state), head + len(page)
                recent.extend(page)
            recent.trim()  # Many tables are loaded only for a summary.
            table = LiveTable(state, head, recent, self._deps)
            try:
                await carry_on_after_restore(table.committer, self._deps.clock.now())
                await table.wake()
            except BaseException:
                table.committer.drop()
                raise
            self._tables[table_id] = table
            return table
        finally:
            del self._loading[table_id]

    async def _check(self, tables: list[LiveTable]) -> None:
        before = {table.id: table.committer.head for table in tables}
        stored = await self._deps.store.heads(before)
        for table in tables:
            await _drop_if_stale(table.committer, stored.get(table.id, 0), before[table.id])


async def _drop_if_stale(committer: Committer, stored_head: int, head_before: int) -> None:
    """Drop a copy if another process has written to the table, or if the store lacks entries that
    were durable before it was asked (`head_before`), as after a deletion or a restore.
    """

    def is_stale() -> bool:
        return not head_before <= stored_head <= committer.head

    def check() -> None:
        if is_stale():
            committer.drop()

    if is_stale():
        # The store may be ahead only by our own commit in flight, so check again after that.
        with suppress(TableDropped):
            await committer.when_idle(check)
