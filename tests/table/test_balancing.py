"""Two table services on one store. The test chooses between them, as the proxy would."""

from contextlib import asynccontextmanager

import pytest

from popejoan.durations import HOUR, SECOND
from popejoan_table.live import balancer
from tests.support.players import Closed, all_play_until, hands_over
from tests.support.rig import running_rig


async def let_pass(milliseconds, *rigs):
    for _ in range(milliseconds // (step := 2 * SECOND)):
        await rigs[0].skip(step)
        for rig in rigs:
            await rig.settle()


def held(rig):
    return {table.id for table in rig.tables.registry.with_connections}


@asynccontextmanager
async def settled_pair(rig, database):
    """A second process, whose arrival is long past."""
    async with running_rig(database, rig.clock) as other:
        for each in (rig, other):
            await (await each.connect(await each.room())).socket.close()
        await let_pass(20 * SECOND, rig, other)
        yield other


async def test_when_a_process_arrives_rooms_move_a_few_at_a_time_and_between_hands_if_they_can(
    rig, sqlite
):
    waiting = [await rig.room() for _ in range(20)]
    in_a_hand, ending_soon = await rig.room(), await rig.room()
    sockets = [await rig.sit(room, 0) for room in waiting]
    slow, quick = await rig.sit_all(in_a_hand), await rig.sit_all(ending_soon)
    await let_pass(20 * SECOND, rig)
    assert len(held(rig)) == 22

    async with running_rig(sqlite, rig.clock) as other:
        await let_pass(balancer.MOVES_SPREAD_OVER // 2, rig, other)
        assert 2 < len(held(rig)) < 22
        await let_pass(balancer.MOVES_SPREAD_OVER // 2 + 6 * SECOND, rig, other)
        assert held(rig) == {in_a_hand["table"], ending_soon["table"]}
        await all_play_until(quick, hands_over(1))
        await let_pass(2 * SECOND, rig, other)
        assert held(rig) == {in_a_hand["table"]}

        back = await rig.rejoin(waiting[0], sockets[0])
        await let_pass(balancer.WAIT_FOR_A_PAUSE, rig, other)
        assert held(rig) == {waiting[0]["table"]}
        await back.catch_up()
        with pytest.raises(Closed, match="1012"):
            await slow[0].until(lambda: False)


@pytest.mark.parametrize("cause", [None, "first socket", "thaw"])
async def test_rooms_move_again_only_when_the_proxy_may_have_a_new_choice(rig, sqlite, cause):
    async with running_rig(sqlite, rig.clock) as other:
        await let_pass(20 * SECOND, rig, other)
        room = await rig.room()
        player = await rig.sit(room, 0)
        if cause == "first socket":  # Only now has nginx been told of the other process.
            await other.sit(await other.room(), 0)
        elif cause == "thaw":
            await rig.skip(balancer.FROZEN_AFTER + SECOND)
        await let_pass(balancer.MOVES_SPREAD_OVER + 6 * SECOND, rig, other)
        assert held(rig) == (set() if cause else {room["table"]})
        await player.socket.close()


async def test_people_follow_a_watcher_whom_the_proxy_sends_elsewhere(rig_on_each_store, database):
    rig = rig_on_each_store
    async with settled_pair(rig, database) as other:
        room, bystanders = await rig.room(), await rig.room()
        players, _ = await rig.sit_all(room), await rig.sit_all(bystanders)
        await let_pass(2 * SECOND, rig, other)
        watcher = await other.join(room)
        await let_pass(4 * SECOND, rig, other)
        assert held(rig) == {bystanders["table"]}
        players = [await other.rejoin(room, player) for player in players]
        await let_pass(20 * SECOND, rig, other)
        await all_play_until(players, hands_over(1))
        await watcher.until(lambda: watcher.seen("hand_ended"))
        assert watcher.status["connected"] == [0, 1, 2]
        assert await rig.store.query("SELECT * FROM jobs WHERE kind = 'holding'") == []


async def test_a_dead_processs_notices_move_nothing_and_are_taken_down(rig):
    room = await rig.room()
    await rig.store.write(
        "INSERT INTO jobs (kind, subject, holder, since) VALUES ('holding', $1, 'dead', $2)",
        room["table"],
        rig.clock.now() - HOUR,
    )
    await rig.restart()
    player = await rig.sit(room, 0)
    await let_pass(balancer.MOVES_SPREAD_OVER + 6 * SECOND, rig)
    await player.catch_up()
    assert await rig.store.query("SELECT * FROM jobs WHERE holder = 'dead'") == []
