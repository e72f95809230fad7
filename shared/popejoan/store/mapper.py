"""Entries to stored rows and back, for a table's log and for a club's."""

import zlib
from collections.abc import Callable, Mapping
from typing import Any, Generic

import msgspec
from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, StoredEvent, Transcoder

from popejoan.log.events import EVENT_TYPES, E, Entry, Unknown
from popejoan.refusals import NewerTable
from popejoan.rules.events import FORMAT

DAMAGED = (ValueError, LookupError, TypeError, zlib.error)
"""What reading or folding a row raises if it has been damaged."""


class JSONTranscoder(Transcoder):
    def encode(self, obj: Any) -> bytes:
        return msgspec.json.encode(obj)

    def decode(self, data: bytes) -> Any:
        return msgspec.json.decode(data)


class EntryMapper(Mapper[str], Generic[E]):
    """Stores an event under its `type`, not its class path, so that classes can be moved.

    During a rolling upgrade it may read a later release's event. `skip` stands in for such an
    event, unless it is `required`. With no `skip`, every event is.
    """

    def __init__(
        self, types: Mapping[str, type[E]], skip: Callable[[str], E] | None = None
    ) -> None:
        super().__init__(JSONTranscoder())
        self._types, self._skip = types, skip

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

    def to_domain_event(self, stored_event: StoredEvent) -> Entry[E]:
        state = self.transcoder.decode(stored_event.state)
        return Entry(
            str(stored_event.originator_id),
            stored_event.originator_version,
            state["at"],
            self._event(stored_event.topic, state),
        )

    def _event(self, topic: str, state: dict[str, Any]) -> E:
        if state.get("format", FORMAT) <= FORMAT:
            if kind := self._types.get(topic):
                return msgspec.convert(state, kind)
            if self._skip and not state.get("required"):
                return self._skip(topic)
        raise NewerTable


TABLE_EVENTS = EntryMapper(EVENT_TYPES, Unknown)
