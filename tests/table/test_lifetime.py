import pytest

from popejoan.durations import DAY, HOUR, MINUTE, SECOND
from popejoan.store import packing
from tests.support.players import Closed, all_play_until, hands_over, match_over, new_key, on_turn
from tests.support.rig import running_rig


@pytest.fixture
def rig(rig_on_each_store):
    return rig_on_each_store


async def stored(rig, table):
    """The types of a table's events, read without waking it."""
    return [entry.event.type for entry in await rig.store.read(table["table"])]


async def test_an_idle_table_leaves_memory_and_comes_back_from_its_log(rig):
    room, busy = await rig.room(), await rig.room()
    stayer = await rig.sit(busy, 0)
    players = await rig.sit_all(room)
    await all_play_until(players, lambda player: len(player.seen("played")) >= 5)
    await rig.leave(*players)
    assert len(rig.tables.registry) == 2
    await rig.skip(MINUTE)
    assert len(rig.tables.registry) == 1
    await stayer.catch_up()

    back = [await rig.join(room, key=player.key) for player in players]
    assert [(p.events, p.turn) for p in back] == [(p.events, p.turn) for p in players]
    await all_play_until(back, hands_over(1))


async def test_a_room_expires_48_hours_after_its_last_play_arrival_or_deal(rig):
    room = await rig.room()
    await rig.skip(47 * HOUR)
    await rig.leave(*(players := await rig.sit_all(room)))
    await rig.skip(47 * HOUR)
    leader = await rig.rejoin(room, on_turn(players))
    await leader.play()
    played_at = rig.clock.now()
    await rig.skip(HOUR)
    await leader.do("say", text="Talk does not keep a room open.")
    await rig.leave(leader)
    assert (await rig.summary(room))["expires_at"] == played_at + 48 * HOUR

    await rig.skip(47 * HOUR - MINUTE)
    assert "expired" not in await stored(rig, room)
    await rig.skip(MINUTE)
    assert (await stored(rig, room))[-1] == "expired"
    summary = await rig.summary(room)
    assert (summary["status"], summary["turn"]) == ("expired", None)


async def test_those_at_an_expired_room_are_told_and_nobody_can_sit_or_play(rig):
    room = await rig.room()
    host = await rig.sit(room, 0)
    await rig.skip(48 * HOUR)
    await host.until(lambda: host.seen("expired"))
    assert await host.refused("play", turn=1, card="AC") == "expired"
    join = {"key": new_key(), "invite": room["invites"][1]["invite"], "name": "Late"}
    assert await (await rig.connect(room)).refused("join", **join) == "expired"


async def test_a_room_that_would_have_run_out_while_the_server_was_down_deals_on(rig):
    room = await rig.room()
    await all_play_until(await rig.sit_all(room), hands_over(1))
    await rig.stop()
    rig.clock.skip(48 * HOUR)
    await rig.start()
    assert (await rig.summary(room))["hand"] == 2
    assert "hand_ended extended dressed" in " ".join(await stored(rig, room))


async def test_only_rooms_that_played_a_hand_are_kept(rig):
    unplayed, begun, played, finished = [await rig.room() for _ in range(4)]
    await rig.sit_all(begun)
    await all_play_until(await rig.sit_all(played), hands_over(1))
    await all_play_until(await rig.sit_all(finished), match_over)
    await rig.skip(48 * HOUR)
    await rig.skip(7 * DAY - MINUTE)
    assert (await rig.summary(unplayed))["status"] == "expired"
    await rig.skip(MINUTE)
    assert await stored(rig, unplayed) == await stored(rig, begun) == []
    await rig.skip(3650 * DAY)
    assert "hand_ended" in [event["type"] for event in await rig.log(played)]
    assert (await rig.summary(finished))["status"] == "finished"


