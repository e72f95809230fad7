"""A client that has seen more than the store has proves a restore. Nothing else does."""

import asyncio
from contextlib import aclosing, suppress

import pytest

from popejoan.client import Link, TableClient
from popejoan.digest import digest
from popejoan.durations import MINUTE
from popejoan.feed import Feed, Follower
from popejoan.refusals import Refusal
from popejoan_table.domain import limits
from tests.support.feeds import read_all
from tests.support.players import (
    Closed,
    all_play_until,
    hands_over,
    in_its_second_hand,
    match_over,
    new_key,
)
from tests.support.rig import running_rig
from tests.support.rollbacks import RowsSnapshot


def last_secret(player):
    return player.seen("hand_ended")[-1]["secret"]


async def rolled_back_room(rig, database):
    """It is in its second hand again, which its players have seen end."""
    room, players = await in_its_second_hand(rig, hands=4)
    snapshot = RowsSnapshot(database)
    await all_play_until(players, hands_over(2))
    await asyncio.to_thread(snapshot.go_back)
    return room, players


async def marks(rig):
    return len(await rig.store.query("SELECT 1 FROM stored_events WHERE topic = 'restored'"))


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize("refusal", ["bad_after", "bad_key", "too_many_watchers"])
async def test_a_proof_marks_every_room_even_if_its_join_is_refused(
    rig, database, monkeypatch, restarted, refusal
):
    other = await rig.room()
    room, players = await rolled_back_room(rig, database)
    if restarted:
        await rig.restart()
    monkeypatch.setattr(limits, "WATCHERS", 0)
    join = {"bad_after": {"after": 9999}, "bad_key": {"key": new_key()}}.get(refusal, {})
    socket = await rig.connect(room)
    assert await socket.refused("join", secret=last_secret(players[0]), **join) == refusal
    assert all([(await rig.summary(each))["carried_on"] for each in (room, other)])


async def test_no_other_value_changes_anything(rig):
    room, players = await in_its_second_hand(rig, hands=4)
    other, others = await in_its_second_hand(rig)
    await all_play_until(others, hands_over(2))
    published, [opened, *_] = last_secret(players[0]), await rig.store.read(room["table"])
    unpublished = opened.event.secrets[1]
    for secret in (
        published,
        digest(published),
        last_secret(others[0]),
        "",
        "🂡",
        unpublished.upper(),
    ):
        assert (await rig.join(room, secret=secret)).seat is None
    await rig.join(other, secret=unpublished)
    await rig.join(await rig.computer_table(), secret=unpublished)
    assert await marks(rig) == 0
    await all_play_until(players, match_over)


async def test_a_process_that_is_behind_the_store_takes_no_secret_for_a_proof(rig, database):
    room, players = await in_its_second_hand(rig, hands=4)
    async with running_rig(database, rig.clock) as behind:
        await behind.summary(room)
        await all_play_until(players, hands_over(2))
        await behind.join(room, secret=last_secret(players[0]))
    assert await marks(rig) == 0


async def test_a_carried_on_rooms_unused_secrets_and_a_room_that_has_ended_prove_nothing(rig):
    room, _ = await in_its_second_hand(rig, hands=4)
    await rig.restore_from(await rig.back_up())
    new = {"table": (await rig.summary(room))["carried_on"]}
    secrets = [(await rig.store.read(each["table"]))[0].event.secrets for each in (room, new)]
    await rig.join(room, secret=secrets[0][2])
    await rig.join(new, secret=secrets[1][0])
    assert await marks(rig) == 1
    await rig.join(new, secret=secrets[1][1])
    assert await marks(rig) == 2


async def test_many_proofs_at_many_processes_mark_the_store_once_while_others_play(rig, database):
    busy = [await in_its_second_hand(rig, hands=20) for _ in range(3)]
    rooms = [await in_its_second_hand(rig, hands=4) for _ in range(3)]
    snapshot = RowsSnapshot(database)
    for _, players in rooms:
        await all_play_until(players, hands_over(2))
    await asyncio.to_thread(snapshot.go_back)
    async with running_rig(database, rig.clock) as second:

        async def come_back(site, room, player):
            while not (await site.summary(room)).get("carried_on"):
                socket = await site.connect(room)
                await socket.send("join", key=player.key, secret=last_secret(player))
                with suppress(Closed):
                    await socket.expect("status")

        async def play_on(players):
            with pytest.raises(Closed):
                await asyncio.gather(*(player.play_until(match_over) for player in players))

        playing = asyncio.gather(*(play_on(players) for _, players in busy))
        await asyncio.gather(
            *(
                come_back(site, room, each)
                for site in (rig, second)
                for room, players in rooms
                for each in players
            )
        )
        await rig.skip(MINUTE)
        await playing
    assert await marks(rig) == 6


async def test_a_watching_client_proves_it_and_keeps_its_later_secret(rig, database):
    room, players = await in_its_second_hand(rig, hands=4)
    snapshot, watcher = RowsSnapshot(database), TableClient(rig.http, Link(rig.url, room["table"]))
    await all_play_until(players, hands_over(2))
    async with aclosing(watcher.updates()) as updates:
        await anext(updates)
        await rig.stop()
        await asyncio.to_thread(snapshot.go_back)
        await rig.start()
        assert [events[-1]["type"] async for events in updates] == ["expired"]
    assert (bool(watcher.next_table), watcher.secret) == (True, last_secret(players[0]))


async def test_a_cursor_is_refused_before_any_proof_if_its_item_has_gone_or_differs(rig, database):
    feed = Feed(rig.store, rig.clock)
    await rig.room()
    [kept] = await read_all(feed)
    snapshot = RowsSnapshot(database)
    await rig.room()
    [undone] = await read_all(feed, kept["cursor"])
    await asyncio.to_thread(snapshot.go_back)
    for rooms in range(3):
        with pytest.raises(Refusal, match="before a restore"):
            await feed.read(undone["cursor"])
        assert len(await read_all(feed, kept["cursor"])) == rooms
        await rig.room()


@pytest.mark.parametrize("goes_back", ["between turns", "while it handles items"])
async def test_a_running_follower_skips_nothing_after_the_store_goes_back(rig, database, goes_back):
    handled, rooms = [], []

    async def go_back():
        await asyncio.to_thread(snapshot.go_back)
        rooms.extend([(await rig.room())["table"] for _ in range(2)])
        await feed.extent()

    async def handle(items):
        handled.extend(item.table for item in items)
        if goes_back == "while it handles items" and not rooms:
            await go_back()
        return ()

    feed = Feed(rig.store, rig.clock)
    follower = Follower(feed, "test", handle)
    await feed.extent()
    snapshot = RowsSnapshot(database)
    for _ in range(2):
        await rig.room()
    await follower.catch_up()
    if not rooms:
        await go_back()
    await follower.catch_up()
    assert handled[2:] == rooms
