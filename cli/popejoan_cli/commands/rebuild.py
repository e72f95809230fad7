"""`popejoan rebuild`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan_cli.database import up_to_date_listing, with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import pluralise, say

if TYPE_CHECKING:
    from popejoan.store import Store


@click.command()
@options("data", "database")
def rebuild(data: Path | None, database: str | None) -> None:
    """Make the list of rooms again, from their logs. Play may go on meanwhile."""

    async def build(store: "Store") -> None:
        listing = await up_to_date_listing(store, from_nothing=True)
        say(f"Listed {pluralise(await listing.rows.count(), 'room')}.")
        if damaged := await listing.rows.count_unlisted():
            raise click.ClickException(f"Could not read the log of {pluralise(damaged, 'room')}.")

    with_store(data, database, build)