async def test_a_host_can_have_rooms_deleted_some_time_after_their_end(database, clock):
    async with running_rig(database, clock, keep_for=30 * DAY) as rig:
        finished, abandoned = await rig.room(), await rig.room()
        await all_play_until(await rig.sit_all(finished), match_over)
        await all_play_until(await rig.sit_all(abandoned), hands_over(1))
        await rig.skip(30 * DAY - MINUTE)
        assert await stored(rig, finished) != []
        await rig.skip(2 * MINUTE)
        assert await stored(rig, finished) == []
        assert await stored(rig, abandoned) != []
        await rig.skip(30 * DAY)
        assert await stored(rig, abandoned) == []


async def test_a_computer_table_is_deleted_30_minutes_after_its_last_connection_closes(rig):
    table = await rig.computer_table()
    player = await rig.sit(table, 0)
    await rig.skip(3 * DAY)
    await rig.leave(player)
    await rig.skip(29 * MINUTE)
    await rig.leave(await rig.rejoin(table, player))
    await rig.skip(29 * MINUTE)
    assert await stored(rig, table) != []
    await rig.skip(MINUTE)
    assert await stored(rig, table) == []
    assert (await rig.summary(table))["code"] == "unknown_table"


async def test_a_computer_table_that_nobody_joins_is_deleted_too(rig):
    table = await rig.computer_table()
    await rig.skip(30 * MINUTE)
    assert await stored(rig, table) == []


async def test_a_table_whose_store_has_lost_events_starts_again_from_what_is_left(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    kept = len(players[0].events)
    await on_turn(players).play()
    rig.database.write("DELETE FROM stored_events WHERE originator_version > $1", kept)
    assert len((await rig.join(room)).events) == kept


async def test_a_client_is_told_if_the_log_has_grown_another_way_since_a_restore(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader, kept = on_turn(players), len(players[0].events)
    await leader.play(min)
    rig.database.write("DELETE FROM stored_events WHERE originator_version > $1", kept)
    await rig.skip(MINUTE)
    await (await rig.join(room, key=leader.key)).play(max)

    lost, last_kept = leader.events[kept], leader.events[kept - 1]
    late = await rig.connect(room)
    assert await late.refused("join", after=lost["n"], after_at=lost["at"]) == "bad_after"
    await late.send("join", after=last_kept["n"], after_at=last_kept["at"])
    assert (await late.expect("welcome", "error"))["type"] == "welcome"


@pytest.mark.parametrize("notices_by", ["writing", "looking", "a join"])
async def test_a_process_that_has_been_overtaken_sends_its_clients_away(rig, database, notices_by):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader = on_turn(players)
    first, second = leader.turn["playable"][:2]
    async with running_rig(database, rig.clock) as rival:
        await (await rival.rejoin(room, leader)).play(lambda _: first)

    if notices_by == "writing":
        await leader.send("play", turn=1, card=second)
    elif notices_by == "looking":
        rig.clock.skip(2 * SECOND)
    else:
        await rig.join(room)
    for player in players:
        with pytest.raises(Closed):
            await player.expect("events", "error")
    assert [event["card"] for event in (await rig.rejoin(room, leader)).seen("played")] == [first]


async def test_a_match_is_packed_a_day_after_its_end_and_is_still_whole(rig):
    def rows():
        return len(packing.rows_after(rig.database.query, room["table"], 0, None))

    room = await rig.room()
    players = await rig.sit_all(room)
    await all_play_until(players, match_over)
    await rig.leave(*players)
    log = await rig.log(room)
    await rig.skip(23 * HOUR)
    assert rows() == len(log)
    await rig.skip(2 * HOUR)
    assert (rows() <= 2, await rig.log(room)) == (True, log)
    await rig.restore_from(await rig.back_up())
    await rig.skip(HOUR)
    assert (rows() <= 2, await rig.log(room)) == (True, log)
    back = await rig.join(room, key=players[0].key)
    assert back.events == players[0].events
    await back.do("rematch")
