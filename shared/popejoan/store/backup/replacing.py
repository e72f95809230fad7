"""Replacing everything in a store with a backup's rows, but for what must outlive a restore."""

import shutil
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, starmap
from operator import itemgetter
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store import erasures, restores, sqlite
from popejoan.store.backup.file import Row
from popejoan.store.backup.reading import rows_in
from popejoan.store.backup.sessions import Session, SQLiteSession, Unreadable, session_at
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
        self._erasures = defaultdict[str, dict[tuple[str, str], Erasure]](dict)
        self._keys: list[tuple[Any, ...]] = []
        with self._as_far_as_possible():
            self._keys += (values for _, values in rows_in(session, "host_keys"))
        with self._as_far_as_possible():
            self._add(Erasure(*values) for _, values in rows_in(session, "erasures"))
        with self._as_far_as_possible():
            rows = session.select(erasures.MAY_HOLD_ERASURES)
            self._add(erasures.found_in(starmap(StoredEvent, rows)))

    @property
    def deleted(self) -> dict[str, int]:
        """When each log was deleted."""
        found = ((log, each.get((DELETED, ""))) for log, each in self._erasures.items())
        return {log: deletion.until for log, deletion in found if deletion}

    def fill(self, session: Session, rows: Iterable[Row], *, undelete: bool) -> None:
        with session.filling():
            for table, its_rows in groupby(rows, itemgetter(0)):
                values: Iterable[tuple[Any, ...]] = (each for _, each in its_rows)
                if table == "erasures":
                    self._add(starmap(Erasure, values))
                else:
                    session.insert(
                        table, self._erased(values) if table == "stored_events" else values
                    )
        session.insert(
            "erasures", (each for log in self._erasures.values() for each in log.values())
        )
        session.execute(_UNDELETE if undelete else f"DELETE FROM tables WHERE id IN ({_DELETED})")
        # A key that has been changed since the backup may have leaked, so it must not come back.
        restored = [values for _, values in rows_in(session, "host_keys")]
        if restored == self._keys[: len(restored)]:
            session.insert("host_keys", self._keys[len(restored) :])
        session.execute(_PACK_AGAIN)
        execute_all(session.execute, restores.marking(session.identity()))

    def _add(self, found: Iterable[Erasure]) -> None:
        for erasure in found:
            self._erasures[erasure.log].setdefault((erasure.topic, erasure.state), erasure)

    def _erased(self, rows: Iterable[tuple[Any, ...]]) -> Iterator[tuple[Any, ...]]:
        for log, its_rows in groupby(rows, itemgetter(0)):
            if log in self._erasures:
                events = list(starmap(StoredEvent, its_rows))
                for erasure in self._erasures[log].values():
                    events = erasures.made_again(erasure, events)
                yield from map(row_of, events)
            else:
                yield from its_rows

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


def replace_damaged(aside: Path, rows: Iterable[Row], *, undelete: bool) -> Lasting:
    """Make a new SQLite file. Once it is whole, the damaged one is moved `aside` in its folder."""
    folder = aside.parent.resolve()
    file, workspace = folder / sqlite.FILE_NAME, folder / f"{sqlite.FILE_NAME}.restoring"
    _refuse_if_in_use(file)
    with sqlite.translating_errors(), closing(sqlite.connect_read_only(file)) as damaged:
        lasting = Lasting(SQLiteSession(damaged, file))
    shutil.rmtree(workspace, ignore_errors=True)  # A restore that was killed leaves it.
    try:
        with session_at(workspace, replacing=True) as session:
            lasting.fill(session, rows, undelete=undelete)
        _refuse_if_in_use(file)
        for ending in ("-shm", "-wal", ""):
            if (part := Path(f"{file}{ending}")).exists():
                part.rename(f"{aside}{ending}")
        (workspace / sqlite.FILE_NAME).rename(file)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)
    return lasting


def _refuse_if_in_use(file: Path) -> None:
    """A server would go on writing to the file after it was moved. Windows would not move it."""
    if sys.platform != "win32":
        with file.open("r+b") as opened:
            try:
                fcntl.lockf(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)  # SQLite holds such a lock.
            except (BlockingIOError, PermissionError):
                cause = "it is damaged, and cannot be moved aside while in use. Stop the server."
                raise Unavailable("database", cause) from None
