"""The store on one SQLite file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

from eventsourcing.persistence import OperationalError, PersistenceError, StoredEvent, Tracking
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
    SQLiteTrackingRecorder,
)

from popejoan.runtime.errors import Unavailable
from popejoan.store.database import EVENT_COLUMNS, Execute, Statement, row_of
from popejoan.store.schema import SQLITE, VERSION
from popejoan.store.sqlite_markers import Markers

FILE_NAME = "popejoan.sqlite"
_INSERT = f"INSERT INTO stored_events ({EVENT_COLUMNS}) VALUES (?, ?, ?, ?)"
# `secure_delete` overwrites what is deleted, so that an erased name does not stay in the file.
_PRAGMAS = ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON")


class SQLiteDatabase(SQLiteTrackingRecorder, SQLiteAggregateRecorder):
    skip_locked = ""  # SQLite locks the whole file, never a row.

    def __init__(self, folder: Path, *, create: bool = True) -> None:
        file = folder.resolve() / FILE_NAME
        if not create and not file.exists():
            raise Unavailable("database", f"there is no {FILE_NAME} there", permanent=True)
        datastore = SQLiteDatastore(file.as_uri(), originator_id_type="text")
        datastore.pool = _DurablePool(db_name=file.as_uri())
        super().__init__(datastore)
        self._markers, self._create = Markers(file), create
        try:
            # The file holds every hand in play. SQLite gives its journal the same mode.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not file.exists():  # Opening and closing a file in use would drop SQLite's locks.
                file.touch(mode=0o600)
            self._bring_up_to_date()
            if create:
                self._renew_identity(starting=True)
        except (OSError, sqlite3.Error, PersistenceError) as error:
            raise Unavailable("database", error, permanent=True) from None

    def append(self, statements: Sequence[Statement], events: Sequence[StoredEvent]) -> None:
        with self._transaction(commit=True) as cursor:
            for sql, values in statements:
                cursor.execute(sql, numbered(values))
            cursor.executemany(_INSERT, map(row_of, events))
        self._markers.note(events)

    def write(self, sql: str, *values: object) -> Sequence[Any]:
        with self.transaction() as execute:
            return execute(sql, *values)

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self._transaction(commit=False) as cursor:
            return _execute(cursor, sql, *values)

    @contextmanager
    def transaction(self, *tracked: Tracking) -> Iterator[Execute]:
        with self._transaction(commit=True) as cursor:
            for tracking in tracked:
                self._insert_tracking(cursor, tracking)
            yield partial(_execute, cursor)

    def overwrite_deleted(self) -> None:
        with self.datastore.get_connection(commit=True) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def interrupt(self) -> None:
        """Nothing to do: SQLite gives up on a lock after five seconds."""

    def check_identity(self) -> None:
        """A server has checked as it opened the file, which cannot be replaced while open."""
        if not self._create:
            with self._transaction(commit=False) as cursor:
                in_doubt = self._markers.looks_restored(cursor, starting=True)
            if in_doubt:  # This checks again, under the lock.
                self._renew_identity(starting=True)

    def close(self) -> None:
        if self._create:
            self._create = False
            with suppress(OSError, PersistenceError):  # The next start checks it in any case.
                self._renew_identity(starting=False)
        self.datastore.close()

    def _bring_up_to_date(self) -> None:
        [(version,)] = self.query("PRAGMA user_version")
        if version < VERSION:
            with self.transaction() as execute:
                execute("PRAGMA user_version = 0")  # A write, to wait for the lock.
                for sql in SQLITE:
                    execute(sql)

    def _renew_identity(self, *, starting: bool) -> None:
        """Check the identity, and then change it, so that it differs from any backup's so far."""
        # The check alone first, so that a full or read-only disk fails before the marker changes.
        for renewing in (False, True):
            with self._transaction(commit=True) as cursor:
                statements = self._markers.check(cursor, renewing=renewing, starting=starting)
                for sql, values in statements:
                    cursor.execute(sql, numbered(values))

    @contextmanager
    def _transaction(self, *, commit: bool) -> Iterator[SQLiteCursor]:
        try:
            with self.datastore.get_connection(commit=commit) as connection:
                try:
                    with connection.transaction(commit=commit) as cursor:
                        yield cursor
                except OperationalError as error:
                    # A connection that was opened on a read-only file stays read-only.
                    if getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_READONLY":
                        connection.close()
                    raise
        except sqlite3.Error as error:  # `eventsourcing` does not wrap those of connecting.
            raise OperationalError(error) from error


def _execute(cursor: SQLiteCursor, sql: str, *values: object) -> Sequence[Any]:
    cursor.execute(sql, numbered(values))
    return list(cursor.fetchall())


def numbered(values: Sequence[object]) -> dict[str, object]:
    """To SQLite, `$1` is a parameter whose name is "1"."""
    return {str(number): value for number, value in enumerate(values, 1)}


class _DurablePool(SQLiteConnectionPool):
    """Sets what `eventsourcing` leaves to however SQLite happened to be compiled."""

    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        for pragma in _PRAGMAS:
            connection.cursor().execute(f"PRAGMA {pragma}")
        return connection
