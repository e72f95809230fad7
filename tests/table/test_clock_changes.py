"""The wall clock is set back or forward, or no server runs for days."""

import pytest

from popejoan.durations import DAY, HOUR, MINUTE, SECOND
from tests.support.players import all_play_until, hands_over, match_over
from tests.support.rig import running_rig


async def status(rig, table):
    summary = await rig.summary(table)
    return summary.get("status") or summary["code"]


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("waiting_for", ["its pace", "a worker"])
async def test_computers_play_on_when_the_clock_goes_back(rig, waiting_for, restart):
    table = await rig.computer_table(seed=42, pace=1)
    player = await rig.sit(table, 0)
    await rig.skip(SECOND if waiting_for == "a worker" else 0)
    rig.clock.step(-HOUR)
    if restart:
        await rig.restart()
    await rig.start_worker("standard")
    player = await rig.rejoin(table, player)
    await rig.skip(2 * SECOND)
    await player.until(lambda: player.seen("played"))


async def test_deals_chat_and_openings_go_on_when_the_clock_goes_back(sqlite, clock):
    async with running_rig(sqlite, clock, rooms_per_minute=1) as rig:
        room = await rig.room()
        players = await rig.sit_all(room)
        await all_play_until(players, hands_over(1))
        for _ in range(20):
            await players[0].do("say", text="Hello")
        clock.step(-HOUR)
        await rig.skip(MINUTE)
        assert (await rig.summary(room))["hand"] == 2
        await players[0].do("say", text="Hello")
        await rig.room()


async def test_a_clock_that_is_briefly_days_ahead_expires_and_deletes_nothing(database, clock):
    async with running_rig(database, clock, keep_for=DAY) as rig:
        finished, waiting, table = await rig.room(), await rig.room(), await rig.computer_table()
        await all_play_until(await rig.sit_all(finished), match_over)
        await rig.skip(MINUTE - SECOND)
        clock.step(3 * DAY)
        await rig.skip(3 * SECOND)
        assert await status(rig, waiting) == "waiting"
        clock.step(-3 * DAY)
        await rig.skip(2 * MINUTE)
        statuses = [await status(rig, each) for each in (finished, waiting, table)]
        assert statuses == ["finished", "waiting", "waiting"]
        await all_play_until(await rig.sit_all(waiting), hands_over(1))


async def test_time_with_no_server_running_does_not_count_against_a_table(rig_on_each_store):
    rig = rig_on_each_store
    room = await rig.room()
    await rig.skip(47 * HOUR)
    table = await rig.computer_table()
    for _ in range(2):
        await rig.stop()
        rig.clock.skip(7 * DAY)
        await rig.start()
        await rig.skip(20 * MINUTE)
        assert [await status(rig, each) for each in (room, table)] == ["waiting"] * 2
    await rig.skip(20 * MINUTE - 1)
    assert [await status(rig, each) for each in (room, table)] == ["waiting", "unknown_table"]
    await rig.skip(1)
    assert await status(rig, room) == "expired"
