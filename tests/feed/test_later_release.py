"""A room that only a later release can read troubles only itself."""

import json

import pytest
from msgspec.structs import replace

from popejoan import rules
from popejoan.audit.signing import SignedLog
from popejoan.durations import DAY, MINUTE
from popejoan.log.events import Entry, at_a_table
from popejoan.store.host_keys import host_key
from tests.support.hands import SECRET
from tests.support.processes import run

LATER = "1a7e" * 6
OPENED = at_a_table(rules.open_room(LATER, "pope-joan", 3, SECRET))


@pytest.mark.parametrize("change", [{"game": "spinado"}, {"format": 3}])
async def test_it_is_refused_and_named_and_the_other_rooms_are_listed(rig, host, change):
    before = await rig.room()
    await rig.store.commit([Entry(LATER, 1, rig.clock.now(), replace(OPENED, **change))])
    after = await rig.room()
    async with rig.http.get(rig.table_url({"table": LATER})) as response:
        assert (response.status, (await response.json())["code"]) == (403, "newer_table")

    named = f"Not listed: Table {LATER} needs a later release of popejoan.\n"
    status, out, err = await host("tables", "--json")
    listed = {json.loads(line)["table"] for line in out.splitlines()}
    assert (status, listed, err) == (0, {before["table"], after["table"]}, named)
    assert await host("rebuild") == (0, "Listed 2 rooms.\n", named)
    status, out, _ = await host("feed")
    followed = [json.loads(line)["table"] for line in out.splitlines()]
    assert (status, followed) == (0, [before["table"], LATER, after["table"]])

    await rig.skip(3 * DAY)  # The sweeper passes over it, and logs no error.
    await rig.skip(31 * MINUTE)
    assert await rig.store.head(LATER) == 1


async def test_verify_says_to_upgrade_for_a_signed_log_of_a_game_that_it_lacks(rig):
    log = SignedLog(await host_key(rig.store))
    lines = log.add([Entry(LATER, 1, 0, replace(OPENED, game="spinado"))]) + log.last_line()
    status, _, err = await run("verify", "-", stdin=lines)
    assert status == 2
    assert "the game 'spinado', which this popejoan lacks: upgrade it" in err
