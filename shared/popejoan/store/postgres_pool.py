"""`eventsourcing`'s pool of PostgreSQL connections, made direct or through PgBouncer."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
from eventsourcing.persistence import OperationalError
from eventsourcing.postgres import PostgresDatastore
from psycopg.rows import DictRow, dict_row
from psycopg_pool import PoolTimeout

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
    -- That makes a scan of a tiny table look costly enough to compile, which takes 50 ms.
    set_config('jit', 'off', %(local)s),
    -- A process that freezes between a transaction's statements must not keep its tables locked.
    set_config('idle_in_transaction_session_timeout', '5s', %(local)s),
    -- With less than `on`, a crash or a failover can lose cards that players have seen.
    set_config('synchronous_commit', CASE current_setting('synchronous_commit')
        WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, %(local)s)"""


class _Connection(psycopg.Connection[DictRow]):
    behind_pooler = False
    """If so, each transaction may run in a different session, which other programs also use."""


class Datastore(PostgresDatastore):
    def __init__(self, conninfo: str, schema: str, connections: int, lock_timeout: str) -> None:
        self._lock_timeout = lock_timeout
        self._in_use: set[psycopg.Connection[DictRow]] = set()
        self._connect_error: psycopg.Error | None = None
        unused = dict.fromkeys(["dbname", "host", "port", "user", "password"], "")
        super().__init__(
            **unused,  # type: ignore[arg-type]
            connect_timeout=3,
            max_overflow=connections - 1,
            schema=schema,
            originator_id_type="text",
        )
        # Those five fields cannot express the rest of a URL, such as `sslmode`.
        self.pool.conninfo, self.pool.kwargs = conninfo, {"row_factory": dict_row}
        self.pool.connection_class = self._connection_class()
        # The pool's back-off doubles after each failure, and would outlast an outage. Have it give
        # up instead, so that the next request connects at once.
        self.pool.reconnect_timeout = 1

    def after_connect_func(self) -> Callable[[psycopg.Connection[Any]], None]:
        def configure(connection: psycopg.Connection[Any]) -> None:
            assert isinstance(connection, _Connection)
            connection.autocommit = True
            connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
            # A pooler gives its clients a process id of its own making.
            [session] = connection.execute("SELECT pg_backend_pid() AS pid")
            connection.behind_pooler = session["pid"] != connection.info.backend_pid
            if connection.behind_pooler:
                connection.prepare_threshold = None
            else:
                self._configure(connection, local=False)

        return configure

    @contextmanager
    def get_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        with self._open_connection() as connection:
            assert isinstance(connection, _Connection)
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
        # Not a cancellation, which needs the server to answer.
        for connection in list(self._in_use):
            with (
                suppress(OSError, psycopg.Error),
                socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)

    @contextmanager
    def _open_connection(self) -> Iterator[psycopg.Connection[DictRow]]:
        """A connection that the server has not closed, or else the reason that there is none."""
        try:
            for _ in range(self.pool.max_size):
                with super().get_connection() as connection:
                    if _is_open(connection):
                        yield connection
                        return
            with super().get_connection() as connection:
                yield connection
        except OperationalError as error:
            if isinstance(error.__cause__, PoolTimeout) and self._connect_error:
                raise OperationalError(self._connect_error) from error.__cause__
            raise

    def _configure(self, connection: _Connection, *, local: bool) -> None:
        connection.execute(_CONFIGURE, {"lock_timeout": self._lock_timeout, "local": local})

    def _connection_class(self) -> type[_Connection]:
        """The pool connects in threads of its own, and tells callers only that they timed out."""
        datastore = self

        class Connection(_Connection):
            @classmethod
            def connect(cls, *arguments: Any, **options: Any) -> Any:
                try:
                    connection = super().connect(*arguments, **options)
                except psycopg.Error as error:
                    datastore._connect_error = error
                    raise
                datastore._connect_error = None
                return connection

        return Connection


def _is_open(connection: psycopg.Connection[DictRow]) -> bool:
    """Looks only at what has already arrived, so it costs no round trip."""
    with suppress(psycopg.OperationalError):
        connection.pgconn.consume_input()  # The server's last message, if it has sent one.
        connection.pgconn.consume_input()  # The end of the stream.
    return not connection.closed
