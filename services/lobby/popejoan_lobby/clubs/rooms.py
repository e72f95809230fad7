"""Copying what happens in a club's rooms into the club's own log."""

import asyncio
import logging
from collections.abc import Collection, Sequence
from functools import partial

from popejoan.log import events
from popejoan.rules import Opened
from popejoan.store import Store
from popejoan.store.mapper import DAMAGED
from popejoan_lobby.clubs.domain import members, results
from popejoan_lobby.clubs.domain.events import ClubEvent
from popejoan_lobby.clubs.domain.records import RoomResult
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub

log = logging.getLogger(__name__)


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


async def erase_seat(store: Store, live: LiveClub, table: str, seat: int) -> int | None:
    """Erase the name of the member whose seat this is, if any. Returns their number."""
    if not (opened := await opening_of(store, table)):
        return None

    def decide(club: Club, _: int) -> Sequence[ClubEvent]:
        number = results.member_at(club, opened, seat)
        return [] if number is None else members.erase(club, number)

    return results.member_at(await live.change(decide), opened, seat)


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
