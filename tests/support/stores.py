"""Using the store directly."""

import asyncio

from popejoan import rules
from popejoan.log import events
from popejoan.log.events import Entry
from tests.support.hands import SECRET


async def open_table(store, table, deadline=100):
    opened = rules.open_room(table, "pope-joan", 4, SECRET)
    await store.open([Entry(table, 1, 0, opened)], "room", deadline)


async def append(store, entries):
    """Returns once the entries are durable, or raises the failure."""
    outcomes = asyncio.Queue()
    store.append(entries, outcomes.put_nowait)
    if failure := await outcomes.get():
        raise failure


def said(table, *numbers, text="hello"):
    return [Entry(table, n, n, events.Said(0, text)) for n in numbers]
