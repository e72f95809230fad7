"""The store on PostgreSQL.

This is the aggregate recorder, because the application recorder locks the whole events table
for each commit to keep a global order that nothing here needs.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import unwrap
from typing import Any

import psycopg
from eventsourcing.persistence import OperationalError, StoredEvent
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresDatastore
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import DictRow, dict_row
from psycopg_pool import PoolTimeout

from popejoan.errors import Unavailable
from popejoan.store.database import SCHEMA

CONNECTIONS = 4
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
        unused = dict.fromkeys(["dbname", "host", "port", "user", "password"], "")
        datastore = PostgresDatastore(
            **unused,  # type: ignore[arg-type]
            connect_timeout=3,
            max_overflow=CONNECTIONS - 1,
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
        super().__init__(datastore)

    # Without its ten retries, which would hold a thread for half a minute of an outage.
    select_events = unwrap(PostgresAggregateRecorder.select_events)

    @contextmanager
    def transaction(self) -> Iterator["_Transaction"]:
        # No retries, unlike `insert_events`: a retry after a lost reply would pass for a conflict.
        with self._forgetting_a_lost_server(), self.datastore.transaction(commit=True) as cursor:
            yield _Transaction(cursor)

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self._forgetting_a_lost_server(), self.datastore.cursor() as cursor:
            return _Transaction(cursor).execute(sql, *values)

    def close(self) -> None:
        self.datastore.close()

    @contextmanager
    def _forgetting_a_lost_server(self) -> Iterator[None]:
        """When one connection breaks, so have the idle ones. Each would cost another failure."""
        try:
            yield
        except OperationalError as error:
            if not isinstance(error.__cause__, PoolTimeout):
                self.datastore.pool.drain()
            raise


@dataclass
class _Transaction:
    cursor: psycopg.Cursor[DictRow]

    def execute(self, sql: str, *values: object) -> Sequence[Any]:
        self.cursor.execute(sql.replace("?", "%s"), values)
        return self.cursor.fetchall() if self.cursor.description else []

    def insert_events(self, events: Sequence[StoredEvent]) -> None:
        with self.cursor.copy("COPY stored_events FROM STDIN (FORMAT BINARY)") as copy:
            copy.set_types(["text", "bigint", "text", "bytea"])
            for row in events:
                copy.write_row((row.originator_id, row.originator_version, row.topic, row.state))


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
        [(schema, found)] = connection.execute(
            "SELECT current_schema, to_regclass('stored_events')"
        )
        if not found and not create:
            raise Unavailable("database", "no popejoan server has ever used it", lasting=True)
        # Even a `CREATE INDEX` with nothing to do would queue behind, and block, live commits.
        if not found:
            for sql in SCHEMA:
                connection.execute(sql.format(id='text COLLATE "C"', bytes="bytea", options=""))
        return str(schema)
