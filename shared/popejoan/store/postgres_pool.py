"""A pool of PostgreSQL connections, made direct or through PgBouncer."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from psycopg.rows import DictRow, dict_row
from psycopg.types.string import BytesBinaryDumper
from psycopg_pool import ConnectionPool

# A command that keeps no log would otherwise print the pool's warnings beside its own message.
logging.getLogger("psycopg").addHandler(logging.NullHandler())

_CONFIGURE = """SELECT
    set_config('lock_timeout', %(lock_timeout)s, %(local)s),
    -- The schema's triggers must see what others have committed while they waited.
    set_config('default_transaction_isolation', 'read committed', %(local)s),
    -- Plans are kept for a session, and one made for an empty store would scan a full one.
    set_config('enable_seqscan', 'off', %(local)s),
    -- Without fresh statistics, each page of a long list would be sorted out of all the rest.
    set_config('enable_bitmapscan', 'off', %(local)s),
    -- Every join is by a key, and these would read all of a table that was once small.
    set_config('enable_hashjoin', 'off', %(local)s),
    set_config('enable_mergejoin', 'off', %(local)s),
    -- The settings above make a tiny table's scan look worth compiling, which takes 50 ms.
    set_config('jit', 'off', %(local)s),
    -- A process that freezes between a transaction's statements must not keep its tables locked.
    set_config('idle_in_transaction_session_timeout', '5s', %(local)s),
    -- With less than `on`, a crash or a failover can lose cards that players have seen.
    set_config('synchronous_commit', CASE current_setting('synchronous_commit')
        WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, %(local)s)"""


class _Connection(psycopg.Connection[DictRow]):
    behind_pooler = False
    """If so, each transaction may run in a different session, which other programs also use."""


class Pool:
    def __init__(self, conninfo: str, connections: int, lock_timeout: str) -> None:
        self.connect_error: psycopg.Error | None = None
        """Why the last attempt to connect failed, if it did."""
        self._lock_timeout = lock_timeout
        self._in_use: set[_Connection] = set()
        self._pool = ConnectionPool(
            conninfo,
            connection_class=self._connection_class(),
            kwargs={"row_factory": dict_row, "autocommit": True},
            min_size=1,
            max_size=connections,
            open=False,
            configure=self._set_up,
            timeout=3,
            # The pool's back-off doubles after each failure, and would outlast an outage. Have it
            # give up instead, so that the next request connects at once.
            reconnect_timeout=1,
        )
        self.drain, self.close = self._pool.drain, self._pool.close

    @contextmanager
    def connection(self) -> Iterator[_Connection]:
        with self._open_connection() as connection:
            self._in_use.add(connection)
            try:
                if connection.behind_pooler:
                    with connection.transaction():
                        self._configure(connection, local=True)
                        yield connection
                else:
                    yield connection
            finally:
                self._in_use.discard(connection)

    def interrupt(self) -> None:
        # The sockets are shut, since cancelling a query would need the server to answer.
        for connection in list(self._in_use):
            with (
                suppress(OSError, psycopg.Error),
                socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _open_connection(self) -> Iterator[_Connection]:
        """Passes over the idle connections that the server has closed."""
        self._pool.open()
        for _ in range(self._pool.max_size):
            with self._pool.connection() as connection:
                if _is_open(connection):
                    yield connection
                    return
        with self._pool.connection() as connection:
            yield connection

    def _set_up(self, connection: _Connection) -> None:
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        # For a `COPY`'s `bytea` column psycopg would pick a dumper in Python, not this one in C.
        connection.adapters.register_dumper(bytes, BytesBinaryDumper)
        # A pooler gives its clients a process id of its own making.
        [session] = connection.execute("SELECT pg_backend_pid() AS pid")
        connection.behind_pooler = session["pid"] != connection.info.backend_pid
        if connection.behind_pooler:
            connection.prepare_threshold = None
        else:
            self._configure(connection, local=False)

    def _configure(self, connection: _Connection, *, local: bool) -> None:
        connection.execute(_CONFIGURE, {"lock_timeout": self._lock_timeout, "local": local})

    def _connection_class(self) -> type[_Connection]:
        """The pool connects in threads of its own, and tells callers only that they timed out."""
        pool = self

        class Connection(_Connection):
            @classmethod
            def connect(cls, *arguments: Any, **options: Any) -> Any:
                try:
                    connection = super().connect(*arguments, **options)
                except psycopg.Error as error:
                    pool.connect_error = error
                    raise
                pool.connect_error = None
                return connection

        return Connection


def _is_open(connection: psycopg.Connection[DictRow]) -> bool:
    """Looks only at what has already arrived, so it costs no round trip."""
    with suppress(psycopg.OperationalError):
        connection.pgconn.consume_input()  # The server's last message, if it has sent one.
        connection.pgconn.consume_input()  # The end of the stream.
    return not connection.closed
