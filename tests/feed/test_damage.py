"""One damaged room, or a damaged list, stops none of the host's work on the rest."""

import json

import pytest

from tests.support.players import all_play_until, match_over, on_turn
from tests.support.rig import running_rig


@pytest.fixture
async def rig(database, clock):
    """Unlike the usual one, it may log errors."""
    async with running_rig(database, clock) as rig:
        yield rig


async def damage(rig, room, topic, state=b"{"):
    sql = "UPDATE stored_events SET state = $1 WHERE originator_id = $2 AND topic = $3"
    await rig.store.write(sql, state, room["table"], topic)


async def test_the_list_passes_over_damaged_events_and_mends_its_own_rows(rig, host):
    bad_card, bad_seat, sound = [await rig.room() for _ in range(3)]
    await on_turn(await rig.sit_all(bad_card)).play()
    await rig.sit(bad_seat, 0)
    await damage(rig, bad_card, "played")
    await damage(rig, bad_seat, "seated", b'{"at": 1, "seat": 99, "name": "Nobody"}')
    status, out, _ = await host("tables", "--json")
    assert status == 0
    assert {json.loads(line)["table"] for line in out.splitlines()} >= {
        bad_card["table"],
        sound["table"],
    }

    await rig.store.write("UPDATE listing SET room = '{'")
    await rig.sit(sound, 0, name="Adelaide")
    assert "Adelaide" in (await host("tables", "--name", "adelaide"))[1]
    status, _, errors = await host("tables")
    assert (status, "popejoan rebuild" in errors) == (1, True)
    assert (await host("rebuild"))[1] == "Listed 2 rooms.\n"


async def test_commands_name_a_damaged_log_and_an_export_goes_on_past_it(rig, host):
    damaged, sound = [await rig.room(forced="automatic") for _ in range(2)]
    for room in (damaged, sound):
        await all_play_until(await rig.sit_all(room), match_over)
    await damage(rig, damaged, "seated")
    for command in (
        ["chat", damaged["table"]],
        ["erase", damaged["table"], "--seat", 0, "--yes"],
        ["export", "--all"],
        ["export", "--all", "--format", "csv"],
    ):
        status, out, errors = await host(*command)
        assert status == 1
        assert f"The log of table {damaged['table']} is damaged" in errors
        assert (sound["table"] in out) == (command[0] == "export")
