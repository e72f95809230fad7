"""The feed's order, and reading it.

A commit puts its milestones in the outbox. A number taken then would be no cursor: a slow commit
would land behind a reader, and be skipped. So rows are numbered once they can be seen, by whichever
reader comes next, under a lock that no card waits for. One table's commits follow one another,
so its rows are always seen, and numbered, in order.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from popejoan.durations import DAY
from popejoan.feed.items import Item, items_of
from popejoan.rules import Refusal
from popejoan.runtime.clock import Clock, SystemClock
from popejoan.runtime.errors import Forbidden
from popejoan.store import Store
from popejoan.store.database import EVENT_COLUMNS, Execute, marks
from popejoan.store.identity import new_epoch

KEPT_FOR = 30 * DAY
PAGE = 500

LOCK = "UPDATE feed_state SET id = id RETURNING epoch"
"""While a transaction holds this, nothing is numbered."""

OF_CLUBS = "(SELECT true FROM club_rooms WHERE room = table_id)"
"""A condition for `Feed.rows`."""

_LAST = "coalesce((SELECT max(position) FROM feed), forgotten)"
# A reader leaves rows that it does not want for others to number, until there is a page of them.
_UNNUMBERED = f"""SELECT min(id) FROM outbox
    WHERE ({{only}}) OR id >= (SELECT min(id) FROM outbox) + {PAGE}"""
_EXTENT = f"SELECT epoch, forgotten, {_LAST} AS last, ({_UNNUMBERED}) AS unnumbered FROM feed_state"
_BEGIN = "INSERT INTO feed_state VALUES (1, $1, 0) ON CONFLICT DO NOTHING"
_NUMBER = f"""INSERT INTO feed (position, numbered_at, table_id, n, type)
    SELECT (SELECT {_LAST} FROM feed_state) + row_number() OVER (ORDER BY id), $1, table_id, n, type
    FROM outbox WHERE id IN ({{ids}})"""
_ROWS = f"""SELECT position, numbered_at, table_id, n, type, {EVENT_COLUMNS}
    FROM (
        SELECT * FROM feed WHERE position > $1 AND position <= $2 AND ({{only}})
    ) AS page
    LEFT JOIN stored_events ON originator_id = table_id AND originator_version = n
    ORDER BY position"""
_FIRST_KEPT = "SELECT position FROM feed WHERE numbered_at >= $1 ORDER BY position LIMIT 1"
_CURSOR = re.compile(r"(?P<epoch>[0-9a-f]{8})-(?P<position>[0-9]{1,18})")
_START_AGAIN = "Start again without one."


class Extent(NamedTuple):
    """The feed holds the positions after `forgotten`, up to `last`."""

    epoch: str
    forgotten: int
    last: int


class Feed:
    def __init__(self, store: Store, clock: Clock | None = None) -> None:
        self.store = store
        self.clock = SystemClock() if clock is None else clock

    async def extent(self, only: str = "true") -> Extent:
        """It includes all that was committed before the call and meets `only`, as for `rows`.

        For a user who may only read, it ends with what others have numbered.
        """
        sql = _EXTENT.format(only=only)
        if not (rows := await self.store.query(sql)):
            await self.store.write(_BEGIN, new_epoch())
            return await self.extent(only)
        [row] = rows
        if row["unnumbered"] is not None:
            with suppress(Forbidden):
                while await self.store.transact(partial(_number, now=self.clock.now())) == PAGE:
                    pass
            [row] = await self.store.query(sql)
        return Extent(row["epoch"], row["forgotten"], row["last"])

    async def rows(self, after: int, upto: int, only: str = "true") -> Sequence[Any]:
        """Those of these positions that meet an SQL condition on `table_id`, `n` and `type`."""
        return await self.store.query(_ROWS.format(only=only), after, upto)

    async def clubs_of(self, items: Sequence[Item]) -> dict[str, str]:
        """By room, for those that belong to a club."""
        rooms = {item.table for item in items}
        sql = f"SELECT room, club FROM club_rooms WHERE room IN ({marks(len(rooms))})"
        return {row["room"]: row["club"] for row in await self.store.query(sql, *rooms)}

    async def read(self, cursor: str | None) -> tuple[list[Item], str]:
        """The next items, and the cursor to go on from. No items means that there are no more."""
        extent = await self.extent()
        after = extent.forgotten if cursor is None else _position(cursor, extent)
        items: list[Item] = []
        while not items and after < extent.last:
            upto = min(after + PAGE, extent.last)
            rows = await self.rows(after, upto)
            if len(rows) < upto - after and (await self.extent())[:2] != extent[:2]:
                return await self.read(cursor)  # They were forgotten, or restored away, meanwhile.
            items, after = await items_of(rows, extent.epoch, self.store), upto
        return items, f"{extent.epoch}-{after}"

    async def forget_old(self) -> None:
        _, forgotten, last = await self.extent()
        kept = await self.store.query(_FIRST_KEPT, self.clock.now() - KEPT_FOR)
        upto = min(last, kept[0]["position"] - 1) if kept else last
        for start in range(forgotten, upto, PAGE):
            await self.store.transact(partial(_forget, upto=min(start + PAGE, upto)))


def _number(execute: Execute, now: int) -> int:
    execute(LOCK)
    # By their ids, since more may be committed between these statements.
    if ids := [
        str(row["id"]) for row in execute(f"SELECT id FROM outbox ORDER BY id LIMIT {PAGE}")
    ]:
        execute(_NUMBER.format(ids=", ".join(ids)), now)
        execute(f"DELETE FROM outbox WHERE id IN ({', '.join(ids)})")
    return len(ids)


def _forget(execute: Execute, upto: int) -> None:
    execute("UPDATE feed_state SET forgotten = $1 WHERE forgotten < $1", upto)
    execute("DELETE FROM feed WHERE position <= $1", upto)


def _position(cursor: str, extent: Extent) -> int:
    if not (parts := _CURSOR.fullmatch(cursor)):
        message = "That is not a cursor. Give an item's `cursor`, which looks like 5f0c2a9b-120."
        raise Refusal("bad_cursor", message)
    position = int(parts["position"])
    if parts["epoch"] != extent.epoch or position > extent.last:
        message = "That cursor is from before a restore, or from another store."
        raise Refusal("cursor_before_restore", f"{message} {_START_AGAIN}")
    if position < extent.forgotten:
        message = f"That cursor is too old: items are kept for {KEPT_FOR // DAY} days."
        raise Refusal("cursor_too_old", f"{message} {_START_AGAIN}")
    return position
