"""Following the feed from inside the services, with one's place kept in the store."""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

from eventsourcing.persistence import Tracking

from popejoan.durations import SECOND, is_within
from popejoan.feed.items import Item, items_of
from popejoan.feed.stream import PAGE, Extent, Feed
from popejoan.runtime import metrics
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict
from popejoan.store.database import Execute, Statement

Handler: TypeAlias = Callable[[Sequence[Item]], Awaitable[Sequence[Statement]]]
"""Its statements are committed with the follower's new place, so they count each item once.
Anything else that it does may be repeated, after a failure or by another process.
"""

LEASE = 5 * SECOND

_TAKE_LEASE = f"""INSERT INTO leases VALUES ($1, $2, $3)
    ON CONFLICT (name) DO UPDATE SET holder = $2, taken_at = $3
    WHERE leases.holder = $2 OR abs(leases.taken_at - $3) >= {LEASE} RETURNING name"""
_RELEASE = "DELETE FROM leases WHERE name = $1 AND holder = $2"


class Follower:
    def __init__(
        self, feed: Feed, name: str, handle: Handler, *, only: str = "true", leased: bool = True
    ) -> None:
        """`only` is as for `Feed.rows`: leaving items out there saves decoding them.

        With `leased`, one process at a time handles items. That only saves repeated work.
        """
        self._feed, self._store, self._clock = feed, feed.store, feed.clock
        self._name, self._handle, self._only, self._leased = name, handle, only, leased
        self._holder = secrets.token_hex(8)
        self._leased_at: int | None = None
        self._seen = ("", 0)
        """The epoch and position up to which there is known to be nothing more to do."""
        self._behind_since: int | None = None
        metrics.FEED_LAG.labels(name).set_function(self._lag)

    async def catch_up(self) -> str:
        """Handle all that has been committed so far, unless another process is doing so.

        Returns the feed's epoch.
        """
        extent = await self._feed.extent(self._only)
        while self._seen_in(extent.epoch) < extent.last:
            tracked = await self._store.tracked(self._name)
            try:
                if not await self._follow_a_page(extent, tracked):
                    break
            except Conflict:  # Another process got there first, or the store was restored.
                epoch, extent = extent.epoch, await self._feed.extent()
                if (epoch, tracked) == (extent.epoch, await self._store.tracked(self._name)):
                    raise
                self._seen = (extent.epoch, 0)
        self._behind_since = None
        return extent.epoch

    def _seen_in(self, epoch: str) -> int:
        seen_epoch, position = self._seen
        return position if seen_epoch == epoch else 0

    async def _follow_a_page(self, extent: Extent, tracked: int) -> bool:
        """False if another process has the lease."""
        after = max(tracked, extent.forgotten, self._seen_in(extent.epoch))
        upto = min(after + PAGE, max(after, extent.last))
        rows = await self._feed.rows(after, upto, self._only)
        if rows and not await self._take_lease():
            return False
        self._behind_since = rows[0]["numbered_at"] if rows else None
        try:
            items = await items_of(rows, extent.epoch, self._store)
            statements = await self._handle(items) if items else ()
        except Exception:
            await self._release_lease()  # Another process may not have this one's trouble.
            raise
        # Items that were left out need no write, until there are many to read again.
        if rows or upto - tracked >= PAGE:
            await self._record(extent.epoch, after + 1, upto, statements)
        self._seen = (extent.epoch, upto)
        return True

    async def _record(
        self, epoch: str, first: int, last: int, statements: Sequence[Statement]
    ) -> None:
        def work(execute: Execute) -> None:
            if not execute("SELECT id FROM feed_state WHERE epoch = $1", epoch):
                raise Conflict
            for sql, values in statements:
                execute(sql, *values)

        # The first as well, or a longer batch could follow a shorter one from the same place.
        positions = sorted({min(first, last), last})
        await self._store.transact(work, *(Tracking(self._name, each) for each in positions))

    async def _take_lease(self) -> bool:
        now, since = self._clock.now(), self._leased_at
        if self._leased and (since is None or not is_within(LEASE // 2, since, now)):
            taken = await self._store.write(_TAKE_LEASE, self._name, self._holder, now)
            self._leased_at = now if taken else None
            return bool(taken)
        return True

    async def _release_lease(self) -> None:
        if self._leased_at is not None:
            self._leased_at = None
            with suppress(Unavailable):
                await self._store.write(_RELEASE, self._name, self._holder)

    def _lag(self) -> float:
        since = self._behind_since
        return 0 if since is None else max(0, self._clock.now() - since) / SECOND
