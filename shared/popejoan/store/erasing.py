"""Removing a seat's names and chat from a table's stored log."""

from functools import partial
from typing import Any

from popejoan.log.events import Entry, Erased, Restored, Said, TableEvent, erased_name
from popejoan.rules import PlayerChanged, Seated
from popejoan.store import Conflict, Store
from popejoan.store.database import EVENT_COLUMNS, Execute
from popejoan.store.mapper import EntryMapper
from popejoan.store.packing import LOCK_LOG
from popejoan.store.rewriting import rewrite

_APPEND = f"""INSERT INTO stored_events ({EVENT_COLUMNS})
    SELECT $1, max(originator_version) + 1, $2, $3 FROM stored_events WHERE originator_id = $1
    ON CONFLICT DO NOTHING RETURNING originator_version"""
_TOPIC = "SELECT topic FROM stored_events WHERE originator_id = $1 AND originator_version = $2"


async def erase(store: Store, table: str, seat: int, now: int) -> None:
    """A process that holds the table finds its log longer, and so loads it again."""

    def work(execute: Execute) -> None:
        if not execute(LOCK_LOG, table):
            raise Conflict
        # First, since it holds up the table's own commits until the rewriting is done.
        n = _append(execute, table, Erased(seat, erased_name(seat)), now)
        if execute(_TOPIC, table, n - 1)[0]["topic"] == Restored.type:
            _append(execute, table, Restored(), now)  # It protects the room only while it is last.
        rewrite(execute, table, partial(without_seat, {"seat": seat}))

    await store.transact(work)


def _append(execute: Execute, table: str, event: TableEvent, now: int) -> int:
    row = EntryMapper().to_stored_event(Entry(table, 0, now, event))
    while not (added := execute(_APPEND, table, row.topic, row.state)):
        pass  # The table's own commit took that number.
    return int(added[0]["originator_version"])


def without_seat(erased: dict[str, Any], topic: str, fields: dict[str, Any]) -> dict[str, Any]:
    if fields.get("seat") != (seat := erased["seat"]):
        return {}
    if topic in (Seated.type, PlayerChanged.type) and not fields.get("computer"):
        return {"name": erased_name(seat)}
    return {"text": ""} if topic == Said.type else {}
