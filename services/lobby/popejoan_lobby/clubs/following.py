"""Following the feed, to learn which clubs' rooms have news."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from popejoan.feed import Feed, Follower, Item
from popejoan.feed.stream import OF_CLUBS, PAGE
from popejoan.log import events
from popejoan.rules import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.store import Locked
from popejoan.store.database import Statement
from popejoan_lobby.clubs.live import ClubRegistry
from popejoan_lobby.clubs.rooms import erase_seat, read_rooms

log = logging.getLogger(__name__)

_SET_ASIDE = """INSERT INTO club_backlog (club, room, n, erased_seat) VALUES ($1, $2, $3, $4)
    ON CONFLICT DO NOTHING"""
_CLUBS_BEHIND = "SELECT DISTINCT club FROM club_backlog"
_BACKLOG = f"""SELECT room, n, erased_seat FROM club_backlog WHERE club = $1
    ORDER BY room, n LIMIT {PAGE}"""
_CLEAR = "DELETE FROM club_backlog WHERE club = $1 AND room = $2 AND n <= $3"


class News(NamedTuple):
    """It only says that a room has reached event `n`. The club reads on from its own place."""

    room: str
    n: int
    erased_seat: int | None


class ResultFollower:
    """News that a club cannot take now goes into a backlog in the store, which every lobby retries.

    So a club that is locked, or was written by a later release, loses nothing and delays no other.
    """

    def __init__(self, clubs: ClubRegistry) -> None:
        self._clubs, self._store = clubs, clubs.store
        self._feed = Feed(clubs.store, clubs.clock)
        self._failing: set[str] = set()
        """The clubs whose trouble has been logged."""
        # With no lease, so that results do not wait for that of a lobby which has been killed.
        follower = Follower(self._feed, "clubs", self._handle, only=OF_CLUBS, leased=False)
        self.catch_up = follower.catch_up

    async def retry_backlog(self) -> None:
        behind = {row["club"] for row in await self._store.query(_CLUBS_BEHIND)}
        self._failing &= behind
        for club_id in behind:
            rows = await self._store.query(_BACKLOG, club_id)
            news = [News(row["room"], row["n"], row["erased_seat"]) for row in rows]
            if news and await self._deliver(club_id, news):
                for room, last in {each.room: each.n for each in news}.items():
                    await self._store.write(_CLEAR, club_id, room, last)

    async def _handle(self, items: Sequence[Item]) -> list[Statement]:
        club_of, by_club = await self._feed.clubs_of(items), defaultdict[str, list[News]](list)
        for item in items:
            if item.table in club_of:
                by_club[club_of[item.table]].append(_news_in(item))
        set_aside: list[Statement] = []
        for club_id, news in by_club.items():
            if not await self._deliver(club_id, news):
                set_aside += [(_SET_ASIDE, (club_id, *each)) for each in news]
        return set_aside

    async def _deliver(self, club_id: str, news: Sequence[News]) -> bool:
        """False if it must be tried again."""
        live = self._clubs.of(club_id)
        try:
            await read_rooms(self._store, live, {each.room for each in news})
            for room, _, seat in news:
                if seat is not None:
                    await erase_seat(self._store, live, room, seat)
        except Locked:
            return False
        except Unavailable:
            raise
        except Exception as error:
            if isinstance(error, Refusal) and error.code == "unknown_club":
                return True
            if club_id not in self._failing:
                self._failing.add(club_id)
                _log_failure(error, news[0].room)
            return False
        return True


def _news_in(item: Item) -> News:
    event = item.entry and item.entry.event
    return News(item.table, item.n, event.seat if isinstance(event, events.Erased) else None)


def _log_failure(error: Exception, room: str) -> None:
    if isinstance(error, Refusal) and error.code == "newer_table":
        log.warning("A club's results wait for a lobby of a later release.", extra={"table": room})
    else:
        log.error("Could not update a club.", exc_info=error, extra={"table": room})
