"""A restore, from checking its backup and saying what will change to carrying it out."""

import os
import shutil
import time
from collections import deque
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import count
from operator import gt, itemgetter
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

import click
from filelock import FileLock, Timeout

from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict, backup
from popejoan.store.backup import BadBackup, Contents, Header, Row
from popejoan.store.backup.replacing import Lasting
from popejoan.store.database import NoStore, Unreadable
from popejoan.store.sqlite import FILE_NAME
from popejoan_cli import times
from popejoan_cli.backups import tables_and_clubs, with_progress, write_backup
from popejoan_cli.files import whole_file
from popejoan_cli.settings import without_passwords
from popejoan_cli.terminal import say

STDIN = "<stdin>"
_IN_MEMORY = 64 * 2**20
_KEPT = "popejoan-before-restore-{}.backup"
_UNCHANGED = "Nothing has changed."
_GO_ON = "To go on without a backup of it, add --no-backup."


@contextmanager
def planned(
    file: IO[bytes], place: Path | str, *, undelete: bool, no_backup: bool
) -> Iterator["Plan"]:
    given = Path(file.name)
    # Even looking for a file named `<stdin>` fails in a folder that is closed to this user.
    is_a_file = file.name != STDIN and given.is_file()
    folder = given.resolve().parent if is_a_file else Path.cwd()
    with _alone_at(place), _reading(file) as stream:
        yield Plan(stream, place, None if no_backup else folder, undelete=undelete)


def check_backup(file: IO[bytes]) -> None:
    """This needs no store, so that a copy can be checked wherever it is kept."""
    with _reading(file) as stream:
        header, contents = _read_through(stream)
    say(_described(header, contents))
    if header.format == 1:
        say("Nothing is seen to be missing, but a backup of 0.2.0 has no checksum to prove it.")
    else:
        say("It is whole.")


@contextmanager
def _reading(file: IO[bytes]) -> Iterator[IO[bytes]]:
    """Gives a stream that can be read twice, and reports the backup's faults in one line."""
    with SpooledTemporaryFile(_IN_MEMORY) as copy:
        try:
            if not file.seekable():
                shutil.copyfileobj(file, copy)
            yield file if file.seekable() else copy
        except (BadBackup, Conflict) as error:
            cause = "its rows contradict one another" if isinstance(error, Conflict) else error
            message = f"Cannot restore {file.name}: {cause}. {_UNCHANGED}"
            raise click.ClickException(message) from None


def _read_through(stream: IO[bytes]) -> tuple[Header, Contents]:
    header, rows = backup.read(stream)
    contents = Contents()
    deque(contents.noting(with_progress("Checking", rows)), maxlen=0)
    return header, contents


def _alone_at(place: Path | str) -> AbstractContextManager[object]:
    """The database's own lock orders two restores, but a damaged SQLite file has none."""
    if not (isinstance(place, Path) and (place / FILE_NAME).exists()):
        return nullcontext()
    try:
        return FileLock(place / "restore.lock", mode=0o666).acquire(blocking=False)
    except Timeout:
        raise click.ClickException(f"Another restore of {place} is under way.") from None


