"""`popejoan erase`."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log.events import CLUB_ID, Entry, Said, erased_name
from popejoan.rules import PlayerChanged, Seated
from popejoan_cli.database import (
    DamagedLog,
    no_such_table,
    reading,
    table_or_club_id,
    up_to_date_listing,
    with_store,
)
from popejoan_cli.settings import options
from popejoan_cli.terminal import pluralise, safe, say

if TYPE_CHECKING:
    from popejoan.feed.listing import Listing
    from popejoan.store import Store

_OTHER_ROOMS_SHOWN = 10
_NAMES_LOOKED_FOR = 5


@click.command()
@click.argument("table", callback=table_or_club_id)
@click.option("--seat", type=int, help="From 0, as `tables` and `chat` show it.")
@click.option("--member", help="For a club: a member's name or number.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options("data", "database")
def erase(
    table: str,
    seat: int | None,
    member: str | None,
    data: Path | None,
    database: str | None,
    *,
    yes: bool,
) -> None:
    """Remove the name and the chat of whoever has had a seat at TABLE, for good.

    The log still verifies, and says that something was erased. Play may go on meanwhile.
    TABLE may also be a club's id or link: its member is erased there and in all of its rooms.
    """
    is_club = CLUB_ID.fullmatch(table)
    if is_club and member is not None and seat is None:
        with_store(data, database, partial(_erase_member, club_id=table, typed=member, yes=yes))
    elif not is_club and seat is not None and member is None:
        with_store(data, database, partial(_erase_seat, table=table, seat=seat, yes=yes))
    else:
        raise click.UsageError("Give a table and --seat, or a club and --member.")


async def _erase_member(store: "Store", club_id: str, typed: str, *, yes: bool) -> None:
    from popejoan_lobby.clubs.hosting import HostedClub

    club = HostedClub(store, club_id)
    member = await club.member(typed)
    if not yes:
        who = f"member {member.number} ({safe(member.name)})"
        click.confirm(f"Erase the names and chat of {who}, for good?", abort=True, err=True)
    # Once their name has gone from the club, only their number finds them.
    say(f"If this is cut short, run it again with --member {member.number}.", err=True)
    rooms = damaged = 0
    for table, seat in await club.erase_member(member.number):
        try:
            rooms += await _erase(store, table, seat)
        except DamagedLog as error:
            error.show()
            damaged += 1
    listing = await up_to_date_listing(store)
    await store.overwrite_deleted()
    say(f"Erased member {member.number} from the club and {pluralise(rooms, 'room')}.")
    if not member.erased:
        await _point_out_other_rooms(listing, member.name)
    if damaged:
        raise click.exceptions.Exit(1)


async def _erase(store: "Store", table: str, seat: int) -> bool:
    """False if the table has been deleted."""
    from popejoan.runtime.clock import SystemClock
    from popejoan.store import Conflict, erasing

    try:
        with reading(table):
            await erasing.erase(store, table, seat, SystemClock().now())
    except Conflict:
        return False
    return True


async def _erase_seat(store: "Store", table: str, seat: int, *, yes: bool) -> None:
    from popejoan_lobby.clubs.hosting import HostedClub

    with reading(table):
        entries = await store.milestones(table, Said.type)
    if not entries:
        raise no_such_table(table)
    names = [name for name in _names_at(seat, entries) if name != erased_name(seat)]
    said = (each.event for each in entries if isinstance(each.event, Said))
    lines = sum(1 for line in said if line.seat == seat and line.text)
    if names or lines:
        what = f"{pluralise(len(names), 'name')} and {pluralise(lines, 'line')} of chat"
        if not yes:
            who = safe(", ".join(names) or erased_name(seat))
            click.confirm(f"Erase {what} of seat {seat} ({who}), for good?", abort=True, err=True)
        if not await _erase(store, table, seat):
            raise no_such_table(table)
        say(f"Erased {what}. Seat {seat} now reads “{erased_name(seat)}”.")
    else:
        say(f"Seat {seat} has been erased already.")
    club = await HostedClub.of_room(store, table)
    if club and (member := await club.erase_seat(table, seat)):
        say("Their name is gone from their club too. For all of its rooms, run:")
        say(f"popejoan erase {club.id} --member {member}")
    listing = await up_to_date_listing(store)
    await store.overwrite_deleted()
    for name in names[-_NAMES_LOOKED_FOR:]:
        await _point_out_other_rooms(listing, name)


def _names_at(seat: int, entries: Sequence[Entry]) -> list[str]:
    arrivals = (each.event for each in entries if isinstance(each.event, Seated | PlayerChanged))
    people = dict.fromkeys((each.seat, each.name) for each in arrivals if not each.computer)
    if names := [name for number, name in people if number == seat]:
        return names
    seats = ", ".join(f"{number} ({name})" for number, name in sorted(people))
    choices = f" People have had: {seats}." if seats else ""
    raise click.BadParameter(f"no person has had seat {seat}.{choices}", param_hint="--seat")


async def _point_out_other_rooms(listing: "Listing", name: str) -> None:
    """People keep their names at a rematch, and at a club's other tables."""
    found = 0
    async for rooms in listing.rooms(name=name):
        for room in rooms:
            players = (*room.players, *room.former_players)
            for seat in sorted({each.seat for each in players if each and each.name == name}):
                if (found := found + 1) > _OTHER_ROOMS_SHOWN:
                    say("There are more, which `popejoan tables --name` lists.", err=True)
                    return
                say(f"Someone of that name is also at {room.table} --seat {seat}", err=True)
