"""Following the feed, to learn which clubs' rooms have news."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence

from popejoan.durations import SECOND
from popejoan.feed import Feed, Follower, Item
from popejoan.refusals import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.store import Locked
from popejoan.store.clubs import clubs_of
from popejoan.store.feed import OF_CLUBS
from popejoan.store.jobs import Jobs
from popejoan.store.sql import Statement
from popejoan_lobby.clubs.live import ClubRegistry
from popejoan_lobby.clubs.rooms import read_rooms

log = logging.getLogger(__name__)

RETRY_EVERY = SECOND


class ResultFollower:
    """A room that its club cannot read now becomes a job, which any lobby tries again.

    So a club that is locked, or was written by a later release, loses nothing and delays no other.
    """

    def __init__(self, clubs: ClubRegistry) -> None:
        self._clubs, self._store, self._clock = clubs, clubs.store, clubs.clock
        self._jobs = Jobs(clubs.store, "result")
        self._failing: set[str] = set()
        """The clubs whose trouble has been logged."""
        # With no lease, so that results do not wait for that of a lobby which has been killed.
        feed = Feed(clubs.store, clubs.clock)
        self.catch_up = Follower(
            feed, "results", self._handle, only=OF_CLUBS, leased=False
        ).catch_up

    async def retry(self) -> None:
        now = self._clock.now()
        club_of = {
            job.subject: job.club
            for job in await self._jobs.free(now)
            if await self._jobs.hold(job.subject, now, RETRY_EVERY)
        }
        for room in club_of.keys() - await self._deliver(club_of):
            await self._jobs.finish(room)

    async def _handle(self, items: Sequence[Item]) -> list[Statement]:
        club_of = await clubs_of(self._store, {item.table for item in items})
        return self._jobs.adding(await self._deliver(club_of), self._clock.now())

    async def _deliver(self, club_of: Mapping[str, str]) -> dict[str, str]:
        """Have each room read by its club. Returns those that must be tried again."""
        rooms_of, failed = defaultdict[str, list[str]](list), dict[str, str]()
        for room, club_id in club_of.items():
            rooms_of[club_id].append(room)
        for club_id, rooms in rooms_of.items():
            if not await self._read(club_id, rooms):
                failed |= dict.fromkeys(rooms, club_id)
        return failed

    async def _read(self, club_id: str, rooms: list[str]) -> bool:
        try:
            await read_rooms(self._store, self._clubs.of(club_id), rooms)
        except Locked:
            return False
        except Unavailable:
            raise
        except Exception as error:
            if not (isinstance(error, Refusal) and error.code == "unknown_club"):
                if club_id not in self._failing:
                    self._failing.add(club_id)
                    _log_failure(error, rooms[0])
                return False
        self._failing.discard(club_id)
        return True


def _log_failure(error: Exception, room: str) -> None:
    if isinstance(error, Refusal) and error.code == "newer_table":
        log.warning("A club's results wait for a lobby of a later release.", extra={"table": room})
    else:
        log.error("Could not update a club.", exc_info=error, extra={"table": room})
