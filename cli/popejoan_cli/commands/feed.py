"""`popejoan feed`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click
import orjson

from popejoan.runtime.errors import Unavailable
from popejoan_cli.database import with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import say

if TYPE_CHECKING:
    from popejoan.store import Store

_POLL_SECONDS = 0.2


@click.command()
@click.option("--after", metavar="CURSOR", help="Start after the item with this `cursor`.")
@click.option("--follow", is_flag=True, help="Wait for more, and through any outage.")
@options("data", "database")
def feed(after: str | None, data: Path | None, database: str | None, *, follow: bool) -> None:
    """Print what has happened in rooms, in order, as JSON Lines."""
    import asyncio

    from popejoan.feed import Feed

    async def read(store: "Store") -> None:
        stream, is_waiting = Feed(store), False
        items, cursor = await stream.read(after and after.strip(" \t\r\n\"'"))
        while items or follow:
            sys.stdout.buffer.writelines(orjson.dumps(item.view) + b"\n" for item in items)
            sys.stdout.buffer.flush()
            if not items:
                await asyncio.sleep(_POLL_SECONDS)
            try:
                (items, cursor), is_waiting = await stream.read(cursor), False
            except Unavailable as error:
                if not follow:
                    raise
                if not is_waiting:
                    say(f"{error}. Waiting for it.", err=True)
                items, is_waiting = [], True

    with_store(data, database, read)
