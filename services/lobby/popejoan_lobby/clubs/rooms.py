"""Keeping a club and its rooms in step: results come in, and changes of seats go out."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from popejoan.log import credit, events
from popejoan.log.credit import Credit
from popejoan.protocol.club_record import RoomResult
from popejoan.store import Conflict, Locked, Store
from popejoan.store.mapper import DAMAGED
from popejoan_lobby.clubs.domain import results, seat_changes
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub

log = logging.getLogger(__name__)

_ATTEMPTS = 50
"""Each that fails means that the room's own table has committed meanwhile."""


async def read_rooms(live: LiveClub, tables: Collection[str]) -> None:
    """Bring a club up to date with these of its rooms, and with any that carry them on."""
    known, unread = results.rooms_of(await live.current()), tables
    while rooms := [known[table] for table in unread if table in known]:
        heads = await live.store.heads([room.table for room in rooms])
        # A room that has just been restored has a head of 0, however long its log is.
        behind = (room for room in rooms if heads.get(room.table) != room.read or not room.read)
        await asyncio.gather(*(_read_room(live, room) for room in behind))
        deleted = {room.table for room in rooms} - heads.keys()
        club = await live.change(partial(results.abandon, deleted=deleted))
        before, known = known, results.rooms_of(club)
        unread = known.keys() - before.keys()
    await _take_late_reviews(live, tables)


async def update_seats(live: LiveClub, table: str) -> None:
    """Add to a room's log any change of seats that it lacks.

    The table service then finds its copy out of date, so a void key cannot commit anything more.
    """
    store = live.store
    for _ in range(_ATTEMPTS):
        # A room that has just been restored has no head. The one that carries it on is updated.
        if not (head := await store.head(table)) or not (of_room := await _seating(store, table)):
            return
        due, now = _due(await live.current(), *of_room), live.clock.now()
        with suppress(Conflict):
            if due:
                numbered = enumerate(due, head + 1)
                await store.commit([events.Entry(table, n, now, event) for n, event in numbered])
            return
    raise Locked


async def _take_late_reviews(live: LiveClub, tables: Collection[str]) -> None:
    """A room's review may come after its round has been closed."""
    club, reviews = await live.current(), dict[str, tuple[float, ...]]()
    for table in club.unreviewed.keys() & tables:
        with suppress(*DAMAGED):
            for entry in await live.store.of_types(table, events.Reviewed.type):
                assert isinstance(entry.event, events.Reviewed)
                reviews[table] = entry.event.gave_away
    while waiting := club.unreviewed.keys() & reviews:
        round_ = await live.log.round(club, club.unreviewed[min(waiting)])
        read_at = club.closed_at[round_.number]
        club = await live.change(
            partial(results.review_late, round_=round_, read_at=read_at, reviews=reviews)
        )


async def _read_room(live: LiveClub, room: RoomResult) -> None:
    after = room.read
    while page := await _page_after(live.store, room.table, after):
        if not (of_room := await _seating(live.store, room.table)):
            return
        # This finishes a change of seats that was cut short, or that a restore passed by.
        if _due(await live.current(), *of_room):
            await update_seats(live, room.table)
        await live.change(partial(results.take_in, entries=page, credit=of_room.credit))
        if len(page) < results.PAGE:
            return
        after = page[-1].n


class _Seating(NamedTuple):
    log: list[events.Entry]
    credit: Credit


async def _seating(store: Store, table: str) -> _Seating | None:
    """None for a room that is deleted or damaged."""
    with suppress(*DAMAGED):
        entries = await store.of_types(table, *credit.TYPES, *seat_changes.ENDINGS)
        return _Seating(entries, Credit.of(entries))
    return None


def _due(club: Club, entries: list[events.Entry], of_room: Credit) -> list[events.TableEvent]:
    keys = seat_changes.due(club, entries[0].table, of_room.seats)
    return [*keys, *seat_changes.freed(club, entries, of_room.seats)]


async def _page_after(store: Store, table: str, after: int) -> list[events.Entry]:
    try:
        return await store.read(table, after, results.PAGE)
    except DAMAGED:  # Its result stays as it is, and the rest of the club goes on.
        log.exception("Could not read a club's damaged room.", extra={"table": table})
        return []
