"""Using the store directly."""

from popejoan import rules
from popejoan.log import events
from popejoan.log.events import Entry, at_a_table
from popejoan.store import erasures
from tests.support.hands import SECRET


async def open_table(store, table, deadline=100):
    opened = at_a_table(rules.open_room(table, "pope-joan", 4, SECRET))
    await store.commit([Entry(table, 1, 0, opened)])
    await store.set_deadline([table], deadline)


async def append(store, entries):
    await store.commit(entries)


async def delete(store, table):
    return await erasures.delete(store, table, now=0)


def said(table, *numbers, text="hello"):
    return [Entry(table, n, n, events.Said(0, text)) for n in numbers]
