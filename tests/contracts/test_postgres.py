"""What only a store on PostgreSQL has to meet: other sessions, its settings, and a network."""

import asyncio

import psycopg
import pytest
from yarl import URL

from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict, Store
from popejoan.store.postgres import PostgresDatabase
from tests.support.cable import Cable
from tests.support.stores import append, open_table, said


@pytest.fixture
def strict_url(postgres_url):
    """A database whose host has chosen an isolation level that would blind the triggers."""
    with psycopg.connect(postgres_url) as host:
        level = "default_transaction_isolation = 'repeatable read'"
        host.execute(f"ALTER DATABASE {URL(postgres_url).name} SET {level}")
    return postgres_url


@pytest.fixture
async def store(strict_url):
    store = Store(lambda: PostgresDatabase(strict_url))
    for table in "ab":
        await open_table(store, table)
    yield store
    await store.close()


@pytest.mark.parametrize("first", ["append", "delete"])
async def test_a_deletion_that_races_an_append_leaves_no_events(store, strict_url, first):
    async with await psycopg.AsyncConnection.connect(strict_url) as rival:
        if first == "append":
            await rival.execute("INSERT INTO stored_events VALUES ('a', 2, 'expired', '{}')")
            second = asyncio.create_task(store.delete("a"))
        else:
            await rival.execute("DELETE FROM tables")
            second = asyncio.create_task(append(store, said("a", 2)))
        waiting = "SELECT FROM pg_locks WHERE NOT granted"
        while not (second.done() or (await rival.execute(waiting)).rowcount):  # noqa: ASYNC110
            await asyncio.sleep(0.005)
    [outcome] = await asyncio.gather(second, return_exceptions=True)
    assert outcome is True if first == "append" else isinstance(outcome, Conflict)
    assert await store.read("a") == []


async def test_a_lock_that_is_held_on_one_table_stops_no_other(store, strict_url):
    with psycopg.connect(strict_url) as frozen:
        frozen.execute("INSERT INTO stored_events VALUES ('a', 2, 'expired', '{}')")
        appends = [append(store, said(table, 2)) for table in "ab"]
        outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert list(map(type, outcomes)) == [Conflict, type(None)]


async def test_a_lock_on_the_whole_store_makes_it_unavailable_for_a_new_table(store, strict_url):
    with psycopg.connect(strict_url) as restoring:
        restoring.execute("LOCK TABLE tables")
        with pytest.raises(Unavailable, match="locked"):
            await open_table(store, "c")


async def test_many_processes_can_create_the_schema_at_any_isolation_level(strict_url):
    starting = [asyncio.to_thread(PostgresDatabase, strict_url) for _ in range(4)]
    for each in await asyncio.gather(*starting):
        assert each.query("SELECT id FROM tables") == []
        each.close()


def test_a_plan_that_is_made_for_an_empty_store_would_not_scan_a_full_one(postgres_url):
    database = PostgresDatabase(postgres_url)
    database.write("ANALYZE")
    plan = database.query("EXPLAIN SELECT * FROM stored_events WHERE originator_id = 'a'")
    database.close()
    assert "Index" in str(plan)


def test_a_second_start_takes_no_lock_on_a_schema_that_is_up_to_date(postgres_url):
    PostgresDatabase(postgres_url).close()
    with psycopg.connect(postgres_url) as committing:
        committing.execute("LOCK TABLE tables, stored_events IN ROW EXCLUSIVE MODE")
        database = PostgresDatabase(f"{postgres_url}?options=-clock_timeout%3D100")
    assert database.query("SELECT id FROM tables") == []
    database.close()


def test_postgres_is_given_the_whole_url(postgres_url):
    database = PostgresDatabase(f"{postgres_url}?application_name=pope%20joan")
    assert database.query("SHOW application_name")[0]["application_name"] == "pope joan"
    database.close()


async def test_a_lost_postgres_is_unavailable_until_it_is_back(postgres_url):
    async with Cable(postgres_url) as cable:
        store = Store(lambda: PostgresDatabase(cable.url))
        await open_table(store, "a")
        cable.pull_out()
        with pytest.raises(Unavailable):
            await append(store, said("a", 2))
        await cable.plug_in()
        assert await store.read("a") != []
        await append(store, said("a", 2))
        await store.close()
