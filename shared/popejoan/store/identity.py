"""Noticing that the database has been restored from a dump or a copy of its file.

The database stores an identity made of things that a copy does not keep. If the stored one differs
from the real one, every unfinished room gets a `restored` event, and no more is played from its
secrets. A false alarm, as after a move to another disk, costs each room its hand in play.
"""

from popejoan.log.events import Entry, Restored
from popejoan.runtime.clock import SystemClock
from popejoan.store.database import EVENT_COLUMNS, Statement
from popejoan.store.mapper import EntryMapper

STORED = "SELECT identity FROM store_identity"
RESTORED_WARNING = "The database is a copy, or has moved. Unfinished rooms go on with new secrets."

_SAVE = """INSERT INTO store_identity VALUES (1, $1)
           ON CONFLICT (id) DO UPDATE SET identity = excluded.identity"""
_MARK_ROOMS = f"""INSERT INTO stored_events ({EVENT_COLUMNS})
    SELECT id, (SELECT max(originator_version) + 1 FROM stored_events WHERE originator_id = id),
        $1, $2
    FROM tables WHERE kind = 'room' AND status = 'open'"""


def mark_rooms() -> Statement:
    event = EntryMapper().to_stored_event(Entry("", 0, SystemClock().now(), Restored()))
    return _MARK_ROOMS, (event.topic, event.state)


def adopt(identity: str) -> list[Statement]:
    """Store this identity, and if it replaces another, mark the rooms. For one transaction."""
    sql, values = mark_rooms()
    return [
        (f"{sql} AND EXISTS ({STORED} WHERE identity <> $3)", (*values, identity)),
        save(identity),
    ]


def save(identity: str) -> Statement:
    return _SAVE, (identity,)
