"""Replacing everything in a store with a backup's rows, but for what must outlive a restore."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, groupby, starmap
from operator import itemgetter
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store import erasures, restores, sqlite
from popejoan.store.backup.erasing import Erasures
from popejoan.store.backup.file import TABLES, Row
from popejoan.store.backup.reading import rows_in
from popejoan.store.backup.sessions import Session, SQLiteSession, session_at
from popejoan.store.database import Unreadable
from popejoan.store.erasures import DELETED, Erasure
from popejoan.store.sql import execute_all, row_of

if sys.platform != "win32":
    import fcntl

_PACK_AGAIN = "UPDATE tables SET deadline = ended WHERE deadline IS NULL AND kind = 'room'"
_DELETED = f"SELECT log FROM erasures WHERE topic = '{DELETED}'"
_UNDELETE = f"DELETE FROM erasures WHERE topic = '{DELETED}' AND log IN (SELECT id FROM tables)"


class Lasting:
    """What outlives a restore: erasures, deletions, and signing keys that are newer."""

    def __init__(self, session: Session) -> None:
        self.is_whole = True
        """False if the store was too damaged to give all of them."""
        self._erasures, self._keys = Erasures(), list[tuple[Any, ...]]()
        # These ask for no order, so that a damaged index does not hide a sound table.
        with self._as_far_as_possible():
            self._keys += sorted(session.select("SELECT number, private_key FROM host_keys"))
        with self._as_far_as_possible():
            rows = session.select(f"SELECT {TABLES['erasures'].columns} FROM erasures")
            self._erasures.add(starmap(Erasure, rows))
        with self._as_far_as_possible():
            rows = session.select(erasures.MAY_HOLD_ERASURES)
            self._erasures.add(erasures.found_in(starmap(StoredEvent, rows)))

    @property
    def deleted(self) -> dict[str, int]:
        """When each log was deleted."""
        return {each.log: each.until for each in self._erasures if each.topic == DELETED}

    def fill(self, session: Session, rows: Iterable[Row], *, undelete: bool) -> None:
        with session.filling():
            for table, its_rows in groupby(rows, itemgetter(0)):
                values: Iterable[tuple[Any, ...]] = (each for _, each in its_rows)
                if table == "erasures":
                    self._erasures.add(starmap(Erasure, values))
                elif table == "stored_events":
                    session.insert(table, self._erased(values))
                else:
                    session.insert(table, values)
        session.insert("erasures", self._erasures)
        session.execute(_UNDELETE if undelete else f"DELETE FROM tables WHERE id IN ({_DELETED})")
        # A key that has been changed since the backup may have leaked, so it must not come back.
        restored = [values for _, values in rows_in(session, "host_keys")]
        if restored == self._keys[: len(restored)]:
            session.insert("host_keys", self._keys[len(restored) :])
        session.execute(_PACK_AGAIN)
        execute_all(session.execute, restores.marking(session.identity()))

    def _erased(self, rows: Iterable[tuple[Any, ...]]) -> Iterable[tuple[Any, ...]]:
        if not any(each.topic != DELETED for each in self._erasures):
            return rows
        logs = (list(starmap(StoredEvent, log)) for _, log in groupby(rows, itemgetter(0)))
        return map(row_of, chain.from_iterable(map(self._erasures.applied_to, logs)))

    @contextmanager
    def _as_far_as_possible(self) -> Iterator[None]:
        try:
            yield
        except Unreadable:
            self.is_whole = False


def replace_rows(
    place: Path | str,
    rows: Iterable[Row],
    keep: Callable[[Iterator[Row]], None] | None = None,
    *,
    undelete: bool = False,
) -> Lasting:
    """Replace everything, and mark the unfinished rooms. All or nothing.

    `keep` is first given the rows that will go, if there are any tables. Nothing can be
    added to them meanwhile.
    """
    with session_at(place, replacing=True) as session:
        if keep and session.execute("SELECT id FROM tables LIMIT 1"):
            keep(rows_in(session))
        lasting = Lasting(session)
        lasting.fill(session, rows, undelete=undelete)
    return lasting


def replace_damaged(
    folder: Path, rows: Iterable[Row], aside: Path | None, *, undelete: bool
) -> Lasting:
    """Make a new SQLite file. Once it is whole, the damaged one is moved `aside`.

    With nowhere to move it, that is deleted first, since the disk may have no room for both.
    """
    file, workspace = folder.resolve() / sqlite.FILE_NAME, folder / f"{sqlite.FILE_NAME}.restoring"
    _refuse_if_in_use(file)
    with sqlite.translating_errors(), closing(sqlite.connect_read_only(file)) as damaged:
        lasting, owner = Lasting(SQLiteSession(damaged, file)), file.stat()
    named = {ending: Path(f"{file}{ending}") for ending in ("-shm", "-wal", "")}
    parts = {ending: part for ending, part in named.items() if part.exists()}
    if not aside:
        for part in parts.values():
            part.unlink()
    shutil.rmtree(workspace, ignore_errors=True)  # A restore that was killed leaves it.
    try:
        with session_at(workspace, replacing=True) as session:
            lasting.fill(session, rows, undelete=undelete)
        sqlite.give_to(owner, workspace / file.name)
        if aside:
            _refuse_if_in_use(file)
            for ending, part in parts.items():
                part.rename(f"{aside}{ending}")
        (workspace / file.name).rename(file)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)
    return lasting


def _refuse_if_in_use(file: Path) -> None:
    """A server would go on writing to the file once it was moved. Windows refuses such a move."""
    if sys.platform != "win32":
        with file.open("r+b") as opened:
            try:
                fcntl.lockf(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)  # SQLite holds such a lock.
            except (BlockingIOError, PermissionError):
                cause = "it is damaged, and cannot be moved aside while in use. Stop the server."
                raise Unavailable("database", cause) from None
