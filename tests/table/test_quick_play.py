"""With `forced` automatic, the table plays every card that has no choice."""

import random

import pytest

from popejoan import rules
from popejoan.audit import steps, verify
from popejoan.durations import MINUTE, SECOND
from popejoan_table.domain.timeouts import FORCED_CARD
from tests.support.logs import as_log, assert_in_log, assert_nothing_hidden
from tests.support.players import all_play_until, catch_up, hands_over, match_over, on_turn


def forced_in_last_frame(player):
    frame = [frame for frame in player.frames if frame["type"] == "events"][-1]
    types = [event["type"] for event in frame["events"]]
    return types.count("played") - (types[0] == "played")


@pytest.mark.parametrize("seats", [3, 8])
@pytest.mark.parametrize("game", rules.GAMES)
async def test_seats_and_workers_are_asked_only_for_choices(rig_on_each_store, game, seats):
    rig = rig_on_each_store
    await rig.start_worker("standard")
    room = await rig.room(seats, computers=1, game=game, forced="automatic")
    watcher, players = await rig.join(room), await rig.sit_all(room)
    await all_play_until(players, match_over, random.Random(seats).choice)
    await watcher.catch_up()
    log = await rig.log(room)
    assert (log[0]["forced"], log[0]["format"]) == ("automatic", 1)
    assert verify(as_log(log)).status == "finished"
    for client in (watcher, *players):
        assert_in_log(client.events, log)
        assert_nothing_hidden(client.frames, log, client.seat)

    turns = {step.match.turn for step in steps(as_log(log)) if step.match.turn}
    choices = {turn.id for turn in turns if len(turn.playable) > 1}
    assert {frame["turn"]["id"] for frame in watcher.frames if frame.get("turn")} == choices
    asked = [turn for batch in rig.bus.sent("popejoan.turns") for turn in batch["turns"]]
    assert {turn["turn"] for turn in asked} <= choices
    await players[0].do("rematch")
    assert (await rig.summary(players[0].seen("rematched")[0]))["forced"] == "automatic"


async def test_a_run_is_in_the_commit_of_the_play_before_it(rig):
    players, commits, append = (
        await rig.sit_all(await rig.room(forced="automatic")),
        [],
        rig.store.append,
    )
    rig.store.append = lambda entries, then: (commits.append(len(entries)), append(entries, then))
    seen = len(players[0].frames)
    await all_play_until(players, hands_over(1))
    assert commits == [len(frame["events"]) for frame in players[0].frames[seen:]]
    assert len(commits) < len(players[0].seen("played")) / 2


async def test_nobodys_time_starts_until_the_run_could_have_been_shown(rig):
    room = await rig.room(forced="automatic")
    players = await rig.sit_all(room)
    while not (run := forced_in_last_frame(players[0])):
        await on_turn(players).play()
        await catch_up(players)
    slow = on_turn(players).seat
    await rig.skip(MINUTE + run * FORCED_CARD - 1)
    await rig.restart()
    players = [await rig.rejoin(room, player) for player in players]
    assert await players[slow - 1].refused("stand_in", seat=slow) == "too_soon"
    await rig.skip(1)
    await players[slow - 1].do("stand_in", seat=slow)
    await players[slow].do("take_back")

    await all_play_until(players, hands_over(1))
    await rig.skip(45 * SECOND + forced_in_last_frame(players[0]) * FORCED_CARD - 1)
    assert (await rig.summary(room))["hand"] == 1
    await rig.skip(1)
    assert (await rig.summary(room))["hand"] == 2


async def test_a_computer_keeps_its_pace_after_a_run(rig):
    await rig.start_worker("standard")
    player = await rig.sit(await rig.computer_table(seed=42, pace=1, forced="automatic"), 0)
    runs = []
    while player.turn:
        turn = player.turn
        if player.my_turn:
            await player.play()
            continue
        runs.append(forced_in_last_frame(player))
        await rig.skip(SECOND + runs[-1] * FORCED_CARD - 1)
        await player.catch_up()
        assert player.turn == turn
        await rig.skip(1)
        await player.until(lambda turn=turn: player.turn != turn)
    assert max(runs) > 1
