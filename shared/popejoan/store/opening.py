"""What a new table is made of: its id, its secret and its first entries."""

import secrets
from collections.abc import Sequence

from popejoan.log.events import Entry, TableEvent, TableOpened


def new_table_id() -> str:
    # Letters and digits only: a chat app may take a link's last `-` or `_` for punctuation.
    return secrets.token_hex(12)


def new_secret() -> str:
    return secrets.token_hex(32)


def new_invite() -> str:
    return secrets.token_hex(16)


def first_entries(opened: TableOpened, then: Sequence[TableEvent], now: int) -> list[Entry]:
    events: list[TableEvent] = [opened, *then]
    return [Entry(opened.table, n, now, event) for n, event in enumerate(events, 1)]
