"""The store on one SQLite file."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from eventsourcing.persistence import PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)

from popejoan.errors import Unavailable
from popejoan.store.database import SCHEMA

FILE_NAME = "popejoan.sqlite"


class SQLiteDatabase(SQLiteAggregateRecorder):
    def __init__(self, folder: Path, *, create: bool = True) -> None:
        file = folder.resolve() / FILE_NAME
        if not create and not file.exists():
            raise Unavailable("database", f"there is no {FILE_NAME} there", lasting=True)
        datastore = SQLiteDatastore(file.as_uri(), originator_id_type="text")
        datastore.pool = _DurablePool(db_name=file.as_uri())
        super().__init__(datastore)
        try:
            # The file holds every hand in play. SQLite gives its journal the same mode.
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not file.exists():  # Opening and closing a file in use would drop SQLite's locks.
                file.touch(mode=0o600)
            self.create_table()
        except (OSError, sqlite3.Error, PersistenceError) as error:
            raise Unavailable("database", error, lasting=True) from None

    def construct_create_table_statements(self) -> list[str]:
        return [sql.format(id="text", bytes="blob", options="WITHOUT ROWID") for sql in SCHEMA]

    @contextmanager
    def transaction(self) -> Iterator["_Transaction"]:
        with self.datastore.transaction(commit=True) as cursor:
            yield _Transaction(self, cursor)

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self.datastore.transaction(commit=False) as cursor:
            return _Transaction(self, cursor).execute(sql, *values)

    def close(self) -> None:
        self.datastore.close()


@dataclass
class _Transaction:
    recorder: SQLiteAggregateRecorder
    cursor: SQLiteCursor

    def execute(self, sql: str, *values: object) -> Sequence[Any]:
        self.cursor.execute(sql, values)
        return list(self.cursor.fetchall())

    def insert_events(self, events: Sequence[StoredEvent]) -> None:
        self.recorder._insert_events(self.cursor, events)


class _DurablePool(SQLiteConnectionPool):
    """Sets what `eventsourcing` leaves to however SQLite happened to be compiled."""

    def _create_connection(self) -> SQLiteConnection:
        connection = super()._create_connection()
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON"):
            connection.cursor().execute(f"PRAGMA {pragma}")
        return connection
