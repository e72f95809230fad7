"""After a restore, nothing is dealt or played from a secret that may have been published."""

import asyncio

import pytest

from popejoan.audit import verify
from popejoan.durations import MINUTE
from popejoan.runtime.errors import Unavailable
from popejoan.store import backup
from tests.support.logs import as_log
from tests.support.players import (
    NAMES,
    Closed,
    all_play_until,
    hands_over,
    match_over,
    new_key,
    on_turn,
)
from tests.support.stores import delete


async def next_table(rig, room):
    return {"table": (await rig.summary(room))["carried_on"]}


async def sit_again(rig, table, players):
    return [await rig.sit(table, p.seat, key=p.key, invite=p.key) for p in players]


async def test_the_last_to_sit_after_a_restore_knows_no_secret(rig):
    room = await rig.room(title="Sunday", forced="automatic")
    early = [await rig.sit(room, seat) for seat in (0, 1)]
    rows = await rig.back_up()
    await all_play_until([*early, await rig.sit(room, 2)], match_over)
    published = {event["secret"] for event in early[0].seen("hand_ended")}
    await rig.restore_from(rows)

    last = {"key": new_key(), "invite": room["invites"][2]["invite"], "name": "South"}
    assert await (await rig.connect(room)).refused("join", **last) == "expired"
    new = await next_table(rig, room)
    stranger = await rig.sit(new, 3, invite=room["group"]["invite"])
    assert stranger.seat == 2
    players = [*await sit_again(rig, new, early), stranger]
    await all_play_until(players, match_over)
    log = await rig.log(new)
    assert (log[0]["format"], log[0]["title"], log[0]["forced"]) == (1, "Sunday", "automatic")
    assert log[0]["continues"] == room["table"]
    assert published.isdisjoint(event.get("secret") for event in log)
    assert verify(as_log(log)).status == "finished"


async def test_a_match_goes_on_from_its_last_finished_hand_however_often_it_is_restored(
    rig,
):
    room = await rig.room(seats=4, computers=1)
    await rig.start_worker("standard")
    players = await rig.sit_all(room)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 3)
    ended, dressed = players[0].seen("hand_ended")[1], players[0].seen("dressed")
    await rig.restore_from(await rig.back_up())

    old = await rig.join(room, key=players[0].key)
    assert [event["type"] for event in old.events[-3:]] == ["restored", "carried_on", "expired"]
    assert await old.refused("play", turn=1, card="AC") == "expired"
    assert verify(as_log(await rig.log(room))).hands == 2
    second = await next_table(rig, room)
    await sit_again(rig, second, players[:1])
    await rig.restore_from(await rig.back_up())
    await rig.start_worker("standard")
    third = await next_table(rig, second)
    assert (await rig.summary(third))["status"] == "waiting"

    players = await sit_again(rig, third, players)
    await all_play_until(players, match_over)
    log = await rig.log(third)
    start = {"hand": 2, "dealer": dressed[1]["dealer"]} | {k: ended[k] for k in ("scores", "pots")}
    assert (log[0]["format"], log[0]["start"]) == (2, start)
    first = players[0].seen("dressed")[0]
    assert [first[k] for k in ("hand", "dealer", "pots")] == [
        dressed[2][k] for k in ("hand", "dealer", "pots")
    ]
    verdict = verify(as_log(log))
    assert (verdict.status, verdict.hands) == ("finished", len(players[0].seen("hand_ended")))

    for forged in ({"scores": [100] * 4}, {"hand": 3}, {"dealer": (start["dealer"] + 1) % 4}):
        assert not verify(as_log([log[0] | {"start": start | forged}, *log[1:]])).sound
    assert not verify(as_log([log[0] | {"format": 1}, *log[1:]])).sound


async def test_someone_who_does_not_come_back_holds_up_the_rest_for_a_minute(rig):
    room = await rig.room()
    host, *others = await rig.sit_all(room)
    await rig.restore_from(await rig.back_up())
    new = await next_table(rig, room)
    others = await sit_again(rig, new, others)
    assert await others[0].refused("check", invite=room["group"]["invite"]) == "room_full"
    await rig.skip(MINUTE)
    await others[0].do("fill", seat=0)
    [late] = await sit_again(rig, new, [host])
    assert late.seen("player_changed")[0]["name"] == NAMES[0]


async def test_finished_rooms_and_computer_tables_are_restored_as_they_were(rig):
    room, table = await rig.room(), await rig.computer_table(seed=43)
    await all_play_until(await rig.sit_all(room), match_over)
    player, log = await rig.sit(table, 0), await rig.log(room)
    await rig.restore_from(await rig.back_up())
    assert await rig.log(room) == log
    await (await rig.rejoin(table, player)).play()


@pytest.mark.parametrize("restarts", [1, 3])
async def test_a_restart_is_no_restore(rig, restarts):
    room = await rig.room()
    players = await rig.sit_all(room)
    await on_turn(players).play()
    for _ in range(restarts):
        await rig.restart()
    await all_play_until([await rig.rejoin(room, player) for player in players], hands_over(1))


@pytest.mark.parametrize("events_since", range(3))
@pytest.mark.parametrize("noticed_by", ["a card", "the periodic check"])
async def test_a_restore_under_a_running_server_stops_the_old_table(
    rig, database, events_since, noticed_by
):
    room = await rig.room()
    players, rows = await rig.sit_all(room), await rig.back_up()
    leader = on_turn(players)
    for _ in range(events_since):
        await leader.do("say", text="Hello")
    await asyncio.to_thread(backup.replace_rows, database.args[0], rows)
    if noticed_by == "a card":
        await leader.send("play", turn=1, card=leader.turn["playable"][0])
    else:
        await rig.skip(MINUTE)
    with pytest.raises(Closed):
        await leader.expect("events")
    assert (await rig.summary(room))["carried_on"]


async def test_a_link_for_one_person_is_still_for_one_after_a_restore(rig):
    room = await rig.room(seats=5)
    await rig.sit(room, 1, invite=room["group"]["invite"])
    await rig.restore_from(await rig.back_up())
    new, invite = await next_table(rig, room), room["invites"][1]["invite"]
    assert (
        await (await rig.sit(new, 2, invite=invite)).refused("check", invite=invite)
        == "invite_used"
    )


async def test_a_restored_room_can_be_deleted_before_anyone_has_come_back(rig):
    room = await rig.room()
    await rig.restore_from(await rig.back_up())
    assert await delete(rig.store, room["table"])


@pytest.mark.parametrize("successor", ["rematched", "carried_on"])
async def test_a_table_that_follows_another_is_opened_with_the_event_that_names_it_or_not_at_all(
    rig, successor
):
    room = await rig.room(hands=1, forced="automatic")
    players = await rig.sit_all(room)
    insert = rig.database.insert_events

    def failing(events, **more):
        if successor in (event.topic for event in events):
            raise Unavailable("database", "it has crashed")
        insert(events, **more)

    rig.database.insert_events = failing
    if successor == "rematched":
        await all_play_until(players, match_over)
        with pytest.raises(Closed):
            await players[0].do("rematch")
    else:
        await rig.store.mark_restored()
        assert (await rig.summary(room))["code"] == "unavailable"
    assert [row["id"] for row in await rig.store.query("SELECT id FROM tables")] == [room["table"]]
