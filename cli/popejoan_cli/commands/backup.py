"""`popejoan backup`."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import click

from popejoan_cli.database import Tally, using
from popejoan_cli.settings import options, store_place
from popejoan_cli.terminal import say


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, allow_dash=True))
@options("data", "database")
def backup(file: str, data: Path | None, database: str | None) -> None:
    """Copy the whole store to FILE, or - for standard output. Play may go on meanwhile.

    The backup holds the cards of hands in play: guard it like the database.
    """
    from popejoan.store import backup_file
    from popejoan.store.backup import rows_of

    place, tally = store_place(data, database), Tally()
    try:
        with using(place), _output(file) as stream:
            backup_file.write(tally.counting(rows_of(place)), stream)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    say(f"Backed up {tally}.", err=True)


@contextmanager
def _output(file: str) -> Iterator[IO[bytes]]:
    """An earlier backup is replaced only by a whole one, which only its owner can read."""
    if file == "-":
        if sys.stdout.isatty():
            raise click.UsageError("A backup is not text. Redirect it, or name a file.")
        yield sys.stdout.buffer
        return
    path = Path(file)
    if path.exists() and not _may_replace(path):
        raise click.ClickException(f"{file} is not a backup, so it was not replaced.")
    handle, partial = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as stream:
            yield stream
            stream.flush()
            os.fsync(handle)
        Path(partial).replace(path)
    finally:
        Path(partial).unlink(missing_ok=True)


def _may_replace(path: Path) -> bool:
    from popejoan.store.backup_file import is_backup

    return path.is_file() and (path.stat().st_size == 0 or is_backup(path))
