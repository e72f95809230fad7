"""Entries to stored rows and back."""

from typing import Any

import msgspec
import orjson
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent, Transcoder

from popejoan.log.events import EVENT_TYPES, Entry


class OrjsonTranscoder(Transcoder):
    def encode(self, obj: Any) -> bytes:
        return orjson.dumps(obj)

    def decode(self, data: bytes) -> Any:
        return orjson.loads(data)


class EntryMapper(Mapper[str]):
    """Stores an event under its `type`, not its class path, so that classes can be moved."""

    def __init__(self) -> None:
        super().__init__(OrjsonTranscoder())

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        assert isinstance(domain_event, Entry)
        state = msgspec.structs.asdict(domain_event.event)
        state["at"] = domain_event.at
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
            msgspec.convert(state, EVENT_TYPES[stored_event.topic]),
        )
