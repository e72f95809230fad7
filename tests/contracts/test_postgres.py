"""What only a store on PostgreSQL has to meet: other sessions, its settings, and a network."""

import asyncio
from contextlib import suppress

import psycopg
import pytest
from yarl import URL

from popejoan.log.events import Entry, Expired
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict, Locked, Store
from popejoan.store.postgres import PostgresDatabase
from tests.support.servers import PgBouncer
from tests.support.stores import append, delete, open_table, said
from tests.support.tcp_relay import TcpRelay


@pytest.fixture
def strict_url(postgres_url):
    """A database whose host has chosen an isolation level that would break the triggers."""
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
            second = asyncio.create_task(delete(store, "a"))
        else:
            await rival.execute("DELETE FROM tables")
            second = asyncio.create_task(append(store, said("a", 2)))
        waiting = "SELECT FROM pg_locks WHERE NOT granted"
        while not (second.done() or (await rival.execute(waiting)).rowcount):  # noqa: ASYNC110
            await asyncio.sleep(0)
    [outcome] = await asyncio.gather(second, return_exceptions=True)
    assert outcome is True if first == "append" else isinstance(outcome, Conflict | Locked)
    assert await store.read("a") == []


async def test_a_lock_that_is_held_on_one_table_stops_no_other(store, strict_url):
    with psycopg.connect(strict_url) as frozen:
        frozen.execute("INSERT INTO stored_events VALUES ('a', 2, 'expired', '{}')")
        appends = [append(store, said(table, 2)) for table in "ab"]
        outcomes = await asyncio.gather(*appends, return_exceptions=True)
    assert list(map(type, outcomes)) == [Locked, type(None)]


async def test_a_lock_on_the_whole_store_makes_it_unavailable_for_a_new_table(store, strict_url):
    with psycopg.connect(strict_url) as restoring:
        restoring.execute("LOCK TABLE tables")
        with pytest.raises(Unavailable, match="locked"):
            await open_table(store, "c")
        with pytest.raises(Unavailable, match="locked"):
            await store.ping()
    await store.ping()
    assert await store.overdue(99, limit=9) == []  # The check has left nothing behind.


async def test_a_locked_table_is_told_last_and_then_kept_out_of_others_commits(strict_url):
    database = PostgresDatabase(strict_url)
    store, told, batches = Store(lambda: database), asyncio.Queue(), []
    for table in "abcd":
        await open_table(store, table)

    async def commit(n):
        store.append([Entry("a", 2, 0, Expired())], told.put_nowait)
        for table in "bcd":
            store.append(said(table, n), told.put_nowait)
        return [type(await told.get()) for _ in "abcd"]

    def note(events, first, write=database.insert_events):
        batches.append("".join(event.originator_id for event in events))
        write(events, first)

    with psycopg.connect(strict_url) as host:
        host.execute("SELECT FROM tables WHERE id = 'a' FOR UPDATE")
        assert await commit(2) == [type(None)] * 3 + [Locked]
        database.insert_events = note
        assert await commit(3) == [type(None)] * 3 + [Locked]
        assert set(batches) == {"a", "bcd"}
        await store.ping()
    assert await commit(4) == [type(None)] * 4
    await store.close()


@pytest.mark.parametrize("rows", ["tables WHERE id", "stored_events WHERE originator_id"])
async def test_old_tables_are_deleted_except_for_one_that_is_locked(store, strict_url, rows):
    for table in "ab":
        await append(store, [Entry(table, 2, 5, Expired())])
    with psycopg.connect(strict_url) as host:
        host.execute(f"SELECT FROM {rows} = 'a' FOR UPDATE")
        await store.delete_ended_before(6)
        with pytest.raises(Locked):
            await delete(store, "a")
    assert await store.heads("ab") == {"a": 2}


async def test_connections_that_the_server_has_closed_fail_no_request(store, strict_url):
    await asyncio.gather(*(store.query("SELECT pg_sleep(0.1)") for _ in range(3)))
    with psycopg.connect(strict_url) as host:
        closed = host.execute(
            """SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity
            WHERE datname = current_database() AND pid <> pg_backend_pid()"""
        )
        assert closed.rowcount >= 3
    assert await store.head("a") == 1
    await append(store, said("a", 2))


async def test_a_read_only_database_is_unhealthy_until_it_takes_writes_again(strict_url):
    PostgresDatabase(strict_url).close()
    with psycopg.connect(strict_url, autocommit=True) as host:
        alter = f"ALTER DATABASE {URL(strict_url).name} SET default_transaction_read_only = "
        host.execute(alter + "on")
        store = Store(lambda: PostgresDatabase(strict_url))
        assert await store.read("a") == []
        with pytest.raises(Unavailable, match="read-only"):
            await store.ping()
        host.execute(alter + "off")
    # The pools reconnect in the background, so each of their four connections may be read-only.
    for _ in range(4):
        with suppress(Unavailable):
            await store.ping()
    await store.ping()
    await store.close()


@pytest.mark.parametrize(
    ("hosts", "ours"),
    [("off", "on"), ("local", "on"), ("remote_write", "on"), ("remote_apply", "remote_apply")],
)
def test_commits_are_at_least_as_durable_as_postgres_makes_them_by_default(
    postgres_url, hosts, ours
):
    with psycopg.connect(postgres_url) as host:
        host.execute(f"ALTER DATABASE {URL(postgres_url).name} SET synchronous_commit = {hosts}")
    with PgBouncer(postgres_url, sessions=1) as pooler:
        for url in (postgres_url, pooler.url):
            database = PostgresDatabase(url)
            assert database.query("SHOW synchronous_commit") == [{"synchronous_commit": ours}]
            database.close()


async def test_through_pgbouncer_settings_apply_to_us_and_reach_no_other_client(strict_url):
    leaked = """SELECT name FROM pg_settings WHERE source = 'session' AND name <> 'application_name'
                UNION SELECT name FROM pg_prepared_statements"""
    with PgBouncer(strict_url, sessions=1) as pooler:
        database = PostgresDatabase(pooler.url)
        store = Store(lambda: database)
        await open_table(store, "a")
        for n in range(2, 10):
            await append(store, said("a", n))
            assert (len(await store.read("a")), await store.head("a")) == (n, n)
        for name, value in [("enable_seqscan", "off"), ("transaction_isolation", "read committed")]:
            assert database.query(f"SHOW {name}") == [{name: value}]
        with pooler.connect() as other:
            assert other.execute(leaked).fetchall() == []
        await store.close()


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
    async with TcpRelay(postgres_url) as relay:
        store = Store(lambda: PostgresDatabase(relay.url))
        await open_table(store, "a")
        relay.cut()
        with pytest.raises(Unavailable):
            await append(store, said("a", 2))
        await relay.restore()
        assert await store.read("a") != []
        await append(store, said("a", 2))
        await store.close()
