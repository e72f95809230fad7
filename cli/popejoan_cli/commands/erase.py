"""`popejoan erase`."""

from collections.abc import Awaitable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log.events import CLUB_ID
from popejoan_cli.database import table_or_club_id, with_store
from popejoan_cli.settings import options

if TYPE_CHECKING:
    from popejoan.store import Store


@click.command()
@click.argument("table", callback=table_or_club_id)
@click.option("--seat", type=int, help="From 0, as `tables` and `chat` show it.")
@click.option("--member", help="For a club: a member's name or number.")
@click.option("--title", is_flag=True, help="Remove the title instead.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options("data", "database")
def erase(
    table: str,
    seat: int | None,
    member: str | None,
    data: Path | None,
    database: str | None,
    *,
    title: bool,
    yes: bool,
) -> None:
    """Remove the name and the chat of whoever has had a seat at TABLE, for good.

    It reaches their rematches too. Each log still verifies, and says that something was erased.
    Play may go on meanwhile. TABLE may also be a club's id or link: its member is erased there and
    in all of its rooms.
    """
    from popejoan_cli.erasing import Eraser

    is_club = bool(CLUB_ID.fullmatch(table))
    given = (seat is not None, member is not None, title)
    if sum(given) != 1 or given[0 if is_club else 1]:
        raise click.UsageError(
            "Give a table and --seat, a club and --member, or either and --title."
        )

    def work(store: "Store") -> Awaitable[None]:
        eraser = Eraser(store, yes=yes)
        if seat is not None:
            return eraser.erase_seat(table, seat)
        if member is not None:
            return eraser.erase_member(table, member)
        return eraser.erase_club_title(table) if is_club else eraser.erase_title(table)

    with_store(data, database, work)
