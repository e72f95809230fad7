"""`popejoan erase`."""

import click

from popejoan.log.events import CLUB_ID
from popejoan.store import Store
from popejoan_cli.database import on_the_store
from popejoan_cli.erasing import Eraser
from popejoan_cli.ids import table_or_club_id


@click.command()
@click.argument("table", callback=table_or_club_id)
@click.option("--seat", type=int, help="From 0, as `tables` and `chat` show it.")
@click.option("--member", help="For a club: a member's name or number.")
@click.option("--title", is_flag=True, help="Remove the title instead.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@on_the_store
async def erase(
    store: Store, table: str, seat: int | None, member: str | None, *, title: bool, yes: bool
) -> None:
    """Remove the name and the chat of whoever has had a seat at TABLE, for good.

    It reaches their rematches too. Each log still verifies, and says that something was erased.
    Play may go on meanwhile. TABLE may also be a club's id or link: its member is erased there and
    in all of its rooms.
    """
    is_club = bool(CLUB_ID.fullmatch(table))
    given = (seat is not None, member is not None, title)
    if sum(given) != 1 or given[0 if is_club else 1]:
        raise click.UsageError(
            "Give a table and --seat, a club and --member, or either and --title."
        )
    eraser = Eraser(store, yes=yes)
    if seat is not None:
        await eraser.erase_seat(table, seat)
    elif member is not None:
        await eraser.erase_member(table, member)
    else:
        await (eraser.erase_club_title(table) if is_club else eraser.erase_title(table))
