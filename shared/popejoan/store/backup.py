"""Copying a whole store out and in, each as one transaction, so servers may be running.

These use a connection of their own: the pools' time-outs are for short transactions.
"""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from itertools import groupby, starmap
from operator import itemgetter
from pathlib import Path
from typing import Any

import psycopg
from eventsourcing.persistence import PersistenceError, StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store import identity
from popejoan.store.backup_file import TABLES, Row
from popejoan.store.database import row_of
from popejoan.store.lasting_erasures import Eraser, Erasures
from popejoan.store.packing import unpacked
from popejoan.store.postgres import PostgresDatabase
from popejoan.store.postgres_setup import prepare
from popejoan.store.sqlite import FILE_NAME, SQLiteDatabase, numbered

_PACK_AGAIN = ("UPDATE tables SET deadline = ended WHERE deadline IS NULL AND kind = 'room'", ())
_HOST_KEYS = "SELECT number, private_key FROM host_keys ORDER BY number"


def rows_of(place: Path | str) -> Iterator[Row]:
    """Every row, as the store stood at one moment."""
    with _connected(place, create=False) as connection:
        for table, (columns, _, order) in TABLES.items():
            rows = connection.select(f"SELECT {columns} FROM {table} ORDER BY {order}")
            if table == "stored_events":  # The schema takes a log only one event after another.
                rows = map(row_of, unpacked(starmap(StoredEvent, rows)))
            for values in rows:
                yield table, values


def replace_rows(
    place: Path | str, rows: Iterable[Row], erasers: Mapping[str, Eraser] | None = None
) -> None:
    """Replace everything in the store, and mark its unfinished rooms. All or nothing.

    The store's erasures of the types in `erasers` are made again in the new rows.
    """
    with _connected(place, create=True) as connection:
        if erasers:
            rows = Erasures(erasers, connection.select).made_in(rows)
        keys = list(connection.select(_HOST_KEYS))
        connection.empty(*TABLES)  # The outbox after the tables, whose deletion adds to it.
        for table, its_rows in groupby(rows, itemgetter(0)):
            connection.insert(table, (values for _, values in its_rows))
            if table == "stored_events":
                connection.empty("outbox")  # Of what the triggers have just put in it.
        # A key that has been changed since the backup may have leaked, so it must not come back.
        restored = list(connection.select(_HOST_KEYS))
        if restored == keys[: len(restored)]:
            connection.insert("host_keys", keys[len(restored) :])
        for statement in (_PACK_AGAIN, *identity.after_restore()):
            connection.execute(*statement)


def mark_rooms(place: Path | str) -> None:
    """For a store that has been rolled back in a way that it cannot notice."""
    with _connected(place, create=False, writing=True) as connection:
        for statement in identity.after_restore():
            connection.execute(*statement)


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
                file.execute("PRAGMA secure_delete = ON")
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

    def empty(self, *tables: str) -> None:
        for table in tables:
            self._connection.execute(f"DELETE FROM {table}")

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        columns = TABLES[table].columns
        values = ", ".join("?" for _ in columns.split(","))
        self._connection.executemany(f"INSERT INTO {table} ({columns}) VALUES ({values})", rows)


class _Postgres:
    def __init__(self, connection: psycopg.Connection[tuple[Any, ...]]) -> None:
        self._connection = connection

    def select(self, sql: str) -> Iterator[tuple[Any, ...]]:
        with self._connection.cursor("backup", binary=True) as cursor:
            cursor.itersize = 5000
            yield from cursor.execute(sql)

    def execute(self, sql: str, values: Iterable[object]) -> None:
        psycopg.RawCursor(self._connection).execute(sql, list(values))

    def empty(self, *tables: str) -> None:
        self._connection.execute(f"TRUNCATE {', '.join(tables)}")

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        sql = f"COPY {table} ({TABLES[table].columns}) FROM STDIN"
        with self._connection.cursor().copy(sql) as copy:
            for row in rows:
                copy.write_row(row)
