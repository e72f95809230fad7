"""Expires, packs and deletes old tables. Stored deadlines say which, so it scans no logs."""

import logging

from popejoan.durations import DAY, HOUR, MINUTE, SECOND
from popejoan.feed import Feed
from popejoan.log.lifetimes import COMPUTER_TABLE_LIFETIME
from popejoan.refusals import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.store import Locked
from popejoan_table.domain.state import Table
from popejoan_table.live.committer import TableDropped
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.table import LiveTable

log = logging.getLogger(__name__)

SWEEP_EVERY = MINUTE
UNPLAYED_ROOM_KEPT = 7 * DAY
"""A room that expires unplayed is kept this long, so that its links can say that it expired."""

_TABLES_AT_A_TIME = 200
_LONGEST_SWEEP = 15 * SECOND
"""A backlog, as after a restore, is left to later sweeps."""


class Sweeper:
    def __init__(self, deps: Dependencies, registry: TableRegistry, keep_for: int | None) -> None:
        """`keep_for` is how long a room's log is kept after its end. None is for ever."""
        self._keep_for = keep_for
        self._store = deps.store
        self._clock = deps.clock
        self._uptime = deps.uptime
        self._registry = registry

    async def sweep(self) -> None:
        await self.renew(*self._registry.with_connections)
        history = await self._uptime.record()
        now = history.now
        # After downtime, people get time to come back. And a wrong clock may soon be corrected.
        if history.downtime_since(now - COMPUTER_TABLE_LIFETIME):
            return
        end = self._clock.elapsed() + _LONGEST_SWEEP
        while self._clock.elapsed() < end and (
            overdue := await self._store.overdue(now, _TABLES_AT_A_TIME)
        ):
            for table_id, kind, status in overdue:
                if kind != "room":  # A computer table, or a club that never played.
                    await self._delete(table_id, now)
                elif status == "finished":
                    await self._keep(table_id, now)
                else:
                    await self._sweep_room(table_id, now)
        if self._keep_for is not None:
            await self._store.delete_ended_before(now - self._keep_for)
        await Feed(self._store, self._clock).forget_old()

    async def renew(self, *tables: LiveTable) -> None:
        """Put off the deletion of any of these that are computer tables."""
        # A sweep's interval is added, since this process may die with a socket open until then.
        deadline = self._clock.now() + SWEEP_EVERY + COMPUTER_TABLE_LIFETIME
        await self._store.set_deadline([t.id for t in tables if not t.state.is_room], deadline)

    async def release(self, table: LiveTable) -> None:
        """Set a computer table's deletion time, if its last socket has closed."""
        if not table.state.is_room and not table.audience:
            await self._store.set_deadline([table.id], self._clock.now() + COMPUTER_TABLE_LIFETIME)

    async def _sweep_room(self, table_id: str, now: int) -> None:
        """Play never moves a room's stored deadline, so it may not be due after all."""
        try:
            table = await self._registry.current(table_id)
            await table.wake()
            deadline = _next_deadline(table.state)
        except TableDropped:
            deadline = now + SWEEP_EVERY  # Another process has written to it, or locked it.
        except Unavailable:
            raise
        except Exception as error:
            # One room's failure must not stop the others from being swept.
            if not (isinstance(error, Refusal) and error.code in ("unknown_table", "newer_table")):
                log.exception("Could not sweep a room.", extra={"table": table_id})
            deadline = now + HOUR
        if deadline is None:
            await self._keep(table_id, now)
        elif deadline <= now:
            await self._delete(table_id, now)
        else:
            await self._store.set_deadline([table_id], deadline)

    async def _keep(self, table_id: str, now: int) -> None:
        try:
            await self._store.pack(table_id)
        except Locked:
            await self._store.set_deadline([table_id], now + HOUR)
        else:
            await self._store.set_deadline([table_id], None)

    async def _delete(self, table_id: str, now: int) -> None:
        try:
            await self._store.delete_if_overdue(table_id, now)
        except Locked:
            log.warning("Could not delete a table: it is locked.", extra={"table": table_id})
            await self._store.set_deadline([table_id], now + SWEEP_EVERY)


def _next_deadline(room: Table) -> int | None:
    """None for a room that is kept for good."""
    if room.expired_at is None:
        return room.expires_at
    return None if room.match.hands_played else room.expired_at + UNPLAYED_ROOM_KEPT
