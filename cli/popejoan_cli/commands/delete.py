"""`popejoan delete`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log.events import CLUB_ID
from popejoan_cli.database import table_or_club_id, with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import say

if TYPE_CHECKING:
    from popejoan.store import Store


@click.command()
@click.argument("table", callback=table_or_club_id)
@click.option("--with-rooms", is_flag=True, help="For a club: delete its rooms too.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options("data", "database")
def delete(
    table: str, data: Path | None, database: str | None, *, with_rooms: bool, yes: bool
) -> None:
    """Delete TABLE and all its events, for good. Anyone who is at it is sent away.

    A club keeps the result of a room that is deleted. TABLE may also be a club's id or link.
    """
    from popejoan.feed import Feed
    from popejoan.feed.listing import Listing
    from popejoan_lobby.clubs.hosting import HostedClub

    is_club = bool(CLUB_ID.fullmatch(table))
    if with_rooms and not is_club:
        raise click.UsageError("--with-rooms is for a club.")
    what = f"{'club' if is_club else 'table'} {table}{' and its rooms' if with_rooms else ''}"
    if not yes:
        click.confirm(f"Delete {what} for good?", abort=True, err=True)

    async def remove(store: "Store") -> None:
        if with_rooms:  # First, since only the club knows them.
            for room in await HostedClub(store, table).rooms():
                await store.delete(room)
        elif not is_club and (club := await HostedClub.of_room(store, table)):
            await club.take_result(table)
        if not await store.delete(table):
            raise click.ClickException(f"There is no {what}.")
        await Listing(Feed(store)).catch_up()  # It holds the players' names.
        await store.overwrite_deleted()
        say(f"Deleted {what}.")

    with_store(data, database, remove)
