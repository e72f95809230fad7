"""Copying what happens in a club's rooms into the club's own log."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from popejoan.log import events
from popejoan.store import Store
from popejoan.store.mapper import DAMAGED
from popejoan_lobby.clubs.domain import results
from popejoan_lobby.clubs.domain.records import RoomResult
from popejoan_lobby.clubs.live import LiveClub

log = logging.getLogger(__name__)


async def read_rooms(store: Store, live: LiveClub, tables: Collection[str]) -> None:
    """Bring a club up to date with these of its rooms, and with any that carry them on."""
    known, unread = results.rooms_of(await live.current()), tables
    while rooms := [known[table] for table in unread if table in known]:
        heads = await store.heads([room.table for room in rooms])
        behind = (room for room in rooms if _has_news(room, heads.get(room.table)))
        await asyncio.gather(*(_read_room(store, live, room) for room in behind))
        deleted = {room.table for room in rooms} - heads.keys()
        club = await live.change(partial(results.abandon, deleted=deleted))
        before, known = known, results.rooms_of(club)
        unread = known.keys() - before.keys()
    await _take_late_reviews(store, live, tables)


async def _take_late_reviews(store: Store, live: LiveClub, tables: Collection[str]) -> None:
    """A room's review may come after its round has been closed."""
    club, reviews = await live.current(), dict[str, tuple[float, ...]]()
    for table in club.unreviewed.keys() & tables:
        with suppress(*DAMAGED):
            for entry in await store.of_types(table, events.Reviewed.type):
                assert isinstance(entry.event, events.Reviewed)
                reviews[table] = entry.event.gave_away
    while waiting := club.unreviewed.keys() & reviews:
        round_ = await live.log.round(club, club.unreviewed[min(waiting)])
        read_at = club.closed_at[round_.number]
        club = await live.change(
            partial(results.review_late, round_=round_, read_at=read_at, reviews=reviews)
        )


def _has_news(room: RoomResult, head: int | None) -> bool:
    just_restored = head == 0  # However long its log is.
    return just_restored or head not in (None, room.read)


async def _read_room(store: Store, live: LiveClub, room: RoomResult) -> None:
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
