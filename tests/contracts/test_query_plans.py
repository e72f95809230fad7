"""On PostgreSQL, a step of work reads only the rows that it needs, whatever the statistics say."""

import msgspec
import psycopg
import pytest

from popejoan.feed.listing import Listing
from popejoan.feed.rooms import Player, Room
from popejoan.feed.stream import Feed
from popejoan.store import Store
from popejoan.store.mapper import TABLE_EVENTS
from popejoan.store.postgres import PostgresDatabase
from tests.support.rig import eventually
from tests.support.stores import append, open_table, said

ROWS = 10_000
PLAYERS = (Player(0, "North", None),)
ROOM = msgspec.json.encode(
    Room("", None, "newmarket", "finished", PLAYERS, 1, (), (), 0, 0, 1)
).decode()
FILLINGS = {
    "tables": "SELECT md5(i::text), 'room', 'finished', i, i",
    "stored_events": "SELECT 'long', i, 'said', %(said)s",
    "feed": "SELECT i, i, 'long', i, 'said'",
    "listing": "SELECT 'a' || i, 1, i, 'finished', 'north', %(room)s",
}
READ = """SELECT relname, seq_tup_read + (
    SELECT sum(idx_tup_read) FROM pg_stat_user_indexes WHERE relid = each.relid
) FROM pg_stat_user_tables AS each"""
OTHERS = """SELECT FROM pg_stat_activity
    WHERE datname = current_database() AND backend_type = 'client backend'
    AND pid <> pg_backend_pid()"""


async def a_step_of_everything(store):
    feed = Feed(store)
    await open_table(store, "new")
    await append(store, said("new", 2))
    await store.heads(["new", "long"])
    await store.read("long", limit=100)
    await store.set_deadline(["new"], 50)
    await store.overdue(ROWS, 100)
    await store.delete_if_overdue("new", 50)
    await feed.rows.between(0, 100)
    await feed.rows.has((await feed.extent("false")).last)
    await anext(store.finished(0, ROWS), None)
    await anext(Listing(feed).rooms("finished", "north"), None)
    await anext(Listing(feed).build(), None)


def fill(host, first, last):
    values = {"room": ROOM, "said": TABLE_EVENTS.to_stored_event(*said("long", 1)).state}
    for table, row in FILLINGS.items():
        host.execute(f"ALTER TABLE {table} SET (autovacuum_enabled = false)")
        host.execute(f"INSERT INTO {table} {row} FROM generate_series({first}, {last}) i", values)


@pytest.mark.parametrize("plans", ["auto", "force_generic_plan"])
@pytest.mark.parametrize("analysed_at", [None, 0, 20, 100])
async def test_a_store_that_has_just_filled_is_not_scanned(postgres_url, plans, analysed_at):
    database = PostgresDatabase(f"{postgres_url}?options=-cplan_cache_mode%3D{plans}")
    store, at_first = Store(lambda: database), analysed_at or 0
    with psycopg.connect(postgres_url, autocommit=True) as host:
        fill(host, 1, at_first)
        if analysed_at is not None:
            host.execute("ANALYZE")
        for _ in range(12):  # Enough for psycopg to prepare each statement, and keep its plan.
            await a_step_of_everything(store)
        fill(host, at_first + 1, ROWS)
        await a_step_of_everything(store)
        await store.close()
        # A session reports what it has read by the time that it ends.
        await eventually(lambda: not host.execute(OTHERS).fetchall())
        read = dict(host.execute(READ).fetchall())
    assert {table: read[table] for table in FILLINGS if not 100 <= read[table] < ROWS / 2} == {}
