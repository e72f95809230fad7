"""The event store: every table's and club's log, on SQLite or PostgreSQL.

All SQL is in this package, with a module for each subject.
"""

from pathlib import Path

from popejoan.store.database import Conflict, Locked
from popejoan.store.store import Store

__all__ = ["Conflict", "Locked", "Store", "open_store"]


def open_store(place: Path | str, *, create: bool = True) -> Store:
    """On SQLite in a folder, or on PostgreSQL at a URL. Loads only the driver that it needs."""
    if isinstance(place, Path):
        from popejoan.store.sqlite import SQLiteDatabase

        return Store(lambda: SQLiteDatabase(place, create=create))
    from popejoan.store.postgres import PostgresDatabase

    return Store(lambda: PostgresDatabase(place, create=create))
