"""`popejoan rebuild`."""

import click

from popejoan.store import Store
from popejoan_cli.database import on_the_store, up_to_date_listing
from popejoan_cli.terminal import pluralise, say


@click.command()
@on_the_store
async def rebuild(store: Store) -> None:
    """Make the list of rooms again, from their logs. Play may go on meanwhile."""
    listing = await up_to_date_listing(store, from_nothing=True)
    say(f"Listed {pluralise(await listing.rows.count(), 'room')}.")
    if listing.damaged:
        rooms = pluralise(len(listing.damaged), "room")
        raise click.ClickException(f"Could not read the log of {rooms}.")
