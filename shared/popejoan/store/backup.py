"""Copying a whole store out and in, each as one transaction, so servers may be running.

These use a connection of their own: the pools' time-outs are for short transactions.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import groupby, starmap
from operator import itemgetter
from pathlib import Path
from typing import Any

import psycopg
from eventsourcing.persistence import PersistenceError, StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store import identity
from popejoan.store.backup_file import COLUMNS, Row
from popejoan.store.database import row_of
from popejoan.store.packing import unpacked
from popejoan.store.postgres import PostgresDatabase
from popejoan.store.postgres_setup import prepare
from popejoan.store.sqlite import FILE_NAME, SQLiteDatabase, numbered

_PACK_AGAIN = "UPDATE tables SET deadline = ended WHERE deadline IS NULL"


def rows_of(place: Path | str) -> Iterator[Row]:
    """Every row, as the store stood at one moment."""
    with _connected(place, create=False) as connection:
        for table, columns in COLUMNS.items():
            rows = connection.select(f"SELECT {columns} FROM {table} ORDER BY 1, 2")
            if table == "stored_events":  # The schema takes a log only one event after another.
                rows = map(row_of, unpacked(starmap(StoredEvent, rows)))
            for values in rows:
                yield table, values


def replace_rows(place: Path | str, rows: Iterable[Row]) -> None:
    """Replace everything in the store, and mark its unfinished rooms. All or nothing."""
    with _connected(place, create=True) as connection:
        connection.delete_all()
        for table, its_rows in groupby(rows, itemgetter(0)):
            connection.insert(table, (values for _, values in its_rows))
        connection.execute(_PACK_AGAIN, ())
        connection.execute(*identity.mark_rooms())


def mark_rooms(place: Path | str) -> None:
    """For a store that has been rolled back in a way that it cannot notice."""
    with _connected(place, create=False, writing=True) as connection:
        connection.execute(*identity.mark_rooms())


@contextmanager
def _connected(
    place: Path | str, *, create: bool, writing: bool = False
) -> Iterator["_SQLite | _Postgres"]:
    writing = writing or create
    try:
        if isinstance(place, Path):
            SQLiteDatabase(place, create=create).close()
            with closing(sqlite3.connect(place / FILE_NAME, timeout=30)) as file, file:
                file.execute("PRAGMA synchronous = FULL")
                file.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield _SQLite(file)
        else:
            if create:  # Settle its identity now, or its next start could mark the rooms again.
                PostgresDatabase(place).close()
            with psycopg.connect(prepare(place, create=create)[0]) as server:
                level = "READ COMMITTED" if writing else "REPEATABLE READ"
                server.execute(f"SET TRANSACTION ISOLATION LEVEL {level}")
                server.execute("SET LOCAL synchronous_commit = on")
                yield _Postgres(server)
    except (sqlite3.Error, psycopg.Error, PersistenceError) as error:
        raise Unavailable("database", error) from None


class _SQLite:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def select(self, sql: str) -> Iterator[tuple[Any, ...]]:
        return self._connection.execute(sql)

    def execute(self, sql: str, values: Iterable[object]) -> None:
        self._connection.execute(sql, numbered(list(values)))

    def delete_all(self) -> None:
        for table in COLUMNS:
            self._connection.execute(f"DELETE FROM {table}")

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        marks = ", ".join("?" for _ in COLUMNS[table].split(","))
        self._connection.executemany(
            f"INSERT INTO {table} ({COLUMNS[table]}) VALUES ({marks})", rows
        )


class _Postgres:
    def __init__(self, connection: psycopg.Connection[tuple[Any, ...]]) -> None:
        self._connection = connection

    def select(self, sql: str) -> Iterator[tuple[Any, ...]]:
        with self._connection.cursor("backup", binary=True) as cursor:
            cursor.itersize = 5000
            yield from cursor.execute(sql)

    def execute(self, sql: str, values: Iterable[object]) -> None:
        psycopg.RawCursor(self._connection).execute(sql, list(values))

    def delete_all(self) -> None:
        self._connection.execute(f"TRUNCATE {', '.join(COLUMNS)}")

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        with self._connection.cursor().copy(f"COPY {table} ({COLUMNS[table]}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
