"""Noticing that the database has been restored from a dump or a copy of its file.

The database stores an identity made of things that a copy does not keep. If the stored one differs
from the real one, every unfinished room gets a `restored` event, and no more is played from its
secrets. A false alarm, as after a move to another disk, costs each room its hand in play.
"""

import secrets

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


def after_restore() -> list[Statement]:
    """Mark the unfinished rooms, void the feed's cursors, and drop what is made from the logs."""
    event = EntryMapper().to_stored_event(Entry("", 0, SystemClock().now(), Restored()))
    return [
        (_MARK_ROOMS, (event.topic, event.state)),
        ("UPDATE feed_state SET epoch = $1", (new_epoch(),)),
        ("DELETE FROM listing", ()),
        ("DELETE FROM reviews", ()),
        ("DELETE FROM snapshots", ()),
    ]


def new_epoch() -> str:
    """Every cursor of the feed starts with this, until the next restore."""
    return secrets.token_hex(4)


def adopt(identity: str, *, restored: bool) -> list[Statement]:
    """Store this identity. For one transaction."""
    return [*(after_restore() if restored else ()), (_SAVE, (identity,))]
