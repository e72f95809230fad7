"""Following the feed, to learn which clubs' rooms have news."""

import logging
from collections.abc import Mapping, Sequence

from popejoan.durations import SECOND
from popejoan.feed import Feed, Follower, Item
from popejoan.refusals import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.periodic import Periodic
from popejoan.store import Locked
from popejoan.store.clubs import clubs_of
from popejoan.store.feed import OF_CLUBS
from popejoan.store.jobs import Jobs
from popejoan.store.sql import Statement
from popejoan_lobby.clubs.live import ClubRegistry
from popejoan_lobby.clubs.rooms import read_rooms, update_seats

log = logging.getLogger(__name__)

FOLLOW_EVERY = 300
RETRY_EVERY = SECOND


class ResultFollower:
    """A room that its club cannot read now becomes a job, which any lobby tries again.

    So a club that is locked, or was written by a later release, loses nothing and delays no other.
    A room whose seats the club has changed is a job too.
    """

    def __init__(self, clubs: ClubRegistry, periodic: Periodic) -> None:
        self._clubs, self._store, self._clock = clubs, clubs.store, clubs.clock
        self._jobs = Jobs(clubs.store, "result")
        self._failing: set[str] = set()
        """The clubs whose trouble has been logged."""
        # It takes no lease, so that results do not wait for that of a lobby which has been killed.
        feed = Feed(clubs.store, clubs.clock)
        follower = Follower(feed, "results", self._handle, only=OF_CLUBS, leased=False)
        periodic.every(FOLLOW_EVERY, follower.catch_up)
        periodic.every(RETRY_EVERY, self._retry)

    async def _retry(self) -> None:
        now = self._clock.now()
        club_of = {
            job.subject: job.club
            for job in await self._jobs.free(now)
            if await self._jobs.hold(job.subject, now, RETRY_EVERY)
        }
        for room in club_of.keys() - await self._deliver(club_of, seats_too=True):
            await self._jobs.finish(room)

    async def _handle(self, items: Sequence[Item]) -> list[Statement]:
        club_of = await clubs_of(self._store, {item.table for item in items})
        return self._jobs.adding(await self._deliver(club_of), self._clock.now())

    async def _deliver(
        self, club_of: Mapping[str, str], *, seats_too: bool = False
    ) -> dict[str, str]:
        """Have each room read by its club. Returns those that must be tried again."""
        failed: dict[str, str] = {}
        for club_id in dict.fromkeys(club_of.values()):
            rooms = [room for room, its_club in club_of.items() if its_club == club_id]
            try:
                live = self._clubs.of(club_id)
                await read_rooms(live, rooms)
                for room in rooms if seats_too else ():
                    await update_seats(live, room)
                self._failing.discard(club_id)
            except Locked:
                failed |= dict.fromkeys(rooms, club_id)
            except Unavailable:
                raise
            except Exception as error:
                code = error.code if isinstance(error, Refusal) else None
                if code != "unknown_club":
                    failed |= dict.fromkeys(rooms, club_id)
                    self._log_once(club_id, rooms[0], None if code == "newer_table" else error)
        return failed

    def _log_once(self, club_id: str, room: str, error: Exception | None) -> None:
        if club_id in self._failing:
            return
        self._failing.add(club_id)
        if error:
            log.error("Could not update a club.", exc_info=error, extra={"table": room})
        else:
            log.warning("A club's results wait for a later release's lobby.", extra={"table": room})
