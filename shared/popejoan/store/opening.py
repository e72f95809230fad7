"""Opening a table, for the lobby and for a rematch."""

import secrets
from collections.abc import Sequence

from popejoan.log.events import Entry, TableEvent
from popejoan.log.lifetimes import COMPUTER_TABLE_LIFETIME, ROOM_LIFETIME
from popejoan.rules import Opened, Seated
from popejoan.runtime import metrics
from popejoan.store import Store


def new_table_id() -> str:
    # Letters and digits only: a chat app may take a link's last `-` or `_` for punctuation.
    return secrets.token_hex(12)


def new_secret() -> str:
    return secrets.token_hex(32)


def new_invite() -> str:
    return secrets.token_hex(16)


def first_entries(opened: Opened, computers: Sequence[Seated], now: int) -> list[Entry]:
    events: list[TableEvent] = [opened, *computers]
    return [Entry(opened.table, n, now, event) for n, event in enumerate(events, 1)]


async def open_table(
    store: Store, opened: Opened, computers: Sequence[Seated], now: int
) -> list[Entry]:
    """Returns the new log, once it is durable."""
    lifetime = ROOM_LIFETIME if opened.kind == "room" else COMPUTER_TABLE_LIFETIME
    entries = first_entries(opened, computers, now)
    await store.open(entries, opened.kind, deadline=now + lifetime)
    if opened.kind == "room":
        metrics.ROOMS_OPENED.inc()
    return entries
