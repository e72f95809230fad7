"""Reading the feed from a cursor."""

import re

from popejoan.durations import DAY
from popejoan.feed.items import Item, items_of
from popejoan.refusals import Refusal
from popejoan.runtime.clock import Clock, SystemClock
from popejoan.store import Store
from popejoan.store.feed import EVERYTHING, PAGE, Cursor, Extent, FeedRows, cursor_of

KEPT_FOR = 30 * DAY

_CURSOR = re.compile(r"([0-9a-f]{8})-([0-9]{1,18})(?:\.([0-9a-f]{8}))?")
_START_AGAIN = "Start again without one."


class Feed:
    def __init__(self, store: Store, clock: Clock | None = None) -> None:
        self.store = store
        self.rows = FeedRows(store)
        self.clock = SystemClock() if clock is None else clock

    async def extent(self, only: str = EVERYTHING) -> Extent:
        return await self.rows.extent(self.clock.now(), only)

    async def read(self, cursor: str | None) -> tuple[list[Item], str]:
        """The next items, and the cursor to go on from. No items means that there are no more."""
        forgotten, last = await self.extent()
        start = place = Cursor(last.epoch, forgotten) if cursor is None else _parsed(cursor)
        items: list[Item] = []
        while not items and (
            rows := await self.rows.between(place.position, place.position + PAGE)
        ):
            items = await items_of(rows, last.epoch, self.store)
            place = cursor_of(last.epoch, rows[-1])
        # It is checked last, in case the rows were forgotten or the store went back meanwhile.
        if cursor is not None:
            await self._check(start)
        return items, str(place)

    async def forget_old(self) -> None:
        await self.rows.forget(await self.extent(), self.clock.now() - KEPT_FOR)

    async def _check(self, cursor: Cursor) -> None:
        forgotten, last = await self.extent()
        if cursor.epoch == last.epoch and cursor.position < forgotten:
            message = f"That cursor is too old: items are kept for {KEPT_FOR // DAY} days."
            raise Refusal("cursor_too_old", f"{message} {_START_AGAIN}")
        if cursor.position > last.position or not await self.rows.has(cursor):
            message = "That cursor is from before a restore, or from another store."
            raise Refusal("cursor_before_restore", f"{message} {_START_AGAIN}")


def _parsed(cursor: str) -> Cursor:
    if not (parts := _CURSOR.fullmatch(cursor)):
        example = Cursor("5f0c2a9b", 120, "9c1d02e7")
        message = f"That is not a cursor. Give an item's `cursor`, which looks like {example}."
        raise Refusal("bad_cursor", message)
    return Cursor(parts[1], int(parts[2]), parts[3] or "")
