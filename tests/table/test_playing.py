import asyncio
import random
import threading
from collections import Counter

import pytest
from prometheus_client.parser import text_string_to_metric_families

from popejoan import rules
from popejoan.audit import verify
from popejoan.durations import SECOND
from popejoan.runtime.errors import Unavailable
from popejoan_table.domain.fold import rebuild
from tests.support.logs import as_log, assert_in_log, assert_nothing_hidden, cards_named
from tests.support.players import Closed, all_play_until, catch_up, hands_over, match_over, on_turn
from tests.support.rig import running_rig


async def test_one_commands_events_are_one_frame_and_playable_goes_to_one_seat(rig):
    players = await rig.sit_all(await rig.room())
    await all_play_until(players, hands_over(1))
    for player in players:
        frames = [frame for frame in player.frames if frame["type"] == "events"]
        dealt = next(i for i, f in enumerate(frames) if f["turn"])
        for number, frame in enumerate(frames[dealt + 1 :], 2):
            first, *rest = (event["type"] for event in frame["events"])
            assert first == "played"
            assert set(rest) <= {"claimed", "stopped", "hand_ended"}
            if turn := frame["turn"]:
                assert turn["id"] == number
                assert ("playable" in turn) == (turn["seat"] == player.seat)


async def test_a_wrong_play_gets_its_error_and_changes_nothing(rig):
    room = await rig.room()
    players, watcher = await rig.sit_all(room), await rig.join(room)
    leader = on_turn(players)
    other = players[leader.seat - 1]
    before = len(leader.events)
    lead, held = leader.turn["playable"][0], leader.seen("dealt")[0]["cards"]
    higher = next(card for card in held if card not in leader.turn["playable"])

    assert await other.refused("play", turn=1, card=lead) == "not_your_turn"
    assert await watcher.refused("play", turn=1, card=lead) == "not_your_turn"
    assert await leader.refused("play", turn=2, card=lead) == "stale_turn"
    for card in (higher, other.seen("dealt")[0]["cards"][0], "8D", "", "joker"):
        assert await leader.refused("play", turn=1, card=card) == "illegal_card"
    assert len(await rig.store.read(room["table"])) == before


async def test_two_tabs_clicking_at_once_play_one_card_and_both_see_it(rig):
    room = await rig.room()
    leader = on_turn(await rig.sit_all(room))
    tabs = [leader, await rig.rejoin(room, leader)]
    for tab, card in zip(tabs, leader.turn["playable"], strict=False):
        await tab.send("play", turn=1, card=card)
        await tab.send("play", turn=1, card=card)
        await tab.send("ping")
    for tab in tabs:
        while (await tab.receive())["type"] != "pong":
            pass
    await catch_up(tabs)
    errors = [frame["code"] for tab in tabs for frame in tab.frames if frame["type"] == "error"]
    assert errors == ["stale_turn"] * 3
    assert tabs[0].events == tabs[1].events
    assert len(leader.seen("played")) == 1


async def test_the_next_hand_is_dealt_when_every_person_has_asked(rig):
    await rig.start_worker()
    first, second = players = await rig.sit_all(await rig.room(seats=3, computers=1))
    await first.do("next", hand=1)  # Too early to count.
    await all_play_until(players, hands_over(1))
    for hand in (1, 1, 0, 2):
        await second.do("next", hand=hand)
    assert (len(second.seen("ready")), len(second.seen("dealt"))) == (1, 1)
    await first.do("next", hand=1)
    assert len(first.seen("dealt")) == 2


async def test_seats_that_ask_for_the_next_hand_at_once_get_one_deal(rig):
    players = await rig.sit_all(await rig.room())
    await all_play_until(players, hands_over(1))
    for player in players * 2:
        await player.send("next", hand=1)
    await catch_up(players * 2)
    assert sorted(event["seat"] for event in players[0].seen("ready")) == [0, 1, 2]
    assert len(players[0].seen("dealt")) == 2


