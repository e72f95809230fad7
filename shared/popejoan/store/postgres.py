"""The store on PostgreSQL.

Events have no order across logs, since keeping one would lock their whole table for each commit.
The feed gets its order later, away from the cards.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any

import psycopg
from eventsourcing.persistence import StoredEvent
from psycopg import errors
from psycopg_pool import PoolTimeout

from popejoan.runtime.errors import Forbidden, Unavailable
from popejoan.store import restores
from popejoan.store.database import Conflict, Database, Locked
from popejoan.store.postgres_pool import Pool
from popejoan.store.postgres_setup import prepare
from popejoan.store.sql import EVENT_COLUMNS, Execute, Statement, execute_all, row_of

# A restore gives the table a new oid, which may equal the old one in another cluster or database.
IDENTITY = """SELECT concat_ws(':',
    (pg_control_system()).system_identifier,
    (SELECT oid FROM pg_database WHERE datname = current_database()),
    to_regclass('stored_events')::oid) AS identity"""
_COPY = f"COPY stored_events ({EVENT_COLUMNS}) FROM STDIN (FORMAT BINARY)"
# PostgreSQL can report a lock's time-out as a cancellation, if the lock is granted just then.
_LOCKED = (errors.LockNotAvailable, errors.DeadlockDetected, errors.QueryCanceled)
_MAY_NOT = (errors.InsufficientPrivilege, errors.ReadOnlySqlTransaction)
_OUT_OF_DATE = "an earlier version made its tables, and this user may not bring them up to date"


class PostgresDatabase(Database):
    skip_locked = "FOR UPDATE SKIP LOCKED"
    lock_logs = "LOCK TABLE stored_events IN EXCLUSIVE MODE"

    def __init__(self, url: str, *, create: bool = True) -> None:
        conninfo = prepare(url, create=create)
        self._for_command = not create
        # This wait is below `deadlock_timeout`, so we give way before a host's `pg_restore` has to.
        self._querying = Pool(conninfo, connections=3, lock_timeout="500ms")
        # Commits use one connection, whose caches stay warm: that saves a fifth of its work.
        # They hardly wait for one table's lock, since every other table waits behind them.
        self._appending = Pool(conninfo, connections=1, lock_timeout="5ms")
        try:
            if create:
                restores.mark_if_copy(self)
        except BaseException:
            self.close()
            raise

    def insert_events(
        self, stored_events: Sequence[StoredEvent], first: Sequence[Statement] = (), **_: Any
    ) -> None:
        # A lone `COPY` is its own transaction, and saves the round trips to begin and commit. And
        # PostgreSQL's log of slow statements would show an `INSERT`'s values, secrets and all.
        with (
            self._connection(self._appending) as connection,
            connection.transaction() if first else nullcontext(),
        ):
            execute_all(partial(execute_on, connection), first)
            with connection.cursor().copy(_COPY) as copy:
                copy.set_types(["text", "bigint", "text", "bytea"])
                for event in stored_events:
                    copy.write_row(row_of(event))

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        with self._connection(self._querying) as connection:
            return execute_on(connection, sql, *values)

    write = query  # The pool's connections commit each statement.

    @contextmanager
    def transaction(self) -> Iterator[Execute]:
        with self._connection(self._querying) as connection, connection.transaction():
            yield partial(execute_on, connection)

    def identity(self) -> str:
        return str(self.query(IDENTITY)[0]["identity"])

    def interrupt(self) -> None:
        self._querying.interrupt()
        self._appending.interrupt()

    def close(self) -> None:
        self._querying.close()
        self._appending.close()

    @contextmanager
    def _connection(self, pool: Pool) -> Iterator[psycopg.Connection[Any]]:
        try:
            with pool.connection() as connection:
                yield connection
        except psycopg.IntegrityError:
            raise Conflict from None
        except _LOCKED:
            raise Locked from None
        except PoolTimeout as error:
            raise Unavailable("database", pool.connect_error or error) from None
        except psycopg.Error as error:
            if isinstance(error, psycopg.OperationalError | errors.ReadOnlySqlTransaction):
                # The idle connections are to the same server, and each would cost another failure.
                self._querying.drain()
                self._appending.drain()
            if self._for_command and isinstance(error, errors.UndefinedTable):
                raise Forbidden(_OUT_OF_DATE) from None
            if self._for_command and isinstance(error, _MAY_NOT):
                raise Forbidden(error) from None
            raise Unavailable("database", error) from None


def execute_on(connection: psycopg.Connection[Any], sql: str, *values: object) -> Sequence[Any]:
    cursor = psycopg.RawCursor(connection).execute(sql, values)
    return cursor.fetchall() if cursor.description else []
