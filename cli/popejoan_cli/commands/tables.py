"""`popejoan tables`."""

import sys
from collections.abc import Iterable
from typing import get_args

import click
import msgspec

from popejoan.feed import Feed
from popejoan.feed.listing import Listing
from popejoan.feed.rooms import Player, Room
from popejoan.protocol.tables import Status
from popejoan.rules import GAMES
from popejoan.runtime.errors import Forbidden
from popejoan.store import Store
from popejoan_cli import times
from popejoan_cli.database import on_the_store, up_to_date_listing
from popejoan_cli.ids import club_id
from popejoan_cli.terminal import pluralise, safe, say
from popejoan_lobby.clubs.hosting import HostedClub

_COLUMNS = f"{{:24}}  {{:8}}  {{:{max(map(len, GAMES))}}}  {{:>4}}  {{:19}}  {{}}"
_HEADER = _COLUMNS.format(
    "TABLE", "STATUS", "GAME", "HAND", "LAST ACTIVITY (UTC)", "TITLE, AND PLAYERS BY SEAT"
)


@click.command()
@click.option(
    "--status",
    type=click.Choice(get_args(Status), case_sensitive=False),
    help="Only rooms with this status.",
)
@click.option("--name", default="", help="Only rooms where someone's name contains this, or did.")
@click.option(
    "--club", callback=club_id, help="Only the rooms of this club's rounds: its id or link."
)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each room.")
@on_the_store
async def tables(
    store: Store, status: Status | None, name: str, club: str | None, *, as_json: bool
) -> None:
    """List the rooms, newest first."""
    listing, header = await _listing(store), [_HEADER]
    of_club = await HostedClub(store, club).rounds_by_room() if club else {}
    async for page in listing.rooms(status, safe(name)):
        if not (rooms := [room for room in page if not club or room.table in of_club]):
            continue
        if as_json:
            sys.stdout.buffer.write(msgspec.json.Encoder().encode_lines(rooms))
        else:
            click.echo("\n".join([*header, *map(_line, rooms)]))
        header = []
    if header:
        say("No room matches." if status or name or club else "There are no rooms.", err=True)


async def _listing(store: Store) -> Listing:
    try:
        return await up_to_date_listing(store)
    except Forbidden:
        listing = Listing(Feed(store))
        missing = f"and lacks {pluralise(await listing.rows.count_unlisted(), 'room')}"
        say(f"This user may only read. The list is as the servers left it, {missing}.", err=True)
        return listing


def _line(room: Room) -> str:
    title = f"“{room.title}”  " if room.title else ""
    former = f" (earlier: {_seats(room.former_players)})" if room.former_players else ""
    who = safe(f"{title}{_seats(room.players) or 'nobody yet'}{former}")
    when = times.written(room.last_activity)
    return _COLUMNS.format(room.table, room.status, room.game, room.hand, when, who)


def _seats(players: Iterable[Player | None]) -> str:
    return ", ".join([f"{player.seat} {player.name}" for player in players if player])
