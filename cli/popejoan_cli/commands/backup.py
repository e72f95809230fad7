"""`popejoan backup`."""

import sys
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

import click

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
    from popejoan.store.backup import rows_of

    place = store_place(data, database)
    try:
        with using(place), _output(file) as stream:
            contents = write_backup(rows_of(place), stream)
    except OSError as error:
        if file == "-":
            raise
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    say(f"Backed up {tables_and_clubs(contents)}.", err=True)


def _output(file: str) -> AbstractContextManager[IO[bytes]]:
    from popejoan.store.backup import is_backup

    if file == "-":
        if sys.stdout.isatty():
            raise click.UsageError("A backup is not text. Redirect it, or name a file.")
        return nullcontext(sys.stdout.buffer)
    path = Path(file).resolve()
    if Path(file).exists() and not (
        path.is_file() and (not path.stat().st_size or is_backup(path))
    ):
        raise click.ClickException(f"{file} is not a backup, so it was not replaced.")
    return whole_file(path)
