"""Appending `reviewed` to each club's room that has ended. The feed takes it to the club.

A follower of the feed only adds a job for the room. So one room's trouble holds up no other, and
any table service can do the work.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from popejoan import rules
from popejoan.durations import HOUR, MINUTE, SECOND
from popejoan.feed import Feed, Follower, Item
from popejoan.log.events import Reviewed
from popejoan.refusals import NewerTable
from popejoan.review import report
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.share import Unlimited
from popejoan.store.clubs import clubs_of
from popejoan.store.feed import ENDINGS_OF_CLUBS
from popejoan.store.jobs import Jobs
from popejoan.store.sql import Statement
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.reviews.excerpt import read_excerpt
from popejoan_table.reviews.hand_reviews import HandReviews
from popejoan_table.reviews.reviewers import NoWorker, ReviewFailed

log = logging.getLogger(__name__)

CHECK_EVERY = 2 * SECOND
LEASE = 10 * SECOND
"""Renewed at each check. It only saves repeated work: a log takes `reviewed` once in any case."""
HOLDER_FIRST = 10 * SECOND
"""How long a room is left to the process that holds it: another's write closes its sockets."""
ROOMS_AT_ONCE = 32
OTHERS_ROOMS_AT_ONCE = 2
HANDS_AT_ONCE = 2
"""All the clubs together count as one address."""


class ClubReviews:
    def __init__(self, deps: Dependencies, registry: TableRegistry, reviews: HandReviews) -> None:
        self._store = deps.store
        self._clock = deps.clock
        self._registry = registry
        self._reviews = reviews
        self._jobs = Jobs(deps.store, "review")
        feed = Feed(deps.store, deps.clock)
        self._follower = Follower(
            feed, "to_review", self._add_jobs, only=ENDINGS_OF_CLUBS, leased=False
        )
        self._slots = asyncio.Semaphore(HANDS_AT_ONCE)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._closed = False

    async def check(self) -> None:
        """Start on the rooms that are due. It does not wait for them."""
        await self._follower.catch_up()
        now = self._clock.now()
        for table in list(self._running):
            await self._jobs.hold(table, now, LEASE)
        for table, _, free_at in await self._jobs.free(now):
            if table in self._registry:
                wanted = len(self._running) < ROOMS_AT_ONCE
            else:
                is_left = abs(now - free_at) >= HOLDER_FIRST
                wanted = is_left and len(self._running) < OTHERS_ROOMS_AT_ONCE
            taken = wanted and await self._jobs.hold(table, now, LEASE)
            if taken and not self._closed and table not in self._running:
                self._running[table] = asyncio.create_task(self._try(table))

    async def close(self) -> None:
        self._closed = True
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _add_jobs(self, items: Sequence[Item]) -> list[Statement]:
        club_of = await clubs_of(self._store, {item.table for item in items})
        return self._jobs.adding(club_of, self._clock.now())

    async def _try(self, table: str) -> None:
        try:
            # A worker or the database may come back, so the job is tried again when its lease ends.
            with suppress(NoWorker, Unavailable):
                if wait := await self._append_or_wait(table):
                    await self._jobs.hold(table, self._clock.now(), wait)
                else:
                    await self._jobs.finish(table)
        finally:
            del self._running[table]

    async def _append_or_wait(self, table: str) -> int | None:
        """Returns how long to wait before another try, if one is needed."""
        try:
            await self._append(table)
        except (NoWorker, Unavailable):
            raise
        except (ReviewFailed, NewerTable):
            return MINUTE
        except Exception as error:
            if not (isinstance(error, rules.Refusal) and error.code == "unknown_table"):
                log.exception("Could not review a club's room.", extra={"table": table})
                return HOUR
        return None

    async def _append(self, table: str) -> None:
        excerpt = await read_excerpt(self._store, table, Unlimited())
        if not excerpt.hands:
            return
        # A hand at a time, so that the rooms take turns.
        reviews = [await self._reviews.get(excerpt, hand, self._slots) for hand in excerpt.hands]
        reviewed = Reviewed(tuple(seat.gave_away for seat in report(excerpt.events, reviews).seats))
        room = await self._registry.current(table)
        await room.committer.commit(lambda state: [] if state.reviewed else [reviewed])
