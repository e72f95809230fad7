"""A session on PostgreSQL. It is loaded only if needed, as some systems have no driver for it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.rows import dict_row, tuple_row

from popejoan.runtime.errors import Unavailable
from popejoan.store import postgres, schema
from popejoan.store.backup.file import TABLES
from popejoan.store.backup.sessions import check_version
from popejoan.store.database import Unreadable
from popejoan.store.postgres_setup import LOCK_SCHEMA, SCHEMA_VERSION, prepare


@contextmanager
def on_postgres(url: str, *, replacing: bool) -> Iterator["PostgresSession"]:
    try:
        with psycopg.connect(prepare(url, create=replacing), row_factory=dict_row) as connection:
            session = PostgresSession(connection)
            try:
                _lock_tables(connection, replacing=replacing)
            except psycopg.errors.DeadlockDetected:
                # Making the schema locks the tables in another order, and the other side has won.
                connection.rollback()
                _lock_tables(connection, replacing=replacing)
            check_version(session.execute(SCHEMA_VERSION)[0]["version"])
            yield session
    except psycopg.errors.UndefinedTable as error:
        raise Unreadable(error) from None
    except psycopg.Error as error:
        raise Unavailable("database", error) from None


def _lock_tables(connection: psycopg.Connection[Any], *, replacing: bool) -> None:
    if replacing:  # The schema is made again, in case someone has dropped a table.
        connection.execute(LOCK_SCHEMA)
        [stored] = connection.execute(SCHEMA_VERSION)
        check_version(stored["version"])
        for sql in schema.POSTGRES:
            connection.execute(sql)
        connection.commit()
    level, mode = ("READ COMMITTED", "EXCLUSIVE") if replacing else ("REPEATABLE READ", "SHARE")
    connection.execute(f"SET TRANSACTION ISOLATION LEVEL {level}")
    connection.execute("SET LOCAL synchronous_commit = on")
    if replacing:  # A second restore must not start on the schema while this one holds the tables.
        connection.execute(LOCK_SCHEMA)
    # For a backup, this must come before any query. A snapshot that is older than a restore's
    # `TRUNCATE` would see empty tables.
    connection.execute(f"LOCK TABLE {', '.join(TABLES)} IN ACCESS {mode} MODE")


class PostgresSession:
    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection

    def execute(self, sql: str, *values: object) -> Sequence[Any]:
        return postgres.execute_on(self._connection, sql, *values)

    def select(self, sql: str) -> Iterator[tuple[Any, ...]]:
        """This uses a savepoint, so that the transaction outlives a table that cannot be read."""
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
        """Empty the store. Until the block ends, no trigger judges or adds to the new rows."""
        self.execute(f"TRUNCATE {', '.join(TABLES)}")
        self.execute("ALTER TABLE stored_events DISABLE TRIGGER follow_on")
        yield
        self.execute("ALTER TABLE stored_events ENABLE TRIGGER follow_on")

    def insert(self, table: str, rows: Iterable[tuple[Any, ...]]) -> None:
        sql = f"COPY {table} ({TABLES[table].columns}) FROM STDIN"
        with self._connection.cursor().copy(sql) as copy:
            for row in rows:
                copy.write_row(row)
