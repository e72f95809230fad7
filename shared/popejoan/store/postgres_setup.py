"""From a URL to a PostgreSQL database whose schema is up to date."""

import logging
import re
from contextlib import suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from popejoan.runtime.errors import Unavailable
from popejoan.store.schema import POSTGRES, VERSION

log = logging.getLogger(__name__)

_SCHEMA_LOCK = int.from_bytes(b"popejoan")
# Without these, a server that stops answering would block a commit for hours.
_TIMEOUTS = {"connect_timeout": 5, "keepalives_idle": 10, "tcp_user_timeout": 20_000}
_MAY_NOT_WRITE = (psycopg.errors.InsufficientPrivilege, psycopg.errors.ReadOnlySqlTransaction)


def prepare(url: str, *, create: bool) -> tuple[str, str]:
    """How to connect, and the name of the schema that holds our tables."""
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
            schema = _bring_up_to_date(connection, create=create)
            # Not refused: some hosted servers turn it off, and make commits durable another way.
            if create and connection.execute("SHOW fsync").fetchone() == ("off",):
                log.warning("PostgreSQL has fsync off: a power cut can lose or corrupt its data.")
            return conninfo, schema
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
    if (version or 0) < VERSION:
        # A command that only reads logs must still work for a user who may only read.
        with suppress(*() if create else _MAY_NOT_WRITE), connection.transaction():
            for sql in POSTGRES:
                connection.execute(sql)
    return str(schema)


def _is_permanent(error: psycopg.Error) -> bool:
    """A failure to connect has no error code, so look for a server's refusal in its text."""
    passing = re.search("database system is|too many|slots", str(error))
    refused = "FATAL" in str(error) and not passing
    may_pass = psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction
    return refused or not isinstance(error, may_pass)