class Plan:
    def __init__(
        self, stream: IO[bytes], place: Path | str, keep_in: Path | None, *, undelete: bool
    ) -> None:
        self._stream, self._place, self._undelete = stream, place, undelete
        self._header, self._backup = _read_through(stream)
        self._store = Contents()
        self._kept = keep_in and _new_path(keep_in, _KEPT)
        self._fault: str | None = None
        self._is_new = False
        try:
            self._store = backup.contents_of(place)
        except NoStore:
            self._is_new = True
        except Unreadable as error:
            self._fault = error.fault
        self._aside = None
        if self._fault and self._kept and isinstance(place, Path):
            self._aside = _new_path(place, f"{FILE_NAME}.damaged-{{}}")
        elif self._fault and self._kept:
            raise _cannot_back_up(self._fault)

    def describe(self) -> None:
        say(_described(self._header, self._backup), err=True)
        if self._fault:
            say(f"The store is damaged: {self._fault}.", err=True)
        elif self._is_new:  # That may well mean a wrong or missing --data.
            where = without_passwords(str(self._place))
            say(f"There is no store in {where}, so a new one will be made.", err=True)
        else:
            say(f"The store has {_summary(self._store)}.", err=True)
            self._describe_losses()
            self._list_deleted(self._store.deleted)
        if self._aside:
            say(f"Its file will be moved to {self._aside}.", err=True)
        elif self._store.kinds and self._kept:
            say(f"The store will first be backed up to {self._kept}.", err=True)

    def carry_out(self) -> None:
        rows = with_progress("Restoring", backup.read(self._stream)[1])
        if self._fault and isinstance(self._place, Path):
            lasting = self._replace_damaged(self._place, rows)
        else:
            keep = self._keep if self._kept else None
            lasting = backup.replace_rows(self._place, rows, keep, undelete=self._undelete)
        restored = self._backup.kinds.keys() - (() if self._undelete else lasting.deleted)
        say(f"Restored {tables_and_clubs(self._backup, restored)}.")
        if self._fault:  # A damaged store's deletions could not be listed beforehand.
            self._list_deleted(lasting.deleted)
        if self._aside:
            say(f"The damaged file is now {self._aside}.")
        elif self._kept and os.path.lexists(self._kept):
            say(f"To undo this, restore {self._kept}.")
        if not lasting.is_whole or (self._fault and isinstance(self._place, str)):
            say(
                "The damage may have taken some of the store's erasures, deletions and keys. Repeat"
                " any `erase`, `delete` or `key --change` that came after the backup.",
                err=True,
            )

    def _replace_damaged(self, folder: Path, rows: Iterator[Row]) -> Lasting:
        try:
            return backup.replace_damaged(folder, rows, self._aside, undelete=self._undelete)
        except Unavailable as error:
            if self._aside and "full" in error.cause:
                raise _cannot_back_up("the disk has no room for it and the new file") from None
            raise

    def _describe_losses(self) -> None:
        old, new = self._store, self._backup
        gone = old.kinds.keys() - new.kinds.keys()
        later = [
            log for log in old.kinds.keys() - gone if any(map(gt, old.head(log), new.head(log)))
        ]
        if gone:
            say(f"Will go, since the backup lacks them: {_summary(old, gone)}.", err=True)
        if later:
            say(f"Will lose their later events: {_summary(old, later)}.", err=True)
        if old.kinds and not gone and not later:
            say("The backup has all that the store has.", err=True)

    def _list_deleted(self, deleted: dict[str, int]) -> None:
        if deleted := {log: at for log, at in deleted.items() if log in self._backup.kinds}:
            fate = "Come back" if self._undelete else "Stay deleted, unless you add --undelete"
            say(f"{fate}: {tables_and_clubs(self._backup, deleted)}.", err=True)
        for log, at in sorted(deleted.items(), key=itemgetter(1)):
            say(f"  {self._backup.kinds[log]} {log}, deleted at {_written(at)}", err=True)

    def _keep(self, rows: Iterator[Row]) -> None:
        assert self._kept
        if os.path.lexists(self._kept):  # Another restore has only just kept its own.
            self._kept = _new_path(self._kept.parent, _KEPT)
        try:
            with whole_file(self._kept) as stream:
                write_backup(rows, stream)
        except OSError as error:
            cause = f"cannot write in {self._kept.parent}: {error.strerror}"
            raise _cannot_back_up(cause) from None
        except Unreadable as error:
            raise _cannot_back_up(error.fault) from None


def _cannot_back_up(cause: str) -> click.ClickException:
    return click.ClickException(f"Cannot back up the store first: {cause}. {_UNCHANGED} {_GO_ON}")


def _described(header: Header, contents: Contents) -> str:
    made = f", made at {_written(header.made_at)}," if header.made_at else ""
    return f"The backup{made} has {_summary(contents)}."


def _summary(contents: Contents, logs: Collection[str] | None = None) -> str:
    last = max((contents.head(log).at for log in logs or contents.kinds), default=0)
    return tables_and_clubs(contents, logs) + (f", last active at {_written(last)}" if last else "")


def _written(at: int) -> str:
    return f"{times.written(at)} UTC"


def _new_path(folder: Path, pattern: str) -> Path:
    now = time.strftime("%Y%m%d-%H%M%S", time.gmtime())
    paths = (folder / pattern.format(f"{now}-{n}" if n > 1 else now) for n in count(1))
    # `Path.exists` would raise in a closed folder. Writing there gives the better message.
    return next(path for path in paths if not os.path.lexists(path))
