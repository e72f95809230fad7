"""Writing SQL that both databases take. Its values are `$1`, `$2` and so on."""

from collections.abc import Iterable, Sequence
from operator import attrgetter, itemgetter
from typing import Any, Protocol, TypeAlias

from eventsourcing.persistence import StoredEvent

Statement: TypeAlias = tuple[str, Sequence[object]]

# Inserts name their columns, so that a later release can add one while this one is running.
EVENT_COLUMNS = "originator_id, originator_version, topic, state"
row_of = attrgetter(*EVENT_COLUMNS.split(", "))
_event_columns = itemgetter(*EVENT_COLUMNS.split(", "))


class Execute(Protocol):
    def __call__(self, sql: str, *values: object) -> Sequence[Any]:
        """The rows are indexed by column name."""


def execute_all(execute: Execute, statements: Iterable[Statement]) -> None:
    for sql, values in statements:
        execute(sql, *values)


def stored_event(row: Any) -> StoredEvent:
    """From a row that a query for `EVENT_COLUMNS` has returned."""
    return StoredEvent(*_event_columns(row))


def marks(count: int, first: int = 1) -> str:
    """`$1, $2, $3` for three values."""
    return ", ".join(f"${number}" for number in range(first, first + count))


def inserting(sql: str, rows: Sequence[Sequence[object]]) -> list[Statement]:
    """Statements that insert any number of rows, with their values in place of `{}`.

    >>> inserting("INSERT INTO pots {}", [("ace", 1), ("pope", 6)])
    [('INSERT INTO pots VALUES ($1, $2), ($3, $4)', ['ace', 1, 'pope', 6])]
    """
    statements: list[Statement] = []
    for start in range(0, len(rows), 500):
        some = rows[start : start + 500]
        listed = ", ".join(f"({marks(len(row), 1 + len(row) * n)})" for n, row in enumerate(some))
        statements.append((sql.format(f"VALUES {listed}"), [each for row in some for each in row]))
    return statements
