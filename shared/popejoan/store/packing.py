"""Packing an old log's rows into a few compressed ones, which take a fraction of the space.

A packed row stands in the place of its last event, so a log's head is unchanged and more events
can follow. It has a line for each event: its topic, a space, and its state.
"""

import zlib
from collections.abc import Iterable, Iterator

from eventsourcing.persistence import StoredEvent

from popejoan.durations import DAY
from popejoan.store.database import Database

PACK_AFTER = DAY
"""From a match's end. By then a rolling upgrade from a release that cannot unpack is over."""
EVENTS_IN_A_ROW = 512

_TOPIC = "packed"
_DELETE = """DELETE FROM stored_events
             WHERE originator_id = $1 AND originator_version >= $2 AND originator_version < $3"""
_UPDATE = """UPDATE stored_events SET topic = $1, state = $2
             WHERE originator_id = $3 AND originator_version = $4"""


def pack_next(database: Database, table: str, after: int) -> int | None:
    """Pack the rows that follow event `after`. Returns where to go on from, or None at the end."""
    rows = database.select_events(table, gt=after, limit=EVENTS_IN_A_ROW)
    if packed := [row.originator_version for row in rows if row.topic == _TOPIC]:
        return packed[-1]
    if not rows:
        return None
    first, last = rows[0].originator_version, rows[-1].originator_version
    if last - after != len(rows) or any(b"\n" in row.state for row in rows):
        return None  # Damaged rows are left as they are, for someone to look at.
    state = zlib.compress(b"\n".join(b"%s %s" % (row.topic.encode(), row.state) for row in rows))
    database.append([(_DELETE, (table, first, last)), (_UPDATE, (_TOPIC, state, table, last))], [])
    return last if len(rows) == EVENTS_IN_A_ROW else None


def unpacked(rows: Iterable[StoredEvent]) -> Iterator[StoredEvent]:
    for row in rows:
        if row.topic != _TOPIC:
            yield row
            continue
        lines = zlib.decompress(row.state).split(b"\n")
        for n, line in enumerate(lines, row.originator_version - len(lines) + 1):
            topic, _, state = line.partition(b" ")
            yield StoredEvent(row.originator_id, n, topic.decode(), state)
