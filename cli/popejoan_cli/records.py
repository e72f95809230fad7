"""A host's commands on the database itself: `popejoan export` and `popejoan delete`."""

import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan import views
from popejoan.errors import Unavailable
from popejoan.events import TABLE_ID
from popejoan_cli.settings import cannot_use, options
from popejoan_cli.sources import LINK
from popejoan_cli.terminal import counted, say

if TYPE_CHECKING:
    from popejoan.store import Store

_DAY = click.DateTime(["%Y-%m-%d"])


def _table_id(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    text = typed.strip().lower()
    table = link["table"] if (link := LINK.fullmatch(text)) else text
    if not TABLE_ID.fullmatch(table):
        raise click.BadParameter("give a table's id, which is 24 hex digits, or its link.")
    return table


@click.command()
@click.argument("table", required=False, callback=_table_id)
@click.option(
    "--from", "first", type=_DAY, help="Matches that finished on or after this day (UTC)."
)
@click.option("--to", "last", type=_DAY, help="Matches that finished on or before this day (UTC).")
@click.option("--all", "everything", is_flag=True, help="Every finished match.")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write a file for each table in this folder, instead of all to standard output.",
)
@options("data", "database")
def export(
    table: str | None,
    first: datetime | None,
    last: datetime | None,
    out: Path | None,
    data: Path,
    database: str | None,
    *,
    everything: bool,
) -> None:
    """Write the public log of TABLE, or of every match that finished in a range of days."""
    if [bool(table), bool(first or last), everything].count(True) != 1:
        raise click.UsageError("Give one of: a table, a range of days (--from, --to), or --all.")
    if first and last and last < first:
        raise click.UsageError("--to is before --from.")

    async def tables(store: "Store") -> AsyncIterator[str]:
        if table:
            yield table
            return
        end = _milliseconds(last or datetime.max) + timedelta(days=1) // timedelta(milliseconds=1)
        async for each in store.finished(_milliseconds(first) if first else 0, end):
            yield each

    async def write(store: "Store") -> None:
        written = 0
        async for each in tables(store):
            if entries := await store.read(each):
                _write(views.log_as_json_lines(entries), out, each)
                written += 1
            elif table:
                raise click.ClickException(f"There is no table {table}.")
        if out or not written:
            say(f"Exported {counted(written, 'log')}.", err=True)

    _with_store(data, database, write)


@click.command()
@click.argument("table", callback=_table_id)
@click.option("--yes", is_flag=True, help="Do not ask first.")
@options("data", "database")
def delete(table: str, data: Path, database: str | None, *, yes: bool) -> None:
    """Delete TABLE and all its events, for good. Anyone who is at it is sent away."""
    if not yes:
        click.confirm(f"Delete table {table} for good?", abort=True, err=True)

    async def remove(store: "Store") -> None:
        if not await store.delete(table):
            raise click.ClickException(f"There is no table {table}.")
        say(f"Deleted table {table}.")

    _with_store(data, database, remove)


def _milliseconds(day: datetime) -> int:
    return int(day.replace(tzinfo=UTC).timestamp() * 1000)


def _write(log: bytes, folder: Path | None, table: str) -> None:
    if folder is None:
        sys.stdout.buffer.write(log)
        return
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{table}.jsonl").write_bytes(log)
    except OSError as error:
        raise click.ClickException(f"Cannot write in {folder}: {error.strerror}.") from None


def _with_store(
    data: Path, database: str | None, work: Callable[["Store"], Awaitable[None]]
) -> None:
    import asyncio

    from popejoan.store import open_store

    async def run() -> None:
        # A mistyped place must not pass for a database with no matches in it.
        store = open_store(database or data, create=False)
        try:
            await work(store)
        finally:
            await store.close()

    try:
        asyncio.run(run())
    except Unavailable as error:
        raise cannot_use(error, database or data) from None
