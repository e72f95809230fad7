"""`popejoan delete`."""

import click

from popejoan.log.events import CLUB_ID
from popejoan.runtime.clock import SystemClock
from popejoan.store import Store, erasures
from popejoan_cli.database import on_the_store, overwrite_removed
from popejoan_cli.ids import table_or_club_id
from popejoan_cli.terminal import say
from popejoan_lobby.clubs.hosting import HostedClub


@click.command()
@click.argument("table", callback=table_or_club_id)
@click.option("--with-rooms", is_flag=True, help="For a club: delete its rooms too.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@on_the_store
async def delete(store: Store, table: str, *, with_rooms: bool, yes: bool) -> None:
    """Delete TABLE and all its events, for good. Anyone who is at it is sent away.

    A club keeps the result of a room that is deleted. TABLE may also be a club's id or link.
    """
    is_club = bool(CLUB_ID.fullmatch(table))
    if with_rooms and not is_club:
        raise click.UsageError("--with-rooms is for a club.")
    what = f"{'club' if is_club else 'table'} {table}{' and its rooms' if with_rooms else ''}"
    if not yes:
        click.confirm(f"Delete {what} for good?", abort=True, err=True)

    now, is_repeat = SystemClock().now(), await erasures.is_deleted(store, table)
    if not is_repeat:
        if with_rooms:  # The rooms go first, since only the club knows them.
            for room in await HostedClub(store, table).rooms():
                await erasures.delete(store, room, now)
        elif not is_club and (club := await HostedClub.of_room(store, table)):
            await club.take_result(table)
        if not await erasures.delete(store, table, now):
            raise click.ClickException(f"There is no {what}.")
    await overwrite_removed(store)
    if is_repeat and with_rooms:
        raise click.ClickException(
            f"Club {table} has been deleted already, so its rooms are no longer known as its."
            " If any are left, `popejoan tables` lists them under its title."
        )
    say(f"{table} has been deleted already." if is_repeat else f"Deleted {what}.")
