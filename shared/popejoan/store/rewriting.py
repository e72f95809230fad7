"""Changing events that are already stored. Only an erasure may."""

from collections.abc import Callable
from typing import Any, TypeAlias

import msgspec
from eventsourcing.persistence import StoredEvent

from popejoan.store import packing
from popejoan.store.database import Execute

Edit: TypeAlias = Callable[[str, dict[str, Any]], dict[str, Any]]
"""From an event's type and stored fields to the fields that must change, if any."""


def rewrite(execute: Execute, log: str, edit: Edit) -> None:
    """Edit every event of a log, packed or not. Fields that this release does not know are kept."""
    execute(packing.LOCK_LOG, log)
    after = 0
    while rows := packing.rows_after(execute, log, after):
        for row in rows:
            events = list(packing.unpacked([row]))
            after_edit = [edited(event, edit) for event in events]
            if after_edit != events:
                is_packed = row.topic == packing.PACKED
                packing.update(execute, packing.packed(after_edit) if is_packed else after_edit[0])
        after = rows[-1].originator_version


def edited(event: StoredEvent, edit: Edit) -> StoredEvent:
    fields = msgspec.json.decode(event.state)
    if not (changes := edit(event.topic, fields)):
        return event
    state = msgspec.json.encode(fields | changes)
    return StoredEvent(event.originator_id, event.originator_version, event.topic, state)
