"""The store on PostgreSQL.

This is the aggregate recorder, because the application recorder locks the whole events table
for each commit to keep a global order. The feed gets its order later, away from the cards.
"""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from inspect import unwrap
from typing import Any, cast
from uuid import UUID

from eventsourcing.persistence import PersistenceError, StoredEvent, Tracking
from eventsourcing.postgres import PostgresAggregateRecorder, PostgresTrackingRecorder
from psycopg import Connection, OperationalError, RawCursor, errors
from psycopg_pool import PoolTimeout

from popejoan.runtime.errors import Forbidden
from popejoan.store import identity
from popejoan.store.database import EVENT_COLUMNS, Execute, Locked, Statement, row_of
from popejoan.store.postgres_pool import Datastore
from popejoan.store.postgres_setup import prepare

log = logging.getLogger(__name__)

# A restore makes the table anew. In a new cluster or database, it may get the same number again.
_IDENTITY = """concat_ws(':',
    (pg_control_system()).system_identifier,
    (SELECT oid FROM pg_database WHERE datname = current_database()),
    to_regclass('stored_events')::oid)"""
_COPY = f"COPY stored_events ({EVENT_COLUMNS}) FROM STDIN (FORMAT BINARY)"
# Without their ten retries, which would hold a thread for half a minute of an outage.
_select_events = unwrap(PostgresAggregateRecorder.select_events)
_max_tracking_id = unwrap(PostgresTrackingRecorder.max_tracking_id)
# PostgreSQL can report a lock's time-out as a cancellation, if the lock is granted just then.
_LOCKED = (errors.LockNotAvailable, errors.DeadlockDetected, errors.QueryCanceled)
_MAY_NOT = (errors.InsufficientPrivilege, errors.ReadOnlySqlTransaction)
_OUT_OF_DATE = "an earlier version made its tables, and this user may not bring them up to date"


class PostgresDatabase(PostgresTrackingRecorder, PostgresAggregateRecorder):
    skip_locked = "FOR UPDATE SKIP LOCKED"

    def __init__(self, url: str, *, create: bool = True) -> None:
        conninfo, schema = prepare(url, create=create)
        self._for_command = not create
        # Less than `deadlock_timeout`, so that we give way before a host's `pg_restore` has to.
        self._querying = Datastore(conninfo, schema, connections=3, lock_timeout="500ms")
        super().__init__(self._querying, tracking_table_name="tracking")
        # Commits use one connection, whose caches stay warm: that saves a fifth of its work.
        # They hardly wait for one table's lock, since every other table waits behind them.
        self._appending = Datastore(conninfo, schema, connections=1, lock_timeout="5ms")
        try:
            if create:
                self.check_identity()
        except BaseException:
            self.close()
            raise

    def check_identity(self) -> None:
        [row] = self.query(f"SELECT {_IDENTITY} AS actual, ({identity.STORED}) AS stored")
        if row["actual"] != row["stored"]:
            with self.transaction() as execute:
                execute("LOCK TABLE store_identity IN EXCLUSIVE MODE")
                # Read again, since another process may have got here first.
                is_copy = any(
                    each["identity"] != row["actual"] for each in execute(identity.STORED)
                )
                for sql, values in identity.adopt(row["actual"], restored=is_copy):
                    execute(sql, *values)
            if row["stored"]:
                log.warning(identity.RESTORED_WARNING)

    def append(self, statements: Sequence[Statement], events: Sequence[StoredEvent]) -> None:
        # No retries, unlike `insert_events`: a retry after a lost reply would look like a conflict.
        datastore = self._appending
        # A lone `COPY` is its own transaction, and saves the round trips to begin and commit. And
        # PostgreSQL's log of slow statements would show an `INSERT`'s values, secrets and all.
        session = datastore.transaction(commit=True) if statements else datastore.cursor()
        with self._classifying_errors(), session as cursor:
            for sql, values in statements:
                RawCursor(cursor.connection).execute(sql, values)
            with cursor.copy(_COPY) as copy:
                copy.set_types(["text", "bigint", "text", "bytea"])
                for event in events:
                    copy.write_row(row_of(event))

    def select_events(self, originator_id: UUID | str, **bounds: Any) -> Sequence[StoredEvent]:
        with self._classifying_errors():
            return list(_select_events(self, originator_id, **bounds))

    def max_tracking_id(self, application_name: str) -> int | None:
        with self._classifying_errors():
            return cast(int | None, _max_tracking_id(self, application_name))

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self._classifying_errors(), self.datastore.get_connection() as connection:
            return _execute(connection, sql, *values)

    write = query  # The datastore's connections commit each statement.

    @contextmanager
    def transaction(self, *tracked: Tracking) -> Iterator[Execute]:
        with self._classifying_errors(), self.datastore.transaction(commit=True) as cursor:
            for tracking in tracked:
                self._insert_tracking(cursor, tracking)
            yield partial(_execute, cursor.connection)

    def overwrite_deleted(self) -> None:
        """Nothing to do: old rows stay until PostgreSQL has vacuumed and reused their space."""

    def interrupt(self) -> None:
        self._querying.interrupt()
        self._appending.interrupt()

    def close(self) -> None:
        self.datastore.close()
        self._appending.close()

    @contextmanager
    def _classifying_errors(self) -> Iterator[None]:
        """`eventsourcing` has one error for a lost server, a busy pool and a contested row."""
        try:
            yield
        except PersistenceError as error:
            cause = error.__cause__
            if isinstance(cause, _LOCKED):
                raise Locked from None
            if self._for_command and isinstance(cause, errors.UndefinedTable):
                raise Forbidden(_OUT_OF_DATE) from None
            server_changed = isinstance(cause, OperationalError | errors.ReadOnlySqlTransaction)
            if server_changed and not isinstance(cause, PoolTimeout):
                # The idle connections are to the same server, and each would cost another failure.
                self._querying.pool.drain()
                self._appending.pool.drain()
            if self._for_command and isinstance(cause, _MAY_NOT):
                raise Forbidden(cause) from None
            raise


def _execute(connection: Connection[Any], sql: str, *values: object) -> Sequence[Any]:
    cursor = RawCursor(connection).execute(sql, values)
    return cursor.fetchall() if cursor.description else []
