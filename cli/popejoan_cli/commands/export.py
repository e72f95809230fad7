"""`popejoan export`."""

import sys
from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

import click

from popejoan.log import views
from popejoan_cli.database import table_id, with_store
from popejoan_cli.settings import options
from popejoan_cli.terminal import counted, say

if TYPE_CHECKING:
    from popejoan.store import Store

_DAY = click.DateTime(["%Y-%m-%d"])


@click.command()
@click.argument("table", required=False, callback=table_id)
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
    data: Path | None,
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

    with_store(data, database, write)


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
