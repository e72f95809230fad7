"""What `backup` and `restore` share: writing a backup, and saying what one holds."""

from collections.abc import Collection, Iterable, Iterator
from typing import IO

from popejoan.runtime.clock import SystemClock
from popejoan.store.backup import Contents, Row, write
from popejoan_cli.terminal import pluralise, progress_bar


def write_backup(rows: Iterable[Row], stream: IO[bytes]) -> Contents:
    contents = Contents()
    write(contents.noting(with_progress("Backing up", rows)), stream, SystemClock().now())
    stream.flush()
    return contents


def with_progress(label: str, rows: Iterable[Row]) -> Iterator[Row]:
    with progress_bar(label, rows, redraw_every=10_000) as bar:
        yield from bar


def tables_and_clubs(contents: Contents, logs: Collection[str] | None = None) -> str:
    """How many there are, of these logs or else of all."""
    logs = contents.kinds if logs is None else logs
    clubs = sum(contents.kinds[log] == "club" for log in logs)
    tables = pluralise(len(logs) - clubs, "table")
    return f"{tables} and {pluralise(clubs, 'club')}" if clubs else tables
