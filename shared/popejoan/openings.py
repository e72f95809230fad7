"""Opening a table, for the lobby and for a rematch, and how long an untouched one lasts."""

import secrets
from collections.abc import Collection, Sequence

from popejoan.clock import HOUR, MINUTE
from popejoan.events import Entry, TableEvent
from popejoan.rules import Opened, Refusal, Seated
from popejoan.store import Store

ROOM_WAITS = 48 * HOUR
"""From a room's last play, arrival or deal, until it expires."""

COMPUTER_TABLE_WAITS = 30 * MINUTE
"""From the closing of a computer table's last connection, until it is deleted."""


def new_table_id() -> str:
    # Letters and digits only: a chat app may take a link's last `-` or `_` for punctuation.
    return secrets.token_hex(12)


def new_secret() -> str:
    return secrets.token_hex(32)


def check_level(level: str, offered: Collection[str]) -> None:
    if level not in offered:
        raise Refusal("unknown_level", f"A computer's level must be one of: {', '.join(offered)}.")


def computer(seat: int, level: str) -> Seated:
    return Seated(seat, f"Computer {seat + 1}", computer=level)


async def open_table(store: Store, opened: Opened, computers: Sequence[Seated], now: int) -> None:
    events: list[TableEvent] = [opened, *computers]
    entries = [Entry(opened.table, n, now, event) for n, event in enumerate(events, 1)]
    waits = ROOM_WAITS if opened.kind == "room" else COMPUTER_TABLE_WAITS
    await store.open(entries, opened.kind, deadline=now + waits)
