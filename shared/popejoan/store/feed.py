"""The feed's rows, their order, and each follower's place in them.

A commit puts its milestones in the outbox. A number taken then would be no cursor: a slow commit
would land behind a reader, and be skipped. So rows are numbered once they can be seen, by whichever
reader comes next, under a lock that no card waits for. One table's commits follow one another,
so its rows are always seen, and numbered, in order.
"""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from eventsourcing.persistence import Tracking, TrackingRecorder

from popejoan.runtime.errors import Forbidden
from popejoan.store.database import Conflict
from popejoan.store.restores import new_epoch
from popejoan.store.sql import EVENT_COLUMNS, Execute, Statement, execute_all
from popejoan.store.store import Store

PAGE = 500

# The conditions that a reader may ask for.
EVERYTHING = "true"
OF_CLUBS = "(SELECT true FROM club_rooms WHERE room = table_id)"
ENDINGS_OF_CLUBS = f"type IN ('match_ended', 'expired') AND {OF_CLUBS}"

LOCK = "UPDATE feed_state SET id = id"
"""While a transaction holds this, nothing is numbered, and no follower moves on."""

_LAST = "coalesce((SELECT max(position) FROM feed), forgotten)"
_COLUMNS = "position, numbered_at, table_id, n, type"
# A reader leaves rows that it does not want for others to number, until there is a page of them.
_UNNUMBERED = f"""SELECT min(id) FROM outbox
    WHERE ({{only}}) OR id >= (SELECT min(id) FROM outbox) + {PAGE}"""
_EXTENT = f"""SELECT epoch, forgotten, {_COLUMNS}, ({_UNNUMBERED}) AS unnumbered
    FROM feed_state LEFT JOIN feed ON position = (SELECT max(position) FROM feed)"""
_BEGIN = "INSERT INTO feed_state VALUES (1, $1, 0) ON CONFLICT DO NOTHING"
_NUMBER = f"""INSERT INTO feed ({_COLUMNS})
    SELECT (SELECT {_LAST} FROM feed_state) + row_number() OVER (ORDER BY id), $1, table_id, n, type
    FROM outbox WHERE id IN ({{ids}})"""
_ROWS = f"""SELECT {_COLUMNS}, {EVENT_COLUMNS}
    FROM (
        SELECT * FROM feed WHERE position > $1 AND position <= $2 AND ({{only}})
    ) AS page
    LEFT JOIN stored_events ON originator_id = table_id AND originator_version = n
    ORDER BY position"""
_AT = f"SELECT epoch, {_COLUMNS} FROM feed_state LEFT JOIN feed ON position = $1"
_FIRST_KEPT = "SELECT position FROM feed WHERE numbered_at >= $1 ORDER BY position LIMIT 1"
_TRACK = """INSERT INTO tracking VALUES ($1, $2) ON CONFLICT (application_name)
    DO UPDATE SET notification_id = $2 WHERE tracking.notification_id < $2 RETURNING 1"""


class Cursor(NamedTuple):
    epoch: str
    position: int
    checksum: str = ""
    """The row's checksum, which differs if the store has gone back and reused the position."""

    def __str__(self) -> str:
        return f"{self.epoch}-{self.position}{self.checksum and '.'}{self.checksum}"


class Extent(NamedTuple):
    """The feed holds the positions after `forgotten`, up to that of `last`."""

    forgotten: int
    last: Cursor


def cursor_of(epoch: str, row: Any) -> Cursor:
    text = f"{row['numbered_at']} {row['table_id']} {row['n']} {row['type']}"
    return Cursor(epoch, row["position"], f"{zlib.crc32(text.encode()):08x}")


class _Places(TrackingRecorder):
    def __init__(self, execute: Execute) -> None:
        self._execute = execute

    def insert_tracking(self, tracking: Tracking) -> None:
        if not self._execute(_TRACK, tracking.application_name, tracking.notification_id):
            raise Conflict

    def max_tracking_id(self, application_name: str) -> int:
        sql = "SELECT notification_id FROM tracking WHERE application_name = $1"
        return next((row["notification_id"] for row in self._execute(sql, application_name)), 0)


class FeedRows:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def extent(self, now: int, only: str = EVERYTHING) -> Extent:
        """It includes all that was committed before the call and meets `only`.

        For a user who may only read, it ends with what others have numbered.
        """
        sql = _EXTENT.format(only=only)
        while not (rows := await self._store.query(sql)):
            await self._store.write(_BEGIN, new_epoch())
        [row] = rows
        if row["unnumbered"] is not None:
            with suppress(Forbidden):
                while await self._store.transact(partial(_number, now=now)) == PAGE:
                    pass
            [row] = await self._store.query(sql)
        epoch, forgotten = row["epoch"], row["forgotten"]
        return Extent(
            forgotten, cursor_of(epoch, row) if row["position"] else Cursor(epoch, forgotten)
        )

    async def between(self, after: int, upto: int, only: str = EVERYTHING) -> Sequence[Any]:
        """The rows at these positions that meet a condition, each joined to its event."""
        return await self._store.query(_ROWS.format(only=only), after, upto)

    async def has(self, cursor: Cursor) -> bool:
        return await self._store.run(lambda database: _has(database.query, cursor))

    async def place_of(self, follower: str) -> int:
        return await self._store.run(lambda each: _Places(each.query).max_tracking_id(follower))

    async def move_on(
        self, follower: str, start: int, end: int, seen: Cursor, changes: Sequence[Statement]
    ) -> None:
        """Commit a follower's changes with its new place. Raises `Conflict` if another process has
        moved it from `start`, or if the feed no longer has the last row that the follower has seen.
        """

        def work(execute: Execute) -> None:
            execute(LOCK)
            places = _Places(execute)
            if places.max_tracking_id(follower) != start or not _has(execute, seen):
                raise Conflict
            places.insert_tracking(Tracking(follower, end))
            execute_all(execute, changes)

        await self._store.transact(work)

    async def forget(self, extent: Extent, before: int) -> None:
        kept = await self._store.query(_FIRST_KEPT, before)
        upto = min([extent.last.position, *(row["position"] - 1 for row in kept)])
        for start in range(extent.forgotten, upto, PAGE):
            await self._store.transact(partial(_forget, upto=min(start + PAGE, upto)))


def _has(execute: Execute, cursor: Cursor) -> bool:
    [row] = execute(_AT, cursor.position)
    if not cursor.checksum:
        return bool(row["epoch"] == cursor.epoch)
    return cursor_of(row["epoch"], row) == cursor


def _number(execute: Execute, now: int) -> int:
    execute(LOCK)
    # The rows are named by their ids, since more may be committed between these statements.
    if ids := [
        str(row["id"]) for row in execute(f"SELECT id FROM outbox ORDER BY id LIMIT {PAGE}")
    ]:
        execute(_NUMBER.format(ids=", ".join(ids)), now)
        execute(f"DELETE FROM outbox WHERE id IN ({', '.join(ids)})")
    return len(ids)


def _forget(execute: Execute, upto: int) -> None:
    execute("UPDATE feed_state SET forgotten = $1 WHERE forgotten < $1", upto)
    # The last row stays, so that a cursor which points at it can still be checked.
    execute("DELETE FROM feed WHERE position < $1", upto)
