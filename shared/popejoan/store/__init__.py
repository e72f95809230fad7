"""The event store: every table's log, on SQLite or PostgreSQL."""

from popejoan.store.store import Conflict, Store

__all__ = ["Conflict", "Store"]
