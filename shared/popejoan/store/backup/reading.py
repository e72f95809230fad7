"""Reading every row of a store, or of a backup."""

import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import IO, Any

from eventsourcing.persistence import StoredEvent

from popejoan.store import packing, sqlite
from popejoan.store.backup import file, format_1
from popejoan.store.backup.contents import Contents
from popejoan.store.backup.file import TABLES, Header, Row
from popejoan.store.backup.sessions import Session, session_at
from popejoan.store.sql import EVENT_COLUMNS, row_of

_LAST_EVENTS = f"""SELECT {EVENT_COLUMNS} FROM tables JOIN stored_events
    ON originator_id = id AND originator_version = (
        SELECT max(originator_version) FROM stored_events WHERE originator_id = id
    )"""


def rows_of(place: Path | str) -> Iterator[Row]:
    """Every row, as the store stood at one moment. Play may go on meanwhile."""
    with session_at(place) as session:
        yield from rows_in(session)


def rows_in(session: Session, *only: str) -> Iterator[Row]:
    for table in only or TABLES:
        columns, _, order = TABLES[table]
        rows = session.select(f"SELECT {columns} FROM {table} ORDER BY {order}")
        if table == "stored_events":
            rows = (event for row in rows for event in _unpacked(*row))
        yield from ((table, values) for values in rows)


def read(stream: IO[bytes]) -> tuple[Header, Iterator[Row]]:
    """A backup of any format. Raises `BadBackup`, perhaps only after the last row."""
    header, rows = file.read(stream)
    return header, format_1.upgraded(rows) if header.format == 1 else rows


def contents_of(place: Path | str) -> Contents:
    """Raises `NoStore`, `Unreadable`, or on SQLite `Damaged`."""
    if isinstance(place, Path) and (sqlite_file := place.resolve() / sqlite.FILE_NAME).exists():
        sqlite.check_integrity(sqlite_file)
    contents = Contents()
    with session_at(place) as session:
        last_events = (("stored_events", values) for values in session.select(_LAST_EVENTS))
        deque(contents.noting(chain(rows_in(session, "erasures", "tables"), last_events)), 0)
    return contents


def _unpacked(log: str, n: int, topic: str, state: bytes | str) -> list[tuple[Any, ...]]:
    """A packed row that is damaged is kept as it is, so that it stops no backup."""
    # SQLite gives text, if someone has edited the row by hand.
    row = (log, n, topic, state.encode() if isinstance(state, str) else state)
    if topic == packing.PACKED:
        with suppress(zlib.error):
            return list(map(row_of, packing.unpacked([StoredEvent(*row)])))
    return [row]
