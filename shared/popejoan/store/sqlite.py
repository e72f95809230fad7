"""The store on one SQLite file."""

import os
import sqlite3
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store import restores, schema
from popejoan.store.database import Conflict, Database, NoStore, Unreadable
from popejoan.store.sql import EVENT_COLUMNS, Execute, Statement, execute_all, row_of

FILE_NAME = "popejoan.sqlite"
WAIT_SECONDS = 5
"""How long to wait for a lock, or for a reader to finish."""

_INSERT = f"INSERT INTO stored_events ({EVENT_COLUMNS}) VALUES (?, ?, ?, ?)"
# `secure_delete` overwrites what is deleted, so that an erased name does not stay in the file.
_PRAGMAS = """PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
              PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"""
_LARGEST_CHECKED_AT_START = 256 * 2**20
"""Checking a larger file would hold up the start for more than a few seconds."""


class Damaged(Unreadable):
    def __init__(self, fault: object) -> None:
        advice = (
            f" If you have put a copy of {FILE_NAME} back, stop the server, delete the files that"
            " end in -wal and -shm, and put the copy back again. Or else `popejoan restore` a"
            " backup, which moves the damaged file aside."
        )
        super().__init__(fault, advice)


class SQLiteDatabase(Database):
    skip_locked = ""  # SQLite locks the whole file, never a row.
    lock_logs = "SELECT 1"  # Every transaction has that lock.

    def __init__(self, folder: Path, *, create: bool = True) -> None:
        self.file = folder.resolve() / FILE_NAME
        self._idle = deque[sqlite3.Connection]()
        # Threads wait here for one another, since SQLite itself would wait by sleeping.
        self._writing = threading.Lock()
        try:
            if create:
                create_file(self.file)
                # Writing to a damaged file would make it worse.
                if self.file.stat().st_size <= _LARGEST_CHECKED_AT_START:
                    check_integrity(self.file)
            elif not self.file.exists():
                raise NoStore(f"there is no {FILE_NAME} there")
            elif not self.query("SELECT name FROM sqlite_master"):
                raise NoStore(f"its {FILE_NAME} is empty")
            if schema_version(self.query) < schema.VERSION:
                with self.transaction() as execute:
                    for sql in schema.upgrade(schema.SQLITE, schema_version(execute)):
                        execute(sql)
            if create:
                restores.mark_if_copy(self)
        except (OSError, Unavailable) as error:
            self.close()
            if isinstance(error, Damaged | NoStore):
                raise
            cause = error.cause if isinstance(error, Unavailable) else error
            raise Unavailable("database", cause, permanent=True) from None

    def insert_events(
        self, stored_events: Sequence[StoredEvent], first: Sequence[Statement] = (), **_: Any
    ) -> None:
        with self._transaction() as connection:
            execute_all(partial(execute_on, connection), first)
            connection.executemany(_INSERT, map(row_of, stored_events))

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self._connection() as connection:
            return execute_on(connection, sql, *values)

    @contextmanager
    def transaction(self) -> Iterator[Execute]:
        with self._transaction() as connection:
            yield partial(execute_on, connection)

    def identity(self) -> str:
        return identity_of(self.file)

    def overwrite_deleted(self) -> bool:
        """Old pages stay in the files for as long as a reader that began before needs them."""
        end = time.monotonic() + WAIT_SECONDS
        # A checkpoint holds up play while it waits, so it makes many short attempts.
        with translating_errors(), closing(connect(self.file, wait=0.05)) as connection:
            while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
                if time.monotonic() > end:
                    return False
                time.sleep(0.1)
        return True

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        if not self._writing.acquire(timeout=WAIT_SECONDS):
            raise Unavailable("database", "database is locked")
        try:
            with self._connection() as connection, connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._writing.release()

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with translating_errors():
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = connect(self.file)
            is_read_only = False
            try:
                yield connection
            except sqlite3.Error as error:
                is_read_only = error_name(error) == "SQLITE_READONLY"
                raise
            finally:
                if is_read_only:  # The connection would stay read-only once the file was not.
                    connection.close()
                else:
                    self._idle.append(connection)


def create_file(file: Path) -> None:
    # The file holds every hand in play. SQLite gives its journal the same mode.
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not file.exists():  # Opening and closing a file in use would drop SQLite's locks.
        file.touch(mode=0o600)


def give_to(owner: os.stat_result, file: Path) -> None:
    """A file that root makes in a restore is for a server that may run as another user."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)


def connect(file: Path, wait: float = WAIT_SECONDS) -> sqlite3.Connection:
    connection = sqlite3.connect(
        f"{file.as_uri()}?mode=rw", wait, isolation_level=None, check_same_thread=False, uri=True
    )
    connection.row_factory = sqlite3.Row
    try:
        connection.executescript(_PRAGMAS)
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def connect_read_only(file: Path) -> sqlite3.Connection:
    """It never merges the write-ahead log into the file, which another file's log would ruin."""
    return sqlite3.connect(f"{file.as_uri()}?mode=ro", WAIT_SECONDS, uri=True)


def check_integrity(file: Path) -> None:
    with translating_errors(), closing(connect_read_only(file)) as connection:
        [(verdict,)] = connection.execute("PRAGMA integrity_check(1)")
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


def identity_of(file: Path) -> str:
    return str(file.stat().st_ino)


def schema_version(execute: Execute) -> int:
    return int(execute("PRAGMA user_version")[0]["user_version"])


def execute_on(connection: sqlite3.Connection, sql: str, *values: object) -> Sequence[Any]:
    # To SQLite, `$1` is a parameter whose name is "1".
    return connection.execute(sql, {str(n): each for n, each in enumerate(values, 1)}).fetchall()


def error_name(error: sqlite3.Error) -> str:
    return getattr(error, "sqlite_errorname", "")


@contextmanager
def translating_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError:
        raise Conflict from None
    except sqlite3.Error as error:
        if error_name(error).startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise Damaged(error) from None
        hint = ". Is the disk full?" if error_name(error).startswith("SQLITE_IOERR") else ""
        if error_name(error) == "SQLITE_CANTOPEN":
            hint = ". Does it belong to another user?"
        raise Unavailable("database", f"{error}{hint}") from None
