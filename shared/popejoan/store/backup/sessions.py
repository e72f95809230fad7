"""One long transaction, on a connection of its own. The pools' time-outs are for short ones."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from popejoan.runtime.errors import Unavailable
from popejoan.store import schema, sqlite
from popejoan.store.backup.file import TABLES
from popejoan.store.database import NoStore

if TYPE_CHECKING:
    from popejoan.store.backup.postgres_session import PostgresSession

Session: TypeAlias = "SQLiteSession | PostgresSession"


def session_at(place: Path | str, *, replacing: bool = False) -> AbstractContextManager[Session]:
    """It sees the store as it stood at one moment. One that is `replacing` holds up all others."""
    if isinstance(place, Path):
        return _on_sqlite(place, replacing=replacing)
    from popejoan.store.backup.postgres_session import on_postgres

    return on_postgres(place, replacing=replacing)


@contextmanager
def _on_sqlite(folder: Path, *, replacing: bool) -> Iterator[Session]:
    file = folder.resolve() / sqlite.FILE_NAME
    if replacing and not file.exists():
        sqlite.create_file(file)
        sqlite.give_to(file.parent.stat(), file)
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
        check_version(sqlite.schema_version(session.execute))
        if replacing:
            session.make_schema()
        yield session


def check_version(version: int) -> None:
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
