"""One long transaction, on a connection of its own. The pools' time-outs are for short ones."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import psycopg
from psycopg.rows import dict_row, tuple_row

from popejoan.runtime.errors import Unavailable
from popejoan.store import postgres, schema, sqlite
from popejoan.store.backup.file import TABLES
from popejoan.store.database import NoStore, Unreadable
from popejoan.store.postgres_setup import LOCK_SCHEMA, SCHEMA_VERSION, prepare

Session: TypeAlias = "SQLiteSession | PostgresSession"


def session_at(place: Path | str, *, replacing: bool = False) -> AbstractContextManager[Session]:
    """It sees the store as it stood at one moment. One that is `replacing` holds up all others."""
    if isinstance(place, Path):
        return _on_sqlite(place, replacing=replacing)
    return _on_postgres(place, replacing=replacing)


@contextmanager
def _on_sqlite(folder: Path, *, replacing: bool) -> Iterator[Session]:
    file = folder.resolve() / sqlite.FILE_NAME
    if replacing:
        sqlite.create_file(file)
    try:
        sqlite.SQLiteDatabase(folder, create=False).close()  # This brings its schema up to date.
    except NoStore:
        if not replacing:
            raise
    with (
        sqlite.translating_errors(),
        closing(sqlite.connect(file, wait=30)) as connection,
        connection,
    ):
        connection.execute("BEGIN IMMEDIATE" if replacing else "BEGIN")
        session = SQLiteSession(connection, file)
        _check_version(sqlite.schema_version(session.execute))
        if replacing:
            session.make_schema()
        yield session


@contextmanager
def _on_postgres(url: str, *, replacing: bool) -> Iterator[Session]:
    try:
        with psycopg.connect(prepare(url, create=replacing), row_factory=dict_row) as connection:
            session = PostgresSession(connection)
            if replacing:  # Someone may have dropped a table.
                session.execute(LOCK_SCHEMA)
                _check_version(session.execute(SCHEMA_VERSION)[0]["version"])
                for sql in schema.POSTGRES:
                    connection.execute(sql)
                connection.commit()
            level, mode = (
                ("READ COMMITTED", "EXCLUSIVE") if replacing else ("REPEATABLE READ", "SHARE")
            )
            connection.execute(f"SET TRANSACTION ISOLATION LEVEL {level}")
            connection.execute("SET LOCAL synchronous_commit = on")
            # This must come before any query. A snapshot that is older than a restore's `TRUNCATE`
            # would see empty tables.
            connection.execute(f"LOCK TABLE {', '.join(TABLES)} IN ACCESS {mode} MODE")
            _check_version(session.execute(SCHEMA_VERSION)[0]["version"])
            yield session
    except psycopg.errors.UndefinedTable as error:
        raise Unreadable(error) from None
    except psycopg.Error as error:
        raise Unavailable("database", error) from None


def _check_version(version: int) -> None:
    """This release would leave out, or leave behind, whatever a later one has added."""
    if version > schema.VERSION:
        raise Unavailable("database", "a later popejoan has upgraded it. Use that one.")


class SQLiteSession:
    def __init__(self, connection: sqlite3.Connection, file: Path) -> None:
        self._connection, self._file = connection, file

    def execute(self, sql: str, *values: object) -> Sequence[Any]:
        return sqlite.execute_on(self._connection, sql, *values)

    def select(self, sql: str) -> Iterator[tuple[Any, ...]]:
        try:
            yield from map(tuple, self._connection.execute(sql))
        except sqlite3.Error as error:
            raise sqlite.Damaged(error) from None

    def identity(self) -> str:
        return sqlite.identity_of(self._file)

    def make_schema(self) -> None:
        for sql in schema.SQLITE:
            self.execute(sql)

    @contextmanager
    def filling(self) -> Iterator[None]:
        """Empty the store. Until the block ends, no trigger judges or adds to the new rows."""
        for trigger in schema.SQLITE_TRIGGERS:
            self.execute(f"DROP TRIGGER {trigger}")
        for table in reversed(TABLES):
            self.execute(f"DELETE FROM {table}")
        yield
        self.make_schema()

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        columns = TABLES[table].columns
        values = ", ".join("?" for _ in columns.split(","))
        self._connection.executemany(f"INSERT INTO {table} ({columns}) VALUES ({values})", rows)


class PostgresSession:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def execute(self, sql: str, *values: object) -> Sequence[Any]:
        return postgres.execute_on(self._connection, sql, *values)

    def select(self, sql: str) -> Iterator[tuple[Any, ...]]:
        """In a savepoint, so that the transaction outlives a table that cannot be read."""
        cursor = self._connection.cursor("backup", binary=True, row_factory=tuple_row)
        try:
            with self._connection.transaction(), cursor:
                cursor.itersize = 5000
                yield from cursor.execute(sql)
        except psycopg.Error as error:
            if self._connection.closed:
                raise Unavailable("database", error) from None
            raise Unreadable(error) from None

    def identity(self) -> str:
        return str(self.execute(postgres.IDENTITY)[0]["identity"])

    @contextmanager
    def filling(self) -> Iterator[None]:
        """As on SQLite."""
        self.execute(f"TRUNCATE {', '.join(TABLES)}")
        self.execute("ALTER TABLE stored_events DISABLE TRIGGER follow_on")
        yield
        self.execute("ALTER TABLE stored_events ENABLE TRIGGER follow_on")

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        sql = f"COPY {table} ({TABLES[table].columns}) FROM STDIN"
        with self._connection.cursor().copy(sql) as copy:
            for row in rows:
                copy.write_row(row)
