"""The wall clock is set back or forward, or no server runs for days."""

import pytest

from popejoan.durations import DAY, HOUR, MINUTE, SECOND
from tests.support.players import all_play_until, catch_up, hands_over, match_over, new_key, on_turn
from tests.support.rig import running_rig

each_jump = pytest.mark.parametrize("jump", [3 * DAY, -3 * DAY, 20 * SECOND, -20 * SECOND])


async def almost_wait(rig, wait, jump):
    """Let all but the last millisecond of a wait pass, with a jump of the clock early in it."""
    await rig.skip(SECOND)
    rig.clock.step(jump)
    for _ in range(2, wait // SECOND):  # A second at a time, so that every periodic job runs.
        await rig.skip(SECOND)
    await rig.skip(SECOND - 1)


async def stored(rig, table, kind):
    """Unlike a summary, this does not load the table, which would do whatever is due."""
    return [entry for entry in await rig.store.read(table["table"]) if entry.event.type == kind]


@each_jump
@pytest.mark.parametrize("meanwhile", ["talking", "silent", "away"])
async def test_a_deal_takes_45_seconds_and_carries_the_time_of_day(rig, jump, meanwhile):
    room = await rig.room()
    players = await rig.sit_all(room)
    await all_play_until(players, hands_over(1))
    if meanwhile == "away":
        await rig.leave(*players)
    await almost_wait(rig, 45 * SECOND, jump)
    if meanwhile == "talking":
        await players[0].do("say", text="Hello")
    assert len(await stored(rig, room, "dealt")) == 1
    await rig.skip(1)
    assert [entry.at for entry in await stored(rig, room, "dealt")][1:] == [rig.clock.now()]


@each_jump
async def test_autoplay_takes_3_seconds(rig, jump):
    room = await rig.room()
    players = await rig.sit_all(room)
    while len(on_turn(players).turn["playable"]) > 1:
        await on_turn(players).play()
        await catch_up(players)
    await on_turn(players).do("autoplay", on=True)
    before = len(await stored(rig, room, "played"))
    await almost_wait(rig, 3 * SECOND, jump)
    await players[0].do("say", text="Hello")
    assert len(await stored(rig, room, "played")) == before
    await rig.skip(1)
    assert len(await stored(rig, room, "played")) == before + 1


@each_jump
async def test_a_computer_keeps_its_pace(rig, jump):
    await rig.start_worker("standard")
    table = await rig.computer_table(seed=42, pace=3)
    await rig.sit(table, 0)
    await almost_wait(rig, 3 * SECOND, jump)
    assert len(await stored(rig, table, "played")) == 0
    await rig.skip(1)
    assert len(await stored(rig, table, "played")) == 1


@each_jump
async def test_a_stand_in_and_a_new_link_take_a_minute(rig, jump):
    players = await rig.sit_all(await rig.room())
    away = on_turn(players)
    other, relink = players[away.seat - 1], {"seat": away.seat, "invite": new_key()}
    await rig.leave(away)
    await almost_wait(rig, MINUTE, jump)
    assert await other.refused("stand_in", seat=away.seat) == "too_soon"
    assert await other.refused("relink", **relink) == "too_soon"
    await rig.skip(1)
    await other.do("stand_in", seat=away.seat)
    await other.do("relink", **relink)


@each_jump
async def test_a_rate_limit_lasts_its_minute(sqlite, clock, jump):
    async with running_rig(sqlite, clock, rooms_per_minute=1) as rig:
        await rig.room()
        await almost_wait(rig, MINUTE, jump)
        async with rig.http.post(f"{rig.url}/api/rooms", json={"seats": 3}) as response:
            assert response.status == 429
        await rig.skip(1)
        await rig.room()


async def test_a_wait_that_began_in_the_future_starts_again_when_its_table_is_loaded(rig):
    room = await rig.room()
    await all_play_until(await rig.sit_all(room), hands_over(1))
    rig.clock.step(-DAY)
    await rig.restart()
    await rig.summary(room)
    await almost_wait(rig, 45 * SECOND, 0)
    assert len(await stored(rig, room, "dealt")) == 1
    await rig.skip(1)
    assert len(await stored(rig, room, "dealt")) == 2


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
