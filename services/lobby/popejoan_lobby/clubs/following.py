"""Following the feed, to copy what happens in a club's rooms into the club's own log."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial

from popejoan.feed import Feed, Follower, Item
from popejoan.feed.stream import OF_CLUBS
from popejoan.log import events
from popejoan.rules import Opened, Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.store import Locked, Store
from popejoan.store.database import Statement
from popejoan.store.mapper import DAMAGED
from popejoan_lobby.clubs.domain import members, results
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import Room
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import ClubRegistry, LiveClub

log = logging.getLogger(__name__)


class ResultFollower:
    """An item only says which room has news. The club reads on from its own place in that room."""

    def __init__(self, clubs: ClubRegistry) -> None:
        self._clubs = clubs
        self._feed = Feed(clubs.store, clubs.clock)
        # With no lease, so that results do not wait for that of a lobby which has been killed.
        follower = Follower(self._feed, "clubs", self._handle, only=OF_CLUBS, leased=False)
        self.catch_up = follower.catch_up

    async def _handle(self, items: Sequence[Item]) -> list[Statement]:
        club_of, by_club = await self._feed.clubs_of(items), defaultdict[str, list[Item]](list)
        for item in items:
            if item.table in club_of:
                by_club[club_of[item.table]].append(item)
        any_locked = False
        for club_id, its_items in by_club.items():
            try:
                await self._follow(self._clubs.of(club_id), its_items)
            except Locked:
                any_locked = True
            except Unavailable:
                raise
            except Exception as error:  # One club's fault must not stop everyone's results.
                if not (isinstance(error, Refusal) and error.code == "unknown_club"):
                    log.exception("Could not update a club.", extra={"table": its_items[0].table})
        if any_locked:  # These items are then given again, with any that have followed.
            raise Locked
        return []

    async def _follow(self, live: LiveClub, items: Sequence[Item]) -> None:
        store = self._clubs.store
        await read_rooms(store, live, {item.table for item in items})
        for item in items:
            event = item.entry and item.entry.event
            if isinstance(event, events.Erased) and (opened := await opening_of(store, item.table)):
                await erase_seat(live, opened, event.seat)


async def opening_of(store: Store, table: str) -> Opened | None:
    try:
        first = await store.read(table, 0, 1)
    except DAMAGED:
        return None
    return first[0].event if first and isinstance(first[0].event, Opened) else None


async def read_rooms(store: Store, live: LiveClub, tables: Collection[str]) -> None:
    """Bring a club up to date with these of its rooms, and with any that carry them on."""
    known = results.rooms_of(await live.current())
    while rooms := [known[table] for table in tables if table in known]:
        heads = await store.heads([room.table for room in rooms])
        behind = (room for room in rooms if _has_news(room, heads.get(room.table)))
        await asyncio.gather(*(_read_room(store, live, room) for room in behind))
        deleted = {room.table for room in rooms} - heads.keys()
        club = await live.change(partial(results.abandon, deleted=deleted))
        before, known = known, results.rooms_of(club)
        tables = known.keys() - before.keys()


async def erase_seat(live: LiveClub, opened: Opened, seat: int) -> int | None:
    """Erase the name of the member whose seat this is, if any. Returns their number."""

    def decide(club: Club, _: int) -> Sequence[ClubEvent]:
        number = results.member_at(club, opened, seat)
        return [] if number is None else members.erase(club, number)

    return results.member_at(await live.change(decide), opened, seat)


def _has_news(room: Room, head: int | None) -> bool:
    just_restored = head == 0  # However long its log is.
    return just_restored or head not in (None, room.read)


async def _read_room(store: Store, live: LiveClub, room: Room) -> None:
    after = room.read
    while page := await _page_after(store, room.table, after):
        await live.change(partial(results.take_in, entries=page))
        if len(page) < results.PAGE:
            return
        after = page[-1].n


async def _page_after(store: Store, table: str, after: int) -> list[events.Entry]:
    try:
        return await store.read(table, after, results.PAGE)
    except DAMAGED:  # Its result stays as it is, and the rest of the club goes on.
        log.exception("Could not read a club's damaged room.", extra={"table": table})
        return []
