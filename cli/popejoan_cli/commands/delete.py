"""`popejoan delete`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan_cli.database import no_such_table, table_id, with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import say

if TYPE_CHECKING:
    from popejoan.store import Store


@click.command()
@click.argument("table", callback=table_id)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options("data", "database")
def delete(table: str, data: Path | None, database: str | None, *, yes: bool) -> None:
    """Delete TABLE and all its events, for good. Anyone who is at it is sent away."""
    from popejoan.feed import Feed
    from popejoan.feed.listing import Listing

    if not yes:
        click.confirm(f"Delete table {table} for good?", abort=True, err=True)

    async def remove(store: "Store") -> None:
        if not await store.delete(table):
            raise no_such_table(table)
        await Listing(Feed(store)).catch_up()  # It holds the players' names.
        await store.overwrite_deleted()
        say(f"Deleted table {table}.")

    with_store(data, database, remove)
