"""`popejoan feed`."""

import asyncio
import sys

import click
import orjson

from popejoan.feed import Feed
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store
from popejoan_cli.database import on_the_store
from popejoan_cli.terminal import say

_POLL_SECONDS = 0.2


@click.command()
@click.option("--after", metavar="CURSOR", help="Start after the item with this `cursor`.")
@click.option("--follow", is_flag=True, help="Wait for more, and through any outage.")
@on_the_store
async def feed(store: Store, after: str | None, *, follow: bool) -> None:
    """Print what has happened in rooms, in order, as JSON Lines."""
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
