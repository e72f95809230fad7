"""What the store keeps beside a club's log: its row among the tables, its rooms and a snapshot."""

from collections.abc import Collection
from typing import Any

from popejoan.log.events import Entry
from popejoan.store import packing
from popejoan.store.sql import Execute, Statement, marks
from popejoan.store.store import Store

_SAVE_SNAPSHOT = """INSERT INTO snapshots (log, n, format, state) VALUES ($1, $2, $3, $4)
    ON CONFLICT (log) DO UPDATE SET n = $2, format = $3, state = $4"""


def keeping(first: Entry[Any], deadline: int | None, ended: int) -> Statement:
    """Commit this with a club's next entries. The sweeper treats the times as a table's."""
    sql = "UPDATE tables SET deadline = $2, ended = $3 WHERE id = $1"
    if first.n == 1:
        sql = "INSERT INTO tables (id, kind, deadline, ended) VALUES ($1, 'club', $2, $3)"
    return sql, (first.table, deadline, ended)


async def clubs_of(store: Store, rooms: Collection[str]) -> dict[str, str]:
    """The club of each of these rooms that belongs to one."""
    sql = f"SELECT room, club FROM club_rooms WHERE room IN ({marks(len(rooms))})"
    return {row["room"]: row["club"] for row in await store.query(sql, *rooms)}


async def snapshot_of(store: Store, log: str, format_: int) -> str | None:
    sql = "SELECT state FROM snapshots WHERE log = $1 AND format = $2"
    return next((row["state"] for row in await store.query(sql, log, format_)), None)


async def save_snapshot(store: Store, log: str, n: int, format_: int, state: str) -> None:
    """It is saved only if event `n` is still the last, so that it brings back no erased name."""

    def work(execute: Execute) -> None:
        execute(packing.LOCK_LOG, log)
        if len(packing.rows_after(execute, log, n - 1, 2)) == 1:
            execute(_SAVE_SNAPSHOT, log, n, format_, state)

    await store.transact(work)
