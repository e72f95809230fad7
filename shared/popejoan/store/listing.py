"""The rows of the list of rooms."""

from collections.abc import AsyncIterator, Collection, Sequence
from typing import Any, NamedTuple

from popejoan.store import feed
from popejoan.store.sql import Execute, Statement, execute_all, inserting, marks
from popejoan.store.store import Store

ROOMS_IN_A_PAGE = 500

_UNLISTED = """FROM tables WHERE kind = 'room' AND id > $1
               AND NOT EXISTS (SELECT 1 FROM listing WHERE table_id = id)"""
# A rebuild runs beside the follower, and must not put back an older state or a deleted room.
_SAVE = """INSERT INTO listing (table_id, n, opened_at, status, names, room) {}
    ON CONFLICT (table_id) DO UPDATE
    SET n = excluded.n, status = excluded.status, names = excluded.names, room = excluded.room
    WHERE listing.n <= excluded.n"""
# Cards and deals are not in the feed, so an unfinished room's latest are read from its log.
_LATEST = """CASE WHEN status = 'playing' THEN (
    SELECT state FROM stored_events WHERE originator_id = table_id AND topic IN ({topics})
    ORDER BY originator_version DESC LIMIT 1
) END"""
# Schema 5 wrote names in another form, with no line break first, so those rows are all returned.
_PAGE = f"""SELECT room, opened_at, table_id,
        {_LATEST.format(topics="'dressed'")} AS deal,
        {_LATEST.format(topics="'dressed', 'played'")} AS card
    FROM listing WHERE (opened_at, table_id) < ($1, $2)
        AND status LIKE $3 AND (names LIKE $4 ESCAPE '!' OR names NOT LIKE '\n%')
    ORDER BY opened_at DESC, table_id DESC LIMIT $5"""


class Listed(NamedTuple):
    table: str
    n: int
    opened_at: int
    status: str
    names: Sequence[str]
    """The players' names, in the form in which they are searched."""
    room: str


class ListingRows:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def pages(self, status: str | None, name: str) -> AsyncIterator[Sequence[Any]]:
        """Newest first, each with its `room`, and its last `deal` and `card` if it is in play.

        They include all whose `names` contain `name`.
        """
        literal = name.translate({ord(each): f"!{each}" for each in "!%_"})
        before = (2**63 - 1, "")
        while rows := await self._store.query(
            _PAGE, *before, status or "%", f"%{literal}%", ROOMS_IN_A_PAGE
        ):
            yield rows
            before = (rows[-1]["opened_at"], rows[-1]["table_id"])

    async def rooms(self, tables: Collection[str]) -> dict[str, str]:
        sql = f"SELECT table_id, room FROM listing WHERE table_id IN ({marks(len(tables))})"
        return {row["table_id"]: row["room"] for row in await self._store.query(sql, *tables)}

    async def clear(self) -> None:
        # The rows go by their ids' first hex digit, so that no statement holds SQLite for long.
        for digit in "123456789abcdef":
            await self._store.write("DELETE FROM listing WHERE table_id < $1", digit)
        await self._store.write("DELETE FROM listing")

    async def count(self) -> int:
        return int((await self._store.query("SELECT count(*) AS rooms FROM listing"))[0]["rooms"])

    async def count_unlisted(self) -> int:
        """How many rooms the list lacks. After an upgrade or a restore, it lacks them all."""
        [row] = await self._store.query(f"SELECT count(*) AS rooms {_UNLISTED}", "")
        return int(row["rooms"])

    async def unlisted(self, after: str) -> list[str]:
        """The next few rooms that the list lacks, in the order of their ids."""
        sql = f"SELECT id {_UNLISTED} ORDER BY id LIMIT 50"
        return [row["id"] for row in await self._store.query(sql, after)]

    async def save_unless_deleted(self, rooms: Sequence[Listed]) -> None:
        def work(execute: Execute) -> None:
            execute(feed.LOCK)  # Any later deletion then reaches the follower after this commit.
            sql = f"SELECT id FROM tables WHERE id IN ({marks(len(rooms))})"
            existing = {row["id"] for row in execute(sql, *(room.table for room in rooms))}
            execute_all(execute, changing([room for room in rooms if room.table in existing], ()))

        if rooms:
            await self._store.transact(work)


def changing(saved: Sequence[Listed], deleted: Collection[str]) -> list[Statement]:
    rows = [(*room[:4], "\n" + "\n".join(room.names), room.room) for room in saved]
    deleting = [("DELETE FROM listing WHERE table_id = $1", [table]) for table in deleted]
    return [*inserting(_SAVE, rows), *deleting]
