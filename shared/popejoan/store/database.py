"""What the store needs of a database."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from operator import attrgetter, itemgetter
from typing import Any, Protocol, TypeAlias

from eventsourcing.persistence import StoredEvent, Tracking

from popejoan.log.events import Entry
from popejoan.rules import Opened
from popejoan.runtime.errors import Unavailable

Statement: TypeAlias = tuple[str, Sequence[object]]
"""SQL with `$1`, `$2`… for its values, and the values. Both databases parse that form."""

# Inserts name their columns, so that a later release can add one while this one is running.
EVENT_COLUMNS = "originator_id, originator_version, topic, state"
row_of = attrgetter(*EVENT_COLUMNS.split(", "))
_event_columns = itemgetter(*EVENT_COLUMNS.split(", "))


def stored_event(row: Any) -> StoredEvent:
    """From a row that a query for `EVENT_COLUMNS` has returned."""
    return StoredEvent(*_event_columns(row))


def before_opening(opened: Entry, kind: str, deadline: int) -> list[Statement]:
    """What a table needs before its first event."""
    sql = "INSERT INTO tables (id, kind, deadline) VALUES ($1, $2, $3)"
    statements: list[Statement] = [(sql, (opened.table, kind, deadline))]
    if isinstance(opened.event, Opened) and opened.event.club:
        sql = "INSERT INTO club_rooms (room, club) VALUES ($1, $2)"
        statements.append((sql, (opened.table, opened.event.club)))
    return statements


def marks(count: int, first: int = 1) -> str:
    """`$1, $2, $3` for three values."""
    return ", ".join(f"${number}" for number in range(first, first + count))


def values_of(rows: Sequence[Sequence[object]]) -> Statement:
    """The `VALUES` of an insert of several rows.

    >>> values_of([("a", 1), ("b", 2)])
    ('VALUES ($1, $2), ($3, $4)', ['a', 1, 'b', 2])
    """
    listed = (f"({marks(len(row), 1 + len(row) * n)})" for n, row in enumerate(rows))
    return f"VALUES {', '.join(listed)}", [value for row in rows for value in row]


class Locked(Unavailable):
    """Nothing was written. This may affect a single table, so it is not an outage."""

    def __init__(self) -> None:
        super().__init__("database", "another session has locked the rows that are needed")


class Execute(Protocol):
    def __call__(self, sql: str, *values: object) -> Sequence[Any]:
        """The rows are indexed by column name."""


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

    def transaction(self, *tracked: Tracking) -> AbstractContextManager[Execute]:
        """Durable at its end. It fails unless each of `tracked` moves its follower forward.

        Write before reading: on SQLite that takes the lock, and it cannot be taken later.
        """

    def max_tracking_id(self, application_name: str) -> int | None: ...

    def select_events(
        self, originator_id: str, *, gt: int | None = None, limit: int | None = None
    ) -> Sequence[StoredEvent]: ...

    def check_identity(self) -> None:
        """Mark the unfinished rooms, if the database has been restored while it was open."""

    def overwrite_deleted(self) -> None:
        """Leave no copy of deleted or changed rows in the database's files, if it can."""

    def interrupt(self) -> None:
        """Make the calls that are waiting for the server fail now."""

    def close(self) -> None: ...
