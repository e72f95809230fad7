import asyncio

import pytest
from click.testing import CliRunner

from popejoan.feed import Feed
from popejoan_cli.main import popejoan


@pytest.fixture
def rig(rig_on_each_store):
    return rig_on_each_store


@pytest.fixture
def feed(rig):
    return Feed(rig.store, rig.clock)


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
