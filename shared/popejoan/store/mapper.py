"""Entries to stored rows and back."""

import zlib
from typing import Any

import msgspec
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent, Transcoder

from popejoan.log.events import EVENT_TYPES, Entry, TableEvent, Unknown
from popejoan.rules import Refusal
from popejoan.rules.events import FORMAT

DAMAGED = (ValueError, LookupError, TypeError, zlib.error)
"""What reading or folding a row raises if it has been damaged."""


class JSONTranscoder(Transcoder):
    def encode(self, obj: Any) -> bytes:
        return msgspec.json.encode(obj)

    def decode(self, data: bytes) -> Any:
        return msgspec.json.decode(data)


class EntryMapper(Mapper[str]):
    """Stores an event under its `type`, not its class path, so that classes can be moved."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        assert isinstance(domain_event, Entry)
        state = msgspec.structs.asdict(domain_event.event)
        state["at"] = domain_event.at
        if domain_event.event.required:
            state["required"] = True
        return StoredEvent(
            domain_event.table,
            domain_event.n,
            domain_event.event.type,
            self.transcoder.encode(state),
        )

    def to_domain_event(self, stored_event: StoredEvent) -> Entry:
        state = self.transcoder.decode(stored_event.state)
        return Entry(
            str(stored_event.originator_id),
            stored_event.originator_version,
            state["at"],
            _event(stored_event.topic, state),
        )


def _event(topic: str, state: dict[str, Any]) -> TableEvent:
    """During a rolling upgrade, a process may read what a later release has written."""
    kind = EVENT_TYPES.get(topic)
    if (kind is None and state.get("required")) or state.get("format", FORMAT) > FORMAT:
        raise Refusal("newer_table", "This table needs a later release of popejoan.")
    return Unknown(topic) if kind is None else msgspec.convert(state, kind)