async def test_the_next_hand_is_dealt_after_45_seconds_even_across_a_restart(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    await all_play_until(players, hands_over(1))
    await rig.leave(*players)
    await rig.skip(45 * SECOND - 1)
    await rig.restart()
    assert (await rig.summary(room))["hand"] == 1
    await rig.skip(1)
    assert (await rig.summary(room))["hand"] == 2


async def test_the_log_stops_short_of_a_hand_in_play(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    assert [event["type"] for event in await rig.log(room)] == ["opened"] + ["seated"] * 3
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    await on_turn(players).play()
    log = await rig.log(room)
    assert len(log) == players[0].seen("dressed")[1]["n"] - 1
    [deal] = [event for event in log if event["type"] == "dealt"]
    assert deal["hands"] == [player.seen("dealt")[0]["cards"] for player in players]
    assert len(cards_named(deal)) == 51


@pytest.mark.parametrize("seats", range(3, 9))
@pytest.mark.parametrize("game", rules.GAMES)
async def test_a_match_hides_what_it_should_and_its_log_gives_the_live_state(rig, seats, game):
    chance = random.Random(seats)
    await rig.start_worker()
    room = await rig.room(seats, computers=chance.randrange(1, seats - 1), game=game)
    watcher, players = await rig.join(room), await rig.sit_all(room)
    await all_play_until(players, match_over, chance.choice)
    await watcher.catch_up()
    latecomer = await rig.join(room, key=players[0].key)
    log, entries = await rig.log(room), await rig.store.read(room["table"])

    assert verify(as_log(log)).status == "finished"
    assert rebuild(entries) == (await rig.tables.registry.find(room["table"])).state
    for client in (watcher, latecomer, *players):
        assert_nothing_hidden(client.frames, log, client.seat)
        assert_in_log(client.events, log)
    asked = [turn for batch in rig.bus.sent("popejoan.turns") for turn in batch["turns"]]
    assert len(asked) == sum(event["seat"] >= len(players) for event in watcher.seen("played"))
    for turn in asked:
        assert_nothing_hidden([turn], log, turn["seat"])

    # No secret shows before its hand has ended, and no hash of a key or an invite at all.
    opened, hands = entries[0].event, len(watcher.seen("hand_ended"))
    keys = [e.event.key for e in entries if isinstance(e.event, rules.Seated) and e.event.key]
    everything = repr([log, rig.bus.messages, [client.frames for client in (watcher, *players)]])
    for private in (*opened.secrets[hands:], *opened.invites, opened.group_invite, *keys):
        assert private not in everything
    for ended in watcher.seen("hand_ended"):
        assert ended["secret"] not in repr(watcher.events[: ended["n"] - 1])


async def test_nobody_hears_of_a_card_before_it_is_durable(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader, append = on_turn(players), rig.database.insert_events
    reached, release = threading.Event(), threading.Event()

    def held_up(*batch, **more):
        reached.set()
        release.wait()
        return append(*batch, **more)

    rig.database.insert_events = held_up
    await leader.send("play", turn=1, card=leader.turn["playable"][0])
    await asyncio.to_thread(reached.wait)
    other = players[leader.seat - 1]
    await other.catch_up()
    seen, summary = other.seen("played"), await rig.summary(room)
    release.set()
    assert (seen, summary["turn"]["id"]) == ([], 1)
    await other.until(lambda: other.seen("played"))


async def test_the_metrics_count_and_time_each_command(rig):
    async def timings():
        async with rig.http.get(f"{rig.url}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        [family] = [each for each in families if each.name == "popejoan_command_seconds"]
        return Counter({each.labels.get("le", each.name): each.value for each in family.samples})

    players = await rig.sit_all(await rig.room())
    before = await timings()
    await on_turn(players).play()
    added = await timings() - before
    assert added["popejoan_command_seconds_count"] == added["+Inf"] == 1
    seconds = added["popejoan_command_seconds_sum"]
    assert [added[bound] for bound in ("0.001", "0.1")] == [seconds <= 0.001, seconds <= 0.1]


async def test_frames_that_arrive_together_are_answered_in_order(rig):
    players = await rig.sit_all(await rig.room())
    leader = on_turn(players)
    await leader.catch_up()
    play = {"turn": 1, "card": leader.turn["playable"][0]}
    await leader.send("say", text="Mine, I think")
    await leader.send("play", **play)
    await leader.send("ping")
    await leader.send("play", **play)
    answers = [await leader.receive() for _ in range(4)]
    assert [answer["type"] for answer in answers] == ["events", "events", "pong", "error"]
    assert [answer["events"][0]["type"] for answer in answers[:2]] == ["said", "played"]


async def test_a_fault_while_telling_closes_the_sockets_rather_than_leave_a_gap(sqlite, clock):
    async with running_rig(sqlite, clock) as rig:
        room = await rig.room()
        players = await rig.sit_all(room)
        (await rig.tables.registry.find(room["table"])).audience.tell = lambda *_: 1 / 0
        with pytest.raises(Closed):
            await on_turn(players).play()
        assert len((await rig.join(room)).seen("played")) == 1


async def test_a_commit_whose_reply_is_lost_closes_the_sockets_and_is_not_doubled(rig):
    room = await rig.room()
    players = await rig.sit_all(room)
    leader, append = on_turn(players), rig.store.append
    lost = Unavailable("database", "connection lost")
    rig.store.append = lambda entries, then: append(entries, lambda _: then(lost))
    card = leader.turn["playable"][0]
    await leader.send("play", turn=1, card=card)
    for player in players:
        with pytest.raises(Closed):
            await player.expect("events", "error")
    rig.store.append = append
    back = await rig.rejoin(room, leader)
    assert await back.refused("play", turn=1, card=card) == "stale_turn"
    assert [event["card"] for event in back.seen("played")] == [card]
