"""The store on PostgreSQL.

This is the aggregate recorder, because the application recorder locks the whole events table
for each commit to keep a global order that nothing here needs.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from inspect import unwrap
from operator import attrgetter
from typing import Any

import psycopg
from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row
from psycopg_pool import PoolTimeout

from popejoan.errors import Unavailable
from popejoan.store.database import Statement
from popejoan.store.schema import POSTGRES

_COLUMNS = attrgetter("originator_id", "originator_version", "topic", "state")
_SCHEMA_LOCK = int.from_bytes(b"popejoan")
# Without these, a server that vanishes without a word would hold a commit for hours.
_TIMEOUTS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 20_000}


class PostgresDatabase(PostgresAggregateRecorder):
    def __init__(self, url: str, *, create: bool = True) -> None:
        try:
            conninfo = make_conninfo("", **_TIMEOUTS | conninfo_to_dict(url))
        except (psycopg.Error, UnicodeError):
            # Not in libpq's words, which quote the part at fault: that may be the password.
            cause = "the URL is malformed, or has an option that PostgreSQL does not know"
            raise Unavailable("database", cause, lasting=True) from None
        try:
            schema = _find_schema(conninfo, create=create)
        except psycopg.Error as error:
            raise Unavailable("database", error, lasting=_will_last(error)) from None
        super().__init__(_datastore(conninfo, schema, connections=3))
        # Commits keep to one backend, whose caches stay warm: that saves a fifth of its work.
        self._appending = _datastore(conninfo, schema, connections=1)

    # Without its ten retries, which would hold a thread for half a minute of an outage.
    select_events = unwrap(PostgresAggregateRecorder.select_events)

    def append(self, statements: Sequence[Statement], events: Sequence[StoredEvent]) -> None:
        # No retries, unlike `insert_events`: a retry after a lost reply would pass for a conflict.
        datastore = self._appending
        # A lone `COPY` is its own transaction, and saves the round trips to begin and commit.
        session = datastore.transaction(commit=True) if statements else datastore.cursor()
        with self._forgetting_a_lost_server(), session as cursor:
            for sql, values in statements:
                cursor.execute(sql.replace("?", "%s"), values)
            with cursor.copy("COPY stored_events FROM STDIN (FORMAT BINARY)") as copy:
                copy.set_types(["text", "bigint", "text", "bytea"])
                for event in events:
                    copy.write_row(_COLUMNS(event))

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self._forgetting_a_lost_server(), self.datastore.cursor() as cursor:
            cursor.execute(sql.replace("?", "%s"), values)
            return cursor.fetchall() if cursor.description else []

    write = query  # The datastore's connections commit each statement.

    def close(self) -> None:
        self.datastore.close()
        self._appending.close()

    @contextmanager
    def _forgetting_a_lost_server(self) -> Iterator[None]:
        """When one connection breaks, so have the idle ones. Each would cost another failure."""
        try:
            yield
        except OperationalError as error:
            if not isinstance(error.__cause__, PoolTimeout):
                self.datastore.pool.drain()
                self._appending.pool.drain()
            raise


def _datastore(conninfo: str, schema: str, connections: int) -> PostgresDatastore:
    unused = dict.fromkeys(["dbname", "host", "port", "user", "password"], "")
    datastore = PostgresDatastore(
        **unused,  # type: ignore[arg-type]
        connect_timeout=3,
        max_overflow=connections - 1,
        # A process that freezes in mid-commit must not keep its tables locked.
        idle_in_transaction_session_timeout=5,
        schema=schema,
        originator_id_type="text",
    )
    # Those five fields have no place for the rest of a URL, such as `sslmode`.
    datastore.pool.conninfo, datastore.pool.kwargs = conninfo, {"row_factory": dict_row}
    # The pool doubles its pause after each failure, and would sleep on long after an outage.
    # Have it give up instead, so that the next request starts afresh.
    datastore.pool.reconnect_timeout = 1
    return datastore


def _will_last(error: psycopg.Error) -> bool:
    """A failure to connect has no error code, so go by whether a running server said no."""
    refused = "FATAL" in str(error) and not re.search(
        "database system is|too many|slots", str(error)
    )
    return refused or not isinstance(error, psycopg.OperationalError)


def _find_schema(conninfo: str, *, create: bool) -> str:
    """The name of the schema that holds our tables."""
    with psycopg.connect(conninfo) as connection:
        # `IF NOT EXISTS` does not save two processes that start at once.
        connection.execute("SELECT pg_advisory_xact_lock(%s)", [_SCHEMA_LOCK])
        [(schema, used, up_to_date)] = connection.execute(
            """SELECT current_schema, to_regclass('stored_events'), EXISTS (
                SELECT FROM pg_trigger
                WHERE tgrelid = to_regclass('tables') AND tgname = 'delete_log'
            )"""
        )
        if not used and not create:
            raise Unavailable("database", "no popejoan server has ever used it", lasting=True)
        # Even a `CREATE INDEX` with nothing to do would queue behind, and block, live commits.
        if create and not up_to_date:
            for sql in POSTGRES:
                connection.execute(sql)
        return str(schema)
