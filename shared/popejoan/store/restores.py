"""Marking a store that has gone back, so that nothing more is played from its secrets.

Each unfinished room gets a `restored` event, and goes on at a new table. A store is marked by
`popejoan restore`, by a client that proves it, and by a server that finds it to be a copy.
"""

import logging
import secrets

from popejoan.log.events import Entry, Restored
from popejoan.runtime.clock import SystemClock
from popejoan.store.database import Database
from popejoan.store.mapper import TABLE_EVENTS
from popejoan.store.sql import EVENT_COLUMNS, Execute, Statement, execute_all

log = logging.getLogger(__name__)

_SAVE_IDENTITY = """INSERT INTO store_identity VALUES (1, $1)
                    ON CONFLICT (id) DO UPDATE SET identity = excluded.identity"""
_LAST = "FROM stored_events WHERE originator_id = id ORDER BY originator_version DESC LIMIT 1"
_OPEN_ROOMS = f"FROM tables WHERE kind = 'room' AND status = 'open' AND (SELECT topic {_LAST})"
_UNMARKED = f"{_OPEN_ROOMS} <> '{Restored.type}'"
_MARK = f"""INSERT INTO stored_events ({EVENT_COLUMNS})
            SELECT id, (SELECT originator_version + 1 {_LAST}), $1, $2 {_UNMARKED}"""


def marking(identity: str) -> list[Statement]:
    """Mark the unfinished rooms, void the feed's cursors, and drop what is made from the logs."""
    event = TABLE_EVENTS.to_stored_event(Entry("", 0, SystemClock().now(), Restored()))
    return [
        (_MARK, (event.topic, event.state)),
        ("UPDATE feed_state SET epoch = $1", (new_epoch(),)),
        *((f"DELETE FROM {table}", ()) for table in ("listing", "reviews", "snapshots")),
        (_SAVE_IDENTITY, (identity,)),
    ]


def new_epoch() -> str:
    """Every cursor of the feed starts with this, until the store is next marked."""
    return secrets.token_hex(4)


def mark(database: Database, proved_at: str | None = None) -> None:
    """Many clients may prove one restore. Only a proof at a room that is not marked yet counts."""

    def is_needed(execute: Execute) -> bool:
        return not proved_at or bool(execute(f"SELECT id {_UNMARKED} AND id = $1", proved_at))

    identity = database.identity()
    if is_needed(database.query):
        with database.transaction() as execute:
            execute(database.lock_logs)
            if is_needed(execute):
                execute_all(execute, marking(identity))
                log.warning("The database has gone back. Unfinished rooms go on with new secrets.")


def is_copy(execute: Execute, identity: str) -> bool:
    """Whether the database has been copied or dumped, and no server has opened it since."""
    stored = (row["identity"] for row in execute("SELECT identity FROM store_identity"))
    # On SQLite, schema 5 had a colon and more after today's identity.
    return any(not f"{each}:".startswith(f"{identity}:") for each in stored)


def mark_if_copy(database: Database) -> None:
    """Only servers call this. A move to another disk also counts, and ends each hand in play."""
    identity = database.identity()
    if not database.query("SELECT id FROM store_identity WHERE identity = $1", identity):
        with database.transaction() as execute:
            execute(database.lock_logs)
            if is_copy(execute, identity):  # Read again, since another process may have been first.
                execute_all(execute, marking(identity))
                log.warning(
                    "The database is a copy, or has moved. Unfinished rooms go on with new secrets."
                )
            execute(_SAVE_IDENTITY, identity)
