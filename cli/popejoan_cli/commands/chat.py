"""`popejoan chat`."""

import click

from popejoan.log.events import Said, SaidEarlier
from popejoan.rules import PlayerChanged, Seated
from popejoan.store import Store
from popejoan_cli import times
from popejoan_cli.database import no_such_table, on_the_store, reading
from popejoan_cli.ids import table_id
from popejoan_cli.terminal import say


@click.command()
@click.argument("table", callback=table_id)
@on_the_store
async def chat(store: Store, table: str) -> None:
    """Show what was said at TABLE, with times in UTC."""
    with reading(table):
        entries = await store.milestones(table, Said.type, SaidEarlier.type)
    if not entries:
        raise no_such_table(table)
    names = {}
    for entry in entries:
        if isinstance(event := entry.event, Seated | PlayerChanged):
            names[event.seat] = event.name
        elif isinstance(event, Said):
            speaker = f"seat {event.seat} ({names[event.seat]})"
            say(f"{times.written(entry.at)}  {speaker}: {event.text or '[erased]'}")
        elif isinstance(event, SaidEarlier):
            speaker = f"seat {event.seat} ({event.name})"
            say(f"At an earlier table  {speaker}: {event.text or '[erased]'}")
    if not any(isinstance(entry.event, Said | SaidEarlier) for entry in entries):
        say("Nothing has been said at that table.", err=True)
