"""Packing an old log's rows into a few compressed ones, which take a fraction of the space.

A packed row stands in the place of its last event, so a log's head is unchanged and more events
can follow. It has a line for each event: its topic, a space, and its state.
"""

import zlib
from collections.abc import Iterable, Iterator, Sequence

from eventsourcing.persistence import StoredEvent

from popejoan.durations import DAY
from popejoan.store.sql import EVENT_COLUMNS, Execute, row_of, stored_event

PACK_AFTER = DAY
"""The wait after a match's end, which outlasts an upgrade from a release that cannot unpack."""
EVENTS_IN_A_ROW = 512
PACKED = "packed"
ALL = 2**63 - 1

LOCK_LOG = "UPDATE tables SET kind = kind WHERE id = $1 RETURNING id"
"""Whatever changes a log's stored rows runs this first. It does not hold up new events."""

_SELECT = f"""SELECT {EVENT_COLUMNS} FROM stored_events
              WHERE originator_id = $1 AND originator_version > $2
              ORDER BY originator_version LIMIT $3"""
_DELETE = """DELETE FROM stored_events
             WHERE originator_id = $1 AND originator_version >= $2 AND originator_version < $3"""
_UPDATE = """UPDATE stored_events SET topic = $3, state = $4
             WHERE originator_id = $1 AND originator_version = $2"""


def pack_next(execute: Execute, table: str, after: int) -> int | None:
    """Pack the rows that follow event `after`. Returns where to go on from, or None at the end."""
    execute(LOCK_LOG, table)
    rows = rows_after(execute, table, after, EVENTS_IN_A_ROW)
    if done := [row.originator_version for row in rows if row.topic == PACKED]:
        return done[-1]
    if not rows:
        return None
    first, last = rows[0].originator_version, rows[-1].originator_version
    if last - after != len(rows) or any(b"\n" in row.state for row in rows):
        return None  # Damaged rows are left as they are, for someone to look at.
    execute(_DELETE, table, first, last)
    update(execute, packed(rows))
    return last if len(rows) == EVENTS_IN_A_ROW else None


def rows_after(execute: Execute, table: str, after: int, limit: int | None) -> list[StoredEvent]:
    """The rows as they are stored."""
    return list(map(stored_event, execute(_SELECT, table, after, limit or ALL)))


def update(execute: Execute, row: StoredEvent) -> None:
    execute(_UPDATE, *row_of(row))


def packed(rows: Sequence[StoredEvent]) -> StoredEvent:
    state = zlib.compress(b"\n".join(b"%s %s" % (row.topic.encode(), row.state) for row in rows))
    return StoredEvent(rows[-1].originator_id, rows[-1].originator_version, PACKED, state)


def unpacked(rows: Iterable[StoredEvent], only: Iterable[str] = ()) -> Iterator[StoredEvent]:
    """`only` leaves the other topics out of packed rows, which saves most of the work."""
    starts = tuple(f"{topic} ".encode() for topic in only) or b""
    for row in rows:
        if row.topic != PACKED:
            yield row
            continue
        lines = zlib.decompress(row.state).split(b"\n")
        for n, line in enumerate(lines, row.originator_version - len(lines) + 1):
            if line.startswith(starts):
                topic, _, state = line.partition(b" ")
                yield StoredEvent(row.originator_id, n, topic.decode(), state)
