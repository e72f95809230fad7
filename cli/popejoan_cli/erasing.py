"""Erasing a person or a title from a room or a club, and from the rooms that they reached."""

from collections.abc import Iterable, Sequence

import click

from popejoan.event import Event
from popejoan.feed import Feed
from popejoan.feed.listing import Listing
from popejoan.log.events import TitleErased, erased_member, erased_name
from popejoan.log.names import is_same_name
from popejoan.runtime.clock import SystemClock
from popejoan.store import Store, erasures
from popejoan_cli.database import UnreadLog, no_such_table, overwrite_removed, reading
from popejoan_cli.series import RoomLog, same_person, series_of
from popejoan_cli.terminal import pluralise, safe, say
from popejoan_lobby.clubs.hosting import HostedClub

_OTHER_ROOMS_SHOWN = 10
_NAMES_LOOKED_FOR = 5


class Eraser:
    """Each command may be run again, and then finishes whatever was cut short."""

    def __init__(self, store: Store, *, yes: bool) -> None:
        self._store, self._yes = store, yes
        self._damaged: list[UnreadLog] = []

    async def erase_seat(self, table: str, seat: int) -> None:
        series = await self._series_at(table)
        _check_seat(series[0], seat)
        theirs = same_person(series, seat)
        left = [record for record in theirs if not record.is_erased]
        names = list(dict.fromkeys(name for record in left for name in record.names))
        lines = sum(record.lines for record in left)
        what = f"{pluralise(len(names), 'name')} and {pluralise(lines, 'line')} of chat"
        where = _in_rooms([record.table for record in left], table)
        if left:
            self._confirm(f"{what} of seat {seat} ({', '.join(names) or erased_name(seat)}){where}")
        # The given room is done last, since its names are how the others are found.
        await self._erase((each.table, each.erasure(seat)) for each in reversed(left))
        advice = set()
        for room in (room for room in series if room.table in {each.table for each in theirs}):
            club = await HostedClub.of_room(self._store, room.table)
            if club and (member := await club.member_at(room.opened, seat)):
                await club.erase_member(member)
                advice.add(f"popejoan erase {club.id} --member {member}")
        await overwrite_removed(self._store)
        if left:
            say(f"Erased {what}{where}. Seat {seat} now reads “{erased_name(seat)}”.")
        else:
            say(f"Seat {seat} has been erased already.")
        for command in advice:
            say("Their name is gone from their club too. For all of its rooms, run:")
            say(command)
        await self._finish(names)

    async def erase_member(self, club_id: str, typed: str) -> None:
        club = HostedClub(self._store, club_id)
        number, name = await club.member(typed)
        self._confirm(f"the names and chat of member {number} ({name})")
        # Once their name has gone from the club, only their number finds them.
        say(f"If this is cut short, run it again with --member {number}.", err=True)
        await club.erase_member(number)
        seats = {
            (record.table, seat): record
            for table, seat in await club.seats_of(number)
            if (series := await self._series_if_any(table))
            for record in reversed(same_person(series, seat))
        }
        left = [(seat, record) for (_, seat), record in seats.items() if not record.is_erased]
        await self._erase((record.table, record.erasure(seat)) for seat, record in left)
        await overwrite_removed(self._store, f" with --member {number}")
        say(f"Erased member {number} from the club and {pluralise(len(seats), 'room')}.")
        await self._finish([] if name == erased_member(number) else [name])

    async def erase_title(self, table: str) -> None:
        titled = [room for room in await self._series_at(table) if room.opened.title]
        where = _in_rooms([room.table for room in titled], table)
        if titled:
            self._confirm(f"the title “{titled[0].opened.title}”{where}")
        await self._erase((room.table, TitleErased()) for room in titled)
        await overwrite_removed(self._store)
        say(f"Erased the title{where}." if titled else "That room has no title.")
        await self._finish([])

    async def erase_club_title(self, club_id: str) -> None:
        club = HostedClub(self._store, club_id)
        self._confirm(f"the title “{await club.title()}” from the club and its rooms")
        await club.erase_title()
        series = [room for table in await club.rooms() for room in await self._series_if_any(table)]
        titled = dict.fromkeys(room.table for room in series if room.opened.title)
        await self._erase((table, TitleErased()) for table in titled)
        await overwrite_removed(self._store)
        say(f"Erased the title from the club and {pluralise(len(titled), 'room')}.")
        await self._finish([])

    def _confirm(self, what: str) -> None:
        if not self._yes:
            click.confirm(safe(f"Erase {what}, for good?"), abort=True, err=True)

    async def _series_at(self, table: str) -> list[RoomLog]:
        if not (room := await RoomLog.read(self._store, table)):
            raise no_such_table(table)
        return await series_of(self._store, room, self._damaged)

    async def _series_if_any(self, table: str) -> list[RoomLog]:
        try:
            room = await RoomLog.read(self._store, table)
        except UnreadLog as error:
            self._damaged.append(error)
            return []
        return await series_of(self._store, room, self._damaged) if room else []

    async def _erase(self, erased: Iterable[tuple[str, Event]]) -> None:
        for table, event in erased:
            try:
                with reading(table):
                    await erasures.erase(self._store, table, event, SystemClock().now())
            except UnreadLog as error:
                self._damaged.append(error)

    async def _finish(self, names: Sequence[str]) -> None:
        for name in names[-_NAMES_LOOKED_FOR:]:
            await _point_out_other_rooms(Listing(Feed(self._store)), name)
        for error in {each.message: each for each in self._damaged}.values():
            error.show()
        if self._damaged:
            raise click.exceptions.Exit(1)


def _check_seat(room: RoomLog, seat: int) -> None:
    if seat not in dict(room.people):
        seats = ", ".join(f"{number} ({name})" for number, name in sorted(room.people))
        choices = f" People have had: {seats}." if seats else ""
        raise click.BadParameter(f"no person has had seat {seat}.{choices}", param_hint="--seat")


def _in_rooms(tables: list[str], given: str) -> str:
    rooms = pluralise(len(tables), "room")
    return "" if tables == [given] else f" in {rooms} ({', '.join(tables)})"


async def _point_out_other_rooms(listing: Listing, name: str) -> None:
    found = 0
    async for rooms in listing.rooms(name=name):
        for room in rooms:
            players = (*room.players, *room.former_players)
            seats = {each.seat for each in players if each and is_same_name(each.name, name)}
            for seat in sorted(seats):
                if (found := found + 1) > _OTHER_ROOMS_SHOWN:
                    say("There are more, which `popejoan tables --name` lists.", err=True)
                    return
                say(f"Someone of that name is also at {room.table} --seat {seat}", err=True)
