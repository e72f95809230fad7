"""The feed's items. Its rows only point at events, so an erasure has one place to change."""

import logging
from collections.abc import Sequence
from typing import Any, Final, Literal, TypedDict

import msgspec
from msgspec import Struct

from popejoan.log import views
from popejoan.log.events import Entry, Unknown
from popejoan.refusals import NewerTable
from popejoan.store import Store
from popejoan.store.feed import Cursor, cursor_of
from popejoan.store.mapper import DAMAGED, TABLE_EVENTS
from popejoan.store.sql import stored_event

log = logging.getLogger(__name__)

EXCHANGE = "popejoan.feed"
DELETED: Final = "deleted"


class Place(TypedDict):
    cursor: str
    """To resume from. Treat it as text."""
    table: str


class Deleted(Place):
    """The room is gone, and so are its earlier items."""

    n: int
    type: Literal["deleted"]


class Item(Struct, frozen=True, gc=False):
    place: Cursor
    table: str
    n: int
    entry: Entry | None
    """None for a room's deletion."""

    @property
    def cursor(self) -> str:
        return str(self.place)

    @property
    def type(self) -> str:
        return self.entry.event.type if self.entry else DELETED

    @property
    def view(self) -> views.View:
        """What a watcher would see of the event, and where it stands."""
        place: Place = {"cursor": self.cursor, "table": self.table}
        if self.entry:
            return {**place, **views.for_watcher(self.entry)}
        return {**Deleted(**place, n=self.n, type=DELETED)}


async def items_of(rows: Sequence[Any], epoch: str, store: Store) -> list[Item]:
    """From rows of the feed, joined to their events. Those of a deleted room are left out."""
    items, logs = [], dict[str, dict[int, Entry]]()
    for row in rows:
        table, n, entry = row["table_id"], row["n"], None
        try:
            if row["topic"] == row["type"]:
                entry = TABLE_EVENTS.to_domain_event(stored_event(row))
            elif row["type"] != DELETED:  # The log has been packed, or deleted.
                if table not in logs:
                    logs[table] = {each.n: each for each in await store.milestones(table)}
                entry = logs[table].get(n)
        except NewerTable:
            if row["topic"] == row["type"]:
                entry = Entry(
                    table, n, msgspec.json.decode(row["state"])["at"], Unknown(row["type"])
                )
        except DAMAGED:  # One room's bad data must not stop everyone's feed.
            log.exception("Left a damaged event out of the feed.", extra={"table": table})
        if entry or row["type"] == DELETED:
            items.append(Item(cursor_of(epoch, row), table, n, entry))
    return items
