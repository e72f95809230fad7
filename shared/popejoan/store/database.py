"""What the store needs of a database, and the schema that both kinds share."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from eventsourcing.persistence import StoredEvent

# `stored_events` has the columns that the `eventsourcing` recorders expect, and a foreign key:
# deleting a table takes its events along, and nothing can be appended to it afterwards.
SCHEMA = (
    """CREATE TABLE IF NOT EXISTS tables (
        id {id} PRIMARY KEY,
        kind text NOT NULL,
        status text NOT NULL DEFAULT 'open',
        deadline bigint,
        ended bigint
    )""",
    "CREATE INDEX IF NOT EXISTS tables_deadline ON tables (deadline) WHERE deadline IS NOT NULL",
    "CREATE INDEX IF NOT EXISTS tables_ended ON tables (ended, id) WHERE ended IS NOT NULL",
    """CREATE TABLE IF NOT EXISTS stored_events (
        originator_id {id} NOT NULL REFERENCES tables ON DELETE CASCADE,
        originator_version bigint NOT NULL,
        topic text NOT NULL,
        state {bytes} NOT NULL,
        PRIMARY KEY (originator_id, originator_version)
    ) {options}""",
)


class Transaction(Protocol):
    def execute(self, sql: str, *values: object) -> Sequence[Any]:
        """Run SQL with `?` for each value. The rows are indexed by column name."""

    def insert_events(self, events: Sequence[StoredEvent]) -> None: ...


class Database(Protocol):
    """Blocking, and safe across threads. Raises the errors of `eventsourcing.persistence`."""

    def transaction(self) -> AbstractContextManager[Transaction]:
        """Durable once the block has ended without an exception."""

    def query(self, sql: str, *values: object) -> Sequence[Any]:
        """Read, as `Transaction.execute` does, without waiting for writers."""

    def select_events(self, originator_id: str) -> Sequence[StoredEvent]: ...

    def close(self) -> None: ...
