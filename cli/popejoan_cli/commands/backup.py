"""`popejoan backup`."""

import sys
from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import IO

import click

from popejoan.store.backup import BadBackup, is_backup, read, rows_of
from popejoan_cli.backups import tables_and_clubs, write_backup
from popejoan_cli.database import using
from popejoan_cli.files import whole_file
from popejoan_cli.settings import options, store_place
from popejoan_cli.terminal import say


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@options("data", "database")
def backup(file: str, data: Path | None, database: str | None) -> None:
    """Copy the whole store to FILE, or - for standard output. Play may go on meanwhile.

    The backup holds the cards of hands in play: guard it like the database.
    """
    place = store_place(data, database)
    try:
        with using(place), _output(file) as stream:
            contents = write_backup(rows_of(place), stream)
            # A server that has lost its disk starts again on an empty store.
            if not (_has_rooms(contents.kinds.values()) or contents.deleted) and _had_rooms(file):
                raise click.ClickException(
                    f"The store has no rooms or clubs, and {file} has, so it was not replaced."
                    " If that is right, delete it or give another name."
                )
    except OSError as error:
        if file == "-":
            raise
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    say(f"Backed up {tables_and_clubs(contents)}.", err=True)


def _output(file: str) -> AbstractContextManager[IO[bytes]]:
    if file == "-":
        if sys.stdout.isatty():
            raise click.UsageError("A backup is not text. Redirect it, or name a file.")
        return nullcontext(sys.stdout.buffer)
    path = Path(file).resolve()
    may_be_replaced = path.is_file() and (not path.stat().st_size or is_backup(path))
    if Path(file).exists() and not may_be_replaced:
        raise click.ClickException(f"{file} is not a backup, so it was not replaced.")
    return whole_file(path)


def _has_rooms(kinds: Iterable[str]) -> bool:
    return any(kind != "computer" for kind in kinds)


def _had_rooms(file: str) -> bool:
    if file != "-":
        with suppress(FileNotFoundError, BadBackup), Path(file).open("rb") as stream:
            return _has_rooms(values[1] for table, values in read(stream)[1] if table == "tables")
    return False
