"""What the host's commands share: opening the store, and reading a table's id."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log.events import CLUB_ID, TABLE_ID
from popejoan.rules import Refusal
from popejoan.runtime.errors import Forbidden, Unavailable
from popejoan_cli.settings import cannot_use, store_place
from popejoan_cli.sources import table_in
from popejoan_cli.terminal import pluralise, progress_bar

if TYPE_CHECKING:
    from popejoan.feed import Feed
    from popejoan.feed.listing import Listing
    from popejoan.store import Store
    from popejoan.store.backup_file import Row


def table_id(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    table = table_in(typed)
    if not TABLE_ID.fullmatch(table):
        raise click.BadParameter("give a table's id, which is 24 hex digits, or its link.")
    return table


def table_or_club_id(context: click.Context, parameter: click.Parameter, typed: str) -> str | None:
    club = table_in(typed)
    return club if CLUB_ID.fullmatch(club) else table_id(context, parameter, typed)


def no_such_table(table: str) -> click.ClickException:
    return click.ClickException(f"There is no table {table}.")


class DamagedLog(click.ClickException):
    def __init__(self, table: str) -> None:
        super().__init__(f"The log of table {table} is damaged. `popejoan delete` removes it.")


@contextmanager
def reading(table: str) -> Iterator[None]:
    """Raises `DamagedLog` if the table's rows cannot be decoded."""
    from popejoan.store.mapper import DAMAGED

    try:
        yield
    except DAMAGED:
        raise DamagedLog(table) from None


async def current_feed(store: "Store") -> "Feed":
    """After noticing any restore, since no server may have started to do so."""
    from popejoan.feed import Feed

    with suppress(Forbidden):
        await store.check_identity()
    return Feed(store)


async def up_to_date_listing(store: "Store", *, from_nothing: bool = False) -> "Listing":
    from popejoan.feed.listing import Listing

    listing = Listing(await current_feed(store))
    await listing.catch_up()
    if from_nothing:
        await listing.clear()
    if unlisted := await listing.unlisted():
        with progress_bar("Listing rooms", range(unlisted)) as bar:
            async for done in listing.build():
                bar.update(done)
    return listing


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


class Tally:
    """Counts the tables and clubs among a backup's rows."""

    def __init__(self) -> None:
        self._tables = self._clubs = 0

    def __str__(self) -> str:
        clubs = f" and {pluralise(self._clubs, 'club')}" if self._clubs else ""
        return pluralise(self._tables, "table") + clubs

    def counting(self, rows: Iterable["Row"]) -> Iterator["Row"]:
        """Pass the rows on, with a count of them on a terminal."""
        with progress_bar("Rows", rows, redraw_every=10_000) as bar:
            for row in bar:
                match row:
                    case "tables", (_, "club", *_):
                        self._clubs += 1
                    case "tables", _:
                        self._tables += 1
                yield row
