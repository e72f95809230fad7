"""From a URL to `eventsourcing`'s datastore, on a database whose schema is up to date."""

import re
from collections.abc import Callable, Mapping
from typing import Any

import psycopg
from eventsourcing.postgres import PostgresDatastore
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from psycopg.rows import dict_row

from popejoan.runtime.errors import Unavailable
from popejoan.store.schema import POSTGRES, POSTGRES_VERSION

_SCHEMA_LOCK = int.from_bytes(b"popejoan")
# Without these, a server that stops answering would block a commit for hours.
_TIMEOUTS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 20_000}
_SETTINGS = {
    # The schema's triggers must see what others have committed while they waited.
    "default_transaction_isolation": "read committed",
    # A plan is kept for a connection's life, and one made for an empty store would scan a full one.
    "enable_seqscan": "off",
    # A process that freezes between a transaction's statements must not keep its tables locked.
    "idle_in_transaction_session_timeout": "5s",
}


class Datastore(PostgresDatastore):
    def __init__(self, conninfo: str, schema: str, connections: int, **settings: str) -> None:
        self._settings = _SETTINGS | settings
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
        # The pool's back-off doubles after each failure, and would outlast an outage. Have it give
        # up instead, so that the next request connects at once.
        self.pool.reconnect_timeout = 1

    def after_connect_func(self) -> Callable[[psycopg.Connection[Any]], None]:
        settings: Mapping[str, str] = self._settings

        def configure(connection: psycopg.Connection[Any]) -> None:
            connection.autocommit = True
            for setting in settings.items():
                connection.execute("SELECT set_config(%s, %s, false)", setting)

        return configure


def prepare(url: str, *, create: bool) -> tuple[str, str]:
    """How to connect, and the name of the schema that holds our tables."""
    try:
        conninfo = make_conninfo("", **_TIMEOUTS | conninfo_to_dict(url))
    except (psycopg.Error, UnicodeError):
        # libpq's own message quotes the faulty part, which may be the password.
        cause = "the URL is malformed, or has an option that PostgreSQL does not know"
        raise Unavailable("database", cause, permanent=True) from None
    try:
        with psycopg.connect(conninfo) as connection:
            return conninfo, _bring_up_to_date(connection, create=create)
    except psycopg.Error as error:
        raise Unavailable("database", error, permanent=_is_permanent(error)) from None


def _bring_up_to_date(connection: psycopg.Connection[Any], *, create: bool) -> str:
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    # `IF NOT EXISTS` is not safe when two processes start at once.
    connection.execute("SELECT pg_advisory_xact_lock(%s)", [_SCHEMA_LOCK])
    [(schema, used, version)] = connection.execute(
        """SELECT current_schema, ours,
            substring(obj_description(ours, 'pg_class') FROM '^popejoan schema ([0-9]+)$')::int
        FROM to_regclass('stored_events') AS ours"""
    )
    if not used and not create:
        raise Unavailable("database", "no popejoan server has ever used it", permanent=True)
    # Even a `CREATE INDEX` with nothing to do would queue behind, and block, live commits.
    if create and (version or 0) < POSTGRES_VERSION:
        for sql in POSTGRES:
            connection.execute(sql)
    return str(schema)


def _is_permanent(error: psycopg.Error) -> bool:
    """A failure to connect has no error code, so look for a server's refusal in its text."""
    passing = re.search("database system is|too many|slots", str(error))
    refused = "FATAL" in str(error) and not passing
    return refused or not isinstance(error, psycopg.OperationalError)
