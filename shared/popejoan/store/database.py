"""What the store needs of a database."""

from collections.abc import Sequence
from typing import Any, Protocol, TypeAlias

from eventsourcing.persistence import StoredEvent

Statement: TypeAlias = tuple[str, Sequence[object]]
"""SQL with `?` for each value, and the values."""


class Database(Protocol):
    """Blocking, and safe across threads. Raises the errors of `eventsourcing.persistence`."""

    def append(self, statements: Sequence[Statement], events: Sequence[StoredEvent]) -> None:
        """Run the statements and then add the events, all or none. Durable on return."""

    def write(self, sql: str, *values: object) -> Sequence[Any]:
        """Durable on return. The rows are indexed by column name."""

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        """Read, without waiting for writers."""

    def select_events(self, originator_id: str) -> Sequence[StoredEvent]: ...

    def close(self) -> None: ...
