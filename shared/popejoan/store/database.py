"""What the store needs of a database: `eventsourcing`'s recorder, and plain SQL beside it."""

from abc import abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager
from itertools import islice
from typing import Any
from uuid import UUID

from eventsourcing.persistence import AggregateRecorder, IntegrityError, StoredEvent

from popejoan.runtime.errors import Unavailable
from popejoan.store import packing
from popejoan.store.sql import Execute, Statement


class Conflict(IntegrityError):
    """Nothing was written."""

    def __str__(self) -> str:
        return "another process has written to the table, or its log has been deleted or cut short"


class Locked(Unavailable):
    """Nothing was written. This may affect a single table, so it is not an outage."""

    def __init__(self) -> None:
        super().__init__("database", "another session has locked the rows that are needed")


class NoStore(Unavailable):
    def __init__(self, cause: str) -> None:
        super().__init__("database", cause, permanent=True)


class Unreadable(Unavailable):
    """The database answers, but cannot give some of its rows."""

    def __init__(self, fault: object, advice: str = "") -> None:
        self.fault = str(fault).partition("\n")[0]
        super().__init__("database", f"it is damaged ({self.fault}).{advice}", permanent=True)


class Database(AggregateRecorder):
    """Blocking, and safe across threads. It fails with `Conflict` or `Unavailable`.

    The library's own recorders retry a failed commit, so a lost reply would look like a conflict.
    """

    skip_locked: str
    """Ends a `SELECT` that should leave out the rows that another session has locked."""
    lock_logs: str
    """A statement that holds up every append until its transaction ends."""

    @abstractmethod
    def insert_events(
        self, stored_events: Sequence[StoredEvent], first: Sequence[Statement] = (), **_: Any
    ) -> None:
        """Run the statements and then add the events, all or none. Durable on return."""

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[StoredEvent]:
        """The same, whether or not the log has been packed."""
        after, upto = gt or 0, packing.ALL if lte is None else lte
        rows = packing.rows_after(self.query, str(originator_id), after, None if desc else limit)
        events = [
            each for each in packing.unpacked(rows) if after < each.originator_version <= upto
        ]
        return list(islice(reversed(events) if desc else events, limit))

    @abstractmethod
    def query(self, sql: str, *values: object) -> Sequence[Any]:
        """Read, without waiting for writers. The rows are indexed by column name."""

    def write(self, sql: str, *values: object) -> Sequence[Any]:
        """As `query`, for a statement that changes something. Durable on return."""
        with self.transaction() as execute:
            return execute(sql, *values)

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Execute]:
        """Durable at its end."""

    @abstractmethod
    def identity(self) -> str:
        """Something about this database that a copy of it would not keep."""

    def overwrite_deleted(self) -> bool:
        """Leave no old copy of a row in the files, where we can. False if a reader prevents it."""
        return True

    def interrupt(self) -> None:
        """Make the calls that are waiting for a server fail now."""

    @abstractmethod
    def close(self) -> None: ...
