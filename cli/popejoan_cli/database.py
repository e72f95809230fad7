"""What the host's commands share: opening the store, and reporting its failures."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path

import click

from popejoan.feed import Feed
from popejoan.feed.listing import Listing
from popejoan.refusals import NewerTable, Refusal
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store, open_store
from popejoan.store.mapper import DAMAGED
from popejoan_cli.settings import cannot_use, options, store_place
from popejoan_cli.terminal import progress_bar, say


def no_such_table(table: str) -> click.ClickException:
    return click.ClickException(f"There is no table {table}.")


class UnreadLog(click.ClickException):
    def __init__(self, table: str, *, is_newer: bool = False) -> None:
        super().__init__(
            f"Table {table} needs a later release of popejoan."
            if is_newer
            else f"The log of table {table} is damaged. `popejoan delete` removes it."
        )


@contextmanager
def reading(table: str) -> Iterator[None]:
    """Raises `UnreadLog` if the table's rows cannot be decoded."""
    try:
        yield
    except (NewerTable, *DAMAGED) as error:
        raise UnreadLog(table, is_newer=isinstance(error, NewerTable)) from None


async def up_to_date_listing(store: Store, *, from_nothing: bool = False) -> Listing:
    listing = Listing(Feed(store))
    await listing.catch_up()
    # Another tool may have restored the logs and left the list, and no server has noticed yet.
    if from_nothing or await store.is_copy():
        await listing.rows.clear()
    if unlisted := await listing.rows.count_unlisted():
        with progress_bar("Listing rooms", range(unlisted)) as bar:
            async for done in listing.build():
                bar.update(done)
    for table in sorted(listing.newer | listing.damaged):
        say(f"Not listed: {UnreadLog(table, is_newer=table in listing.newer).message}", err=True)
    return listing


async def overwrite_removed(store: Store, how: str = "") -> None:
    """The last step of an erasure or a deletion. The list of rooms holds names too."""
    await up_to_date_listing(store)
    if not await store.overwrite_deleted():
        raise click.ClickException(
            "Nobody is shown it any more, but it is still in SQLite's files, because another"
            f" program is reading them. When that has finished, run this command again{how}."
        )


def on_the_store(command: Callable[..., Awaitable[None]]) -> Callable[..., None]:
    """Give a command the options that say where the store is, and the store as first argument."""

    @options("data", "database")
    @wraps(command)
    def run(data: Path | None, database: str | None, **arguments: object) -> None:
        with_store(data, database, partial(command, **arguments))

    return run


def with_store(
    data: Path | None, database: str | None, work: Callable[[Store], Awaitable[None]]
) -> None:
    place = store_place(data, database)

    async def run() -> None:
        # Otherwise a mistyped path or URL would create an empty database.
        store = open_store(place, create=False)
        try:
            await work(store)
        finally:
            await store.close()

    with using(place):
        asyncio.run(run())


@contextmanager
def using(place: Path | str) -> Iterator[None]:
    """Report the store's failures in one line."""
    try:
        yield
    except Unavailable as error:
        raise cannot_use(error, place) from None
    except Refusal as refusal:
        raise click.ClickException(refusal.message) from None
