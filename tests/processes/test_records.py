"""`export` and `delete`, on a database that a server is using."""

import pytest

from popejoan.durations import DAY, SECOND
from tests.support.players import Closed, all_play_until, match_over, without_signature
from tests.support.processes import run


@pytest.fixture
def rig(rig_on_each_store):
    return rig_on_each_store


@pytest.fixture
def where(database):
    [place] = database.args
    return ["--database" if isinstance(place, str) else "--data", place]


async def test_export_writes_one_table_or_the_matches_of_a_range_of_days(rig, where, tmp_path):
    finished = []
    for _ in range(3):  # On 15, 16 and 17 January 2027
        finished.append(await rig.room())
        await all_play_until(await rig.sit_all(finished[-1]), match_over)
        await rig.skip(DAY)
    playing = await rig.room()
    await rig.sit_all(playing)

    _, out, _ = await run("export", playing["watch"], *where)
    assert without_signature(out) == await rig.log(playing)
    assert "dealt" not in out

    days = ["--from", "2027-01-16", "--to", "2027-01-16"]
    assert await run("export", *days, "--out", tmp_path / "out", *where) == (
        0,
        "",
        "Exported 1 log.\n",
    )
    assert [file.stem for file in (tmp_path / "out").iterdir()] == [finished[1]["table"]]

    _, out, _ = await run("export", "--all", *where)
    _, summary, _ = await run("verify", "-", stdin=out.encode())
    assert summary.startswith("3 logs: 3 sound and finished")


async def test_delete_asks_first_and_sends_away_whoever_is_at_the_table(rig, where):
    room = await rig.room()
    player = await rig.sit(room, 0)
    assert (await run("delete", room["table"], *where, stdin=b"n\n"))[0] != 0
    assert (await rig.summary(room))["status"] == "waiting"
    assert (await run("delete", room["table"], "--yes", *where))[0] == 0
    rig.clock.skip(2 * SECOND)
    with pytest.raises(Closed):
        await player.expect("events")
    status, _, err = await run("export", room["table"], *where)
    assert (status, err) == (1, f"popejoan: There is no table {room['table']}.\n")


async def test_a_place_that_no_server_has_used_is_not_taken_for_an_empty_one(where):
    for _ in range(2):
        status, _, err = await run("export", "--all", *where)
        assert (status, err.startswith("popejoan: Cannot use the database")) == (1, True)
