"""The host's commands, for a PostgreSQL user who may only read."""

import asyncio
import json
import secrets
from functools import partial

import psycopg
import pytest
from click.testing import CliRunner
from yarl import URL

from popejoan.durations import SECOND
from popejoan.feed import Feed
from popejoan.feed.relay import relaying
from popejoan.store.postgres import PostgresDatabase
from popejoan_cli.main import popejoan
from tests.support.clock import ManualClock
from tests.support.rig import eventually


@pytest.fixture
def database(postgres_url):
    return partial(PostgresDatabase, postgres_url)


@pytest.fixture
def owner(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        yield connection


@pytest.fixture
def reader(rig_on_each_store, postgres_url, owner):
    """Runs a command as a user who may read all but the private key."""
    user = f"reader_{secrets.token_hex(6)}"
    owner.execute(f"""CREATE USER {user} PASSWORD '{user}';
        GRANT SELECT ON ALL TABLES IN SCHEMA public TO {user};
        REVOKE SELECT ON host_keys FROM {user}""")
    where = ["--database", str(URL(postgres_url).with_user(user).with_password(user))]
    return lambda *arguments: asyncio.to_thread(CliRunner().invoke, popejoan, [*arguments, *where])


async def test_the_feed_and_the_list_go_as_far_as_others_have_got(rig_on_each_store, host, reader):
    first = await rig_on_each_store.room()
    await host("tables")
    await rig_on_each_store.room()

    feed, tables = await reader("feed"), await reader("tables", "--json")
    for result in (feed, tables):
        assert (result.exit_code, json.loads(result.stdout)["table"]) == (0, first["table"])
    assert "lacks 1 room" in tables.stderr
    assert "permission denied" in (await reader("rebuild")).stderr


async def test_the_relay_numbers_items_for_it_within_a_second(rig, reader):
    clock = ManualClock()
    async with relaying(Feed(rig.store, clock), None):
        await eventually(lambda: len(clock) == 2)  # Both of its jobs wait for their next turn.
        room = await rig.room()
        clock.skip(SECOND)
        await eventually(lambda: not rig.database.query("SELECT id FROM outbox"))
    assert json.loads((await reader("feed")).stdout)["table"] == room["table"]


@pytest.mark.parametrize("upgraded", [True, False])
async def test_a_log_is_exported_unsigned(rig_on_each_store, owner, reader, upgraded):
    room = await rig_on_each_store.room()
    if not upgraded:
        owner.execute("DROP TABLE host_keys; COMMENT ON TABLE stored_events IS NULL")
    result = await reader("export", room["table"])
    assert (result.exit_code, json.loads(result.stdout)["table"]) == (0, room["table"])
    assert "signature" not in result.stdout
    assert "not signed" in result.stderr
