"""What the store needs of a database."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any, Protocol, TypeAlias

from eventsourcing.persistence import StoredEvent

from popejoan.runtime.errors import Unavailable

Statement: TypeAlias = tuple[str, Sequence[object]]
"""SQL with `$1`, `$2`… for its values, and the values. Both databases parse that form."""

# Inserts name their columns, so that a later release can add one while this one is running.
EVENT_COLUMNS = "originator_id, originator_version, topic, state"
row_of = attrgetter(*EVENT_COLUMNS.split(", "))


class Locked(Unavailable):
    """Nothing was written. This may affect a single table, so it is not an outage."""

    def __init__(self) -> None:
        super().__init__("database", "another session has locked the rows that are needed")


class Database(Protocol):
    """Blocking, and safe across threads. Raises the errors of `eventsourcing.persistence`."""

    skip_locked: str
    """Ends a `SELECT` that should leave out the rows that another session has locked."""

    def append(self, statements: Sequence[Statement], events: Sequence[StoredEvent]) -> None:
        """Run the statements and then add the events, all or none. Durable on return."""

    def write(self, sql: str, *values: object) -> Sequence[Any]:
        """Durable on return. The rows are indexed by column name."""

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        """Read, without waiting for writers."""

    def select_events(
        self, originator_id: str, *, gt: int | None = None, limit: int | None = None
    ) -> Sequence[StoredEvent]: ...

    def check_identity(self) -> None:
        """Mark the unfinished rooms, if the database has been restored while it was open."""

    def interrupt(self) -> None:
        """Make the calls that are waiting for the server fail now."""

    def close(self) -> None: ...
