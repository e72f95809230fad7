"""Making erasures again in a backup's rows, so that a restore brings back no erased name."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any, TypeAlias

import msgspec
from eventsourcing.persistence import StoredEvent

from popejoan.store.backup_file import Row
from popejoan.store.database import EVENT_COLUMNS, row_of
from popejoan.store.packing import PACKED, unpacked
from popejoan.store.rewriting import edited

Eraser: TypeAlias = Callable[[dict[str, Any], str, dict[str, Any]], dict[str, Any]]
"""An `Edit`, once it is given the stored fields of an erasure's own event."""

_DAMAGED = (ValueError, zlib.error)  # A damaged event must not stop a restore.


class Erasures:
    def __init__(
        self, erasers: Mapping[str, Eraser], select: Callable[[str], Iterable[tuple[Any, ...]]]
    ) -> None:
        """Finds those that a store holds. `erasers` is by the type of an erasure's event."""
        self._erasers = erasers
        self._by_log = defaultdict[str, list[StoredEvent]](list)
        topics = ", ".join(f"'{topic}'" for topic in (*erasers, PACKED))
        for row in select(f"SELECT {EVENT_COLUMNS} FROM stored_events WHERE topic IN ({topics})"):
            with suppress(*_DAMAGED):
                for event in unpacked([StoredEvent(*row)], erasers):
                    self._by_log[row[0]].append(event)

    def made_in(self, rows: Iterable[Row]) -> Iterator[Row]:
        for log, its_rows in groupby(rows, self._erased_log):
            if log is None:
                yield from its_rows
                continue
            events = [StoredEvent(*values) for _, values in its_rows]
            for erasure in self._by_log[log]:
                with suppress(*_DAMAGED):
                    events = self._erase(events, erasure)
            yield from (("stored_events", row_of(event)) for event in events)

    def _erased_log(self, row: Row) -> str | None:
        table, values = row
        return values[0] if table == "stored_events" and values[0] in self._by_log else None

    def _erase(self, events: Sequence[StoredEvent], erasure: StoredEvent) -> list[StoredEvent]:
        # A backup that is later than the erasure may have someone else in that seat.
        if any((each.topic, each.state) == (erasure.topic, erasure.state) for each in events):
            return list(events)
        edit = partial(self._erasers[erasure.topic], msgspec.json.decode(erasure.state))
        after = [edited(event, edit) for event in events]
        if after != events:
            n = events[-1].originator_version + 1
            after.append(StoredEvent(erasure.originator_id, n, erasure.topic, erasure.state))
        return after
