"""Keeping each table on the process that the proxy would choose for it.

Only the proxy knows which that is. So a table moves by closing its sockets, whose clients join
again through the proxy, and may well come back here.
"""

import asyncio
from zlib import crc32

from popejoan.durations import SECOND, is_within
from popejoan.runtime import metrics
from popejoan.store.notices import Kind, Notice, Notices
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.table import LiveTable

BALANCE_EVERY = SECOND
MOVES_SPREAD_OVER = 50 * SECOND
WAIT_FOR_A_PAUSE = 100 * SECOND
"""A table whose turn has come waits this long for its hand to end, and then moves in any case."""
FROZEN_AFTER = 5 * SECOND
"""By then, pages have begun to give up on a silent process, and have gone to the others."""
_NOTICE_STAYS = 10 * SECOND


class Balancer:
    def __init__(self, deps: Dependencies, registry: TableRegistry) -> None:
        self._clock = deps.clock
        self._registry = registry
        self._notices = Notices(deps.store)
        self._to_post: set[tuple[Kind, str]] = set()
        self._seen: set[Notice] | None = None
        self._moves: dict[str, int] = {}
        """The tables that are to move, each with the time at which its turn comes."""
        self._checked_at = self._clock.elapsed()
        self._is_reached = False
        self._arrive()

    def on_socket(self, table: LiveTable) -> None:
        """Call it when the proxy has sent a socket here, before that joins its table."""
        if not self._is_reached:
            # The proxy may have been told of this process long after it started.
            self._arrive()
            self._is_reached = True
        # Its people may be on another process, where the proxy used to send them.
        if not table.audience and any(seat.holder for seat in table.state.seats):
            self._to_post.add(("holding", table.id))

    async def check(self) -> None:
        if self._clock.elapsed() - self._checked_at > FROZEN_AFTER:
            self._arrive()
        try:
            await self._post()
            if leaving := await self._read() | self._due():
                tables = [each for each in self._registry.with_connections if each.id in leaving]
                metrics.TABLES_MOVED.inc(len(tables))
                await asyncio.gather(*(table.close() for table in tables))
        finally:
            self._checked_at = self._clock.elapsed()

    def _arrive(self) -> None:
        self._to_post.add(("arrived", self._notices.poster))
        self._is_reached = False

    async def _post(self) -> None:
        now, poster, posting = self._clock.now(), self._notices.poster, set(self._to_post)
        if posting:
            await self._notices.post(posting, now)
            self._to_post -= posting
        own = (notice for notice in self._seen or () if notice.poster == poster)
        if any(not is_within(_NOTICE_STAYS, notice.at, now) for notice in own):
            await self._notices.take_down(now, _NOTICE_STAYS)

    async def _read(self) -> set[str]:
        """Returns the tables that the proxy now sends to another process."""
        notices = await self._notices.read()
        # Those that are up when a process starts are about times when it had no tables.
        new = notices - (notices if self._seen is None else self._seen)
        self._seen = notices
        others = [notice for notice in new if notice.poster != self._notices.poster]
        if any(notice.kind == "arrived" for notice in others):
            self._moves = {
                table.id: self._clock.elapsed() + crc32(table.id.encode()) % MOVES_SPREAD_OVER
                for table in self._registry.with_connections
            }
        return {notice.subject for notice in others if notice[:2] not in self._to_post}

    def _due(self) -> set[str]:
        if not self._moves:
            return set()
        now, due, waiting = self._clock.elapsed(), set(), {}
        for table in self._registry.with_connections:
            if (turn_at := self._moves.get(table.id)) is not None:
                if now >= turn_at + (WAIT_FOR_A_PAUSE if table.state.match.turn else 0):
                    due.add(table.id)
                else:
                    waiting[table.id] = turn_at
        self._moves = waiting
        return due
