"""What the host's commands share: opening the store, and reading a table's id."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log.events import TABLE_ID
from popejoan.rules import Refusal
from popejoan.runtime.errors import Unavailable
from popejoan_cli.settings import cannot_use, store_place
from popejoan_cli.sources import LINK

if TYPE_CHECKING:
    from popejoan.store import Store


def table_id(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    text = typed.strip().lower()
    table = link["table"] if (link := LINK.fullmatch(text)) else text
    if not TABLE_ID.fullmatch(table):
        raise click.BadParameter("give a table's id, which is 24 hex digits, or its link.")
    return table


def with_store(
    data: Path | None, database: str | None, work: Callable[["Store"], Awaitable[None]]
) -> None:
    import asyncio

    from popejoan.store import open_store

    place = store_place(data, database)

    async def run() -> None:
        # Otherwise a mistyped path or URL would create an empty database.
        store = open_store(place, create=False)
        try:
            await work(store)
        finally:
            await store.close()

    try:
        asyncio.run(run())
    except Unavailable as error:
        raise cannot_use(error, place) from None
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
