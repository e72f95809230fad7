import asyncio
import logging
import os
import random
import secrets
import tempfile
from base64 import b64encode
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import aiohttp
import psycopg
import pytest
import uvloop
from anyio import to_process
from click.testing import CliRunner
from hypothesis import settings
from yarl import URL

from popejoan.store.postgres import PostgresDatabase
from popejoan.store.sqlite import SQLiteDatabase
from popejoan_cli.main import popejoan
from tests.support import servers
from tests.support.clock import ManualClock
from tests.support.folders import IN_MEMORY
from tests.support.players import CHANCE
from tests.support.processes import Server
from tests.support.rig import eventually, running_rig

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")

# Or each of the hundreds of processes that the tests start would compile the project afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# Experts, reviews and audits run at the lowest priority. With everything else at it too, the
# suite's own browsers and servers cannot starve them past their time limits.
os.nice(19)


def pytest_asyncio_loop_factories():
    """The loop that the servers run on, whose transports the table service writes to."""
    return {"uvloop": uvloop.new_event_loop}


@pytest.fixture(scope="session")
def postgres_server():
    with servers.postgres(under=IN_MEMORY) as server:
        yield server.url


@pytest.fixture(scope="session")
def broker_url():
    with servers.rabbitmq() as server:
        yield server.url


@pytest.fixture
def postgres_url(postgres_server):
    """An empty database."""
    name = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    yield str(URL(postgres_server).with_path(name))
    with psycopg.connect(postgres_server, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def sqlite():
    with tempfile.TemporaryDirectory(prefix="popejoan-", dir=IN_MEMORY) as folder:
        yield partial(SQLiteDatabase, Path(folder) / "data")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, sqlite):
    """Opens one and the same database each time that it is called."""
    if request.param == "sqlite":
        return sqlite
    return partial(PostgresDatabase, request.getfixturevalue("postgres_url"))


@pytest.fixture(scope="session")
async def first_thinking_process():
    return await to_process.run_sync(os.getpid)


@pytest.fixture(scope="session")
async def thinking_processes(first_thinking_process):
    """anyio kills its processes when the task that first used one ends. Get that over with."""
    await eventually(lambda: not Path(f"/proc/{first_thinking_process}").exists())
    await asyncio.sleep(0.05)


@pytest.fixture(autouse=True)
def seeded_deals(request, monkeypatch):
    """Tables in this process get the same secrets, nonces, seeds and seats in each run."""
    CHANCE.seed(request.node.nodeid)
    seeded = SimpleNamespace(
        token_hex=lambda size: CHANCE.randbytes(size).hex(),
        randbelow=CHANCE.randrange,
        SystemRandom=lambda: CHANCE,
    )
    for module in "popejoan_lobby.tables", "popejoan_lobby.clubs.routes", "popejoan.client.ticket":
        monkeypatch.setattr(f"{module}.secrets", seeded)
    for module in "lobby.tables", "lobby.clubs.log", "table.live.successors":
        monkeypatch.setattr(f"popejoan_{module}.new_secret", lambda: seeded.token_hex(32))
    # A test that searches the store for a name could otherwise find it in a random key.
    keys = random.Random(request.node.nodeid)
    monkeypatch.setattr(
        "popejoan.store.host_keys.new_private_key", lambda: b64encode(keys.randbytes(32)).decode()
    )


@pytest.fixture
def clock():
    return ManualClock()


@pytest.fixture
def no_errors_logged(caplog, thinking_processes):
    """A fault in a socket's handler or a background task would otherwise pass unseen."""
    yield
    records = caplog.get_records("call") + caplog.get_records("teardown")
    assert [r.getMessage() for r in records if r.levelno >= logging.ERROR] == []


@pytest.fixture
async def rig(no_errors_logged, sqlite, clock):
    async with running_rig(sqlite, clock) as rig:
        yield rig


@pytest.fixture
async def rig_on_each_store(no_errors_logged, database, clock):
    async with running_rig(database, clock) as rig:
        yield rig


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
async def start():
    """Starts a `popejoan` server, which is killed after the test."""
    started = []

    async def start(*arguments, **options):
        started.append(Server(*arguments, **options))
        return await started[-1].start()

    yield start
    for server in started:
        await server.kill()


@pytest.fixture
def host(database):
    """Runs one of the host's commands on the rig's store: its exit status, output and errors."""
    [place] = database.args
    where = ["--database" if isinstance(place, str) else "--data", str(place)]

    def run(*arguments, stdin=None):
        result = CliRunner().invoke(popejoan, [*map(str, arguments), *where], stdin)
        assert isinstance(result.exception, SystemExit | None), result.exc_info
        return result.exit_code, result.stdout_bytes.decode(), result.stderr

    return lambda *arguments, **options: asyncio.to_thread(run, *arguments, **options)
