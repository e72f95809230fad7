"""Appending `reviewed` to each club's room that has ended. The feed takes it to the club.

A follower of the feed only notes the room in `unreviewed`. So one room's trouble holds up no other,
and any table service can do the work. A row's `free_at` is when a process may next take it up.
"""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress

from popejoan import rules
from popejoan.durations import HOUR, MINUTE, SECOND
from popejoan.feed import Feed, Follower, Item
from popejoan.feed.stream import OF_CLUBS
from popejoan.log.events import Reviewed
from popejoan.review import report
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.share import Unlimited
from popejoan.store.database import Statement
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

_NOTE = "INSERT INTO unreviewed VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
# Clubs with few rooms waiting go first. A time far ahead was set by a clock that has gone back.
_FREE = f"""SELECT table_id, free_at FROM unreviewed WHERE free_at <= $1 OR free_at > $1 + {HOUR}
            ORDER BY count(*) OVER (PARTITION BY club), free_at LIMIT 200"""
_TAKE = "UPDATE unreviewed SET free_at = $3 WHERE table_id = $1 AND free_at = $2 RETURNING table_id"
_PUT_OFF = "UPDATE unreviewed SET free_at = $2 WHERE table_id = $1"
_DONE = "DELETE FROM unreviewed WHERE table_id = $1"


class ClubReviews:
    def __init__(self, deps: Dependencies, registry: TableRegistry, reviews: HandReviews) -> None:
        self._store = deps.store
        self._clock = deps.clock
        self._registry = registry
        self._reviews = reviews
        self._feed = Feed(deps.store, deps.clock)
        ended = f"type IN ('match_ended', 'expired') AND {OF_CLUBS}"
        self._follower = Follower(self._feed, "reviews", self._note, only=ended)
        self._slots = asyncio.Semaphore(HANDS_AT_ONCE)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._closed = False

    async def check(self) -> None:
        """Start on the rooms that are due. It does not wait for them."""
        await self._follower.catch_up()
        now = self._clock.now()
        for table in list(self._running):
            await self._store.write(_PUT_OFF, table, now + LEASE)
        for row in await self._store.query(_FREE, now):
            table, free_at = row["table_id"], row["free_at"]
            if table in self._registry:
                wanted = len(self._running) < ROOMS_AT_ONCE
            else:
                is_left = abs(now - free_at) >= HOLDER_FIRST
                wanted = is_left and len(self._running) < OTHERS_ROOMS_AT_ONCE
            taken = wanted and await self._store.write(_TAKE, table, free_at, now + LEASE)
            if taken and not self._closed and table not in self._running:
                self._running[table] = asyncio.create_task(self._try(table))

    async def close(self) -> None:
        self._closed = True
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _note(self, items: Sequence[Item]) -> list[Statement]:
        club_of = await self._feed.clubs_of(items)
        return [(_NOTE, (room, club, self._clock.now())) for room, club in club_of.items()]

    async def _try(self, table: str) -> None:
        try:
            # Either may pass, so the room is simply taken up again when its lease ends.
            with suppress(NoWorker, Unavailable):
                if wait := await self._append_or_wait(table):
                    await self._store.write(_PUT_OFF, table, self._clock.now() + wait)
                else:
                    await self._store.write(_DONE, table)
        finally:
            del self._running[table]

    async def _append_or_wait(self, table: str) -> int | None:
        """Returns how long to wait before another try, if one is needed."""
        try:
            await self._append(table)
        except (NoWorker, Unavailable):
            raise
        except ReviewFailed:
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
