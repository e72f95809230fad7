"""Another session's lock on one table does not keep the sweeper from the rest."""

from functools import partial

import psycopg
import pytest

from popejoan.durations import HOUR, MINUTE
from popejoan.store.postgres import PostgresDatabase
from tests.support.rig import running_rig


@pytest.mark.parametrize(
    "rows", ["tables WHERE id", "stored_events WHERE originator_id"], ids=["row", "events"]
)
async def test_a_locked_table_is_swept_later_and_the_others_now(
    no_errors_logged, postgres_url, clock, rows
):
    async with running_rig(partial(PostgresDatabase, postgres_url), clock) as rig:
        locked = (await rig.computer_table())["table"]
        await rig.skip(MINUTE)  # So that it is the first to fall due.
        other = (await rig.computer_table())["table"]
        with psycopg.connect(postgres_url) as host:
            host.execute(f"SELECT FROM {rows} = %s FOR UPDATE", [locked])
            await rig.skip(HOUR)
            assert set(await rig.store.heads([locked, other])) == {locked}
        await rig.skip(MINUTE)
        assert await rig.store.heads([locked]) == {}
