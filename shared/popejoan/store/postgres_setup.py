"""From a URL to a PostgreSQL database whose schema is up to date."""

import logging
import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from popejoan.runtime.errors import Unavailable
from popejoan.store import schema
from popejoan.store.database import NoStore

log = logging.getLogger(__name__)

LOCK_SCHEMA = f"SELECT pg_advisory_xact_lock({int.from_bytes(b'popejoan')})"
SCHEMA_VERSION = """SELECT ours IS NOT NULL AS used, coalesce(
    substring(obj_description(ours, 'pg_class') FROM '^popejoan schema ([0-9]+)$')::int, 0
) AS version FROM to_regclass('stored_events') AS ours"""
# Without these, a server that stops answering would block a commit for hours.
_TIMEOUTS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 20_000}
_MAY_NOT_WRITE = (psycopg.errors.InsufficientPrivilege, psycopg.errors.ReadOnlySqlTransaction)


def prepare(url: str, *, create: bool) -> str:
    """Bring the schema up to date, and return the connection string to use from now on."""
    try:
        options = _TIMEOUTS | conninfo_to_dict(url)
        if "," in f"{options.get('host')}{options.get('hostaddr')}":
            options.setdefault("target_session_attrs", "read-write")  # Never settle on a standby.
        conninfo = make_conninfo("", **options)
    except (psycopg.Error, UnicodeError):
        # libpq's own message quotes the faulty part, which may be the password.
        cause = "the URL is malformed, or has an option that PostgreSQL does not know"
        raise Unavailable("database", cause, permanent=True) from None
    try:
        with psycopg.connect(conninfo) as connection:
            _bring_up_to_date(connection, create=create)
            # This only warns, since some hosted servers make commits durable without fsync.
            if create and connection.execute("SHOW fsync").fetchone() == ("off",):
                log.warning("PostgreSQL has fsync off: a power cut can lose or corrupt its data.")
            return conninfo
    except psycopg.Error as error:
        raise Unavailable("database", error, permanent=_is_permanent(error)) from None


def _bring_up_to_date(connection: psycopg.Connection[Any], *, create: bool) -> None:
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    connection.execute(LOCK_SCHEMA)  # `IF NOT EXISTS` is not safe when two processes start at once.
    [(used, version)] = connection.execute(SCHEMA_VERSION)
    if not used and not create:
        raise NoStore("no popejoan server has ever used it")
    # Even a `CREATE INDEX` with nothing to do would queue behind, and block, live commits.
    if version < schema.VERSION:
        # A command that only reads logs must still work for a user who may only read.
        with suppress(*() if create else _MAY_NOT_WRITE), connection.transaction():
            for sql in schema.upgrade(schema.POSTGRES, version):
                connection.execute(sql)


def _is_permanent(error: psycopg.Error) -> bool:
    """A failure to connect has no error code, so look for a server's refusal in its text."""
    passing = re.search("database system is|too many|slots", str(error))
    refused = "FATAL" in str(error) and not passing
    may_pass = psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction
    return refused or not isinstance(error, may_pass)
