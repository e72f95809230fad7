"""Following the feed from inside the services, with one's place kept in the store."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

from popejoan.durations import SECOND
from popejoan.feed.items import Item, items_of
from popejoan.feed.stream import Feed
from popejoan.runtime import metrics
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict
from popejoan.store.feed import EVERYTHING, PAGE, Cursor, Extent
from popejoan.store.jobs import Jobs
from popejoan.store.sql import Statement

Handler: TypeAlias = Callable[[Sequence[Item]], Awaitable[Sequence[Statement] | None]]
"""Its statements are committed with the follower's new place, so they count each item once.
Anything else that it does may be repeated, after a failure or by another process.
"""

LEASE = 5 * SECOND


class Follower:
    def __init__(
        self, feed: Feed, name: str, handle: Handler, *, only: str = EVERYTHING, leased: bool = True
    ) -> None:
        """With `leased`, one process at a time handles items. That only saves repeated work."""
        self._feed, self._clock = feed, feed.clock
        self._name, self._handle, self._only = name, handle, only
        self._lease = Jobs(feed.store, "follow") if leased else None
        self._caught_up_to: Cursor | None = None
        self._behind_since: int | None = None
        metrics.FEED_LAG.labels(name).set_function(self._lag)

    async def catch_up(self) -> str:
        """Handle all that has been committed so far, unless another process is doing so.

        Returns the feed's epoch.
        """
        extent = await self._feed.extent(self._only)
        while extent.last != self._caught_up_to and await self._follow_a_page(extent):
            if not await self._feed.rows.has(extent.last):  # The store has gone back meanwhile.
                extent = await self._feed.extent(self._only)
        self._behind_since = None
        return extent.last.epoch

    async def _follow_a_page(self, extent: Extent) -> bool:
        """False if there is no more for this process to do."""
        feed, last = self._feed, extent.last
        place = await feed.rows.place_of(self._name)
        after = max(place, extent.forgotten)
        upto = min(after + PAGE, last.position)
        rows = await feed.rows.between(after, upto, self._only)
        # Items that were left out need no write, until there are many to read again.
        if not rows and upto - after < PAGE:
            self._caught_up_to = last
            return False
        if self._lease and not await self._lease.hold(
            self._name, self._clock.now(), LEASE, add=True
        ):
            return False
        self._behind_since = rows[0]["numbered_at"] if rows else None
        try:
            items = await items_of(rows, last.epoch, feed.store)
            changes = await self._handle(items) if items else None
        except Exception:
            if self._lease:  # Another process may not have this one's trouble.
                with suppress(Unavailable):
                    await self._lease.finish(self._name)
            raise
        try:
            await feed.rows.move_on(self._name, place, upto, last, changes or ())
        except Conflict:
            if place == await feed.rows.place_of(self._name) and await feed.rows.has(last):
                raise  # The follower's own changes are at fault.
            return True
        if upto == last.position:
            self._caught_up_to = last
        return upto < last.position

    def _lag(self) -> float:
        since = self._behind_since
        return 0 if since is None else max(0, self._clock.now() - since) / SECOND
