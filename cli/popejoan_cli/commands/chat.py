"""`popejoan chat`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log.events import Said, SaidEarlier
from popejoan.rules import PlayerChanged, Seated
from popejoan_cli import times
from popejoan_cli.database import no_such_table, reading, table_id, with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import say

if TYPE_CHECKING:
    from popejoan.store import Store


@click.command()
@click.argument("table", callback=table_id)
@options("data", "database")
def chat(table: str, data: Path | None, database: str | None) -> None:
    """Show what was said at TABLE, with times in UTC."""

    async def show(store: "Store") -> None:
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

    with_store(data, database, show)
