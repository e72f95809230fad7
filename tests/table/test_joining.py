import asyncio

import pytest

from tests.support.players import NAMES, Closed, catch_up, new_key
from tests.support.rig import eventually


async def test_a_join_gets_a_welcome_and_then_the_events_so_far(rig):
    player = await rig.sit(await rig.room(), 1, nonce="abc123")
    assert [frame["type"] for frame in player.frames[:2]] == ["welcome", "events"]
    assert (player.seat, player.turn) == (1, None)
    assert player.events[1] == {
        "n": 2,
        "type": "seated",
        "at": rig.clock.now(),
        "seat": 1,
        "name": "East",
        "nonce": "abc123",
        "computer": None,
    }


async def test_an_invite_binds_to_the_first_key_so_the_host_cannot_look(rig):
    room = await rig.room()
    host, *_ = await rig.sit_all(room)
    peeker = await rig.connect(room)
    for key in (new_key(), host.key):
        join = {"key": key, "invite": room["invites"][1]["invite"], "name": "Host"}
        assert await peeker.refused("join", **join) == "invite_used"
    assert peeker.events == []


async def test_a_repeated_join_is_harmless_and_only_its_first_nonce_counts(rig):
    room, key = await rig.room(), new_key()
    await rig.sit(room, 0, key=key, nonce="first")
    again = await rig.sit(room, 0, key=key, nonce="second")
    await again.do("join", key=key, invite=room["invites"][0]["invite"], name="North", after=2)
    assert again.seat == 0
    assert [event["nonce"] for event in again.seen("seated")] == ["first"]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"key": "k" * 21}, "bad_key"),
        ({"key": "k" * 129}, "bad_key"),
        ({"key": None}, "bad_key"),
        ({"invite": None}, "bad_key"),
        ({"invite": "made-up"}, "bad_invite"),
        ({"name": None}, "bad_name"),
        ({"name": "Computer 2"}, "bad_name"),
        ({"name": 7}, "bad_message"),
        ({"nonce": "a:b"}, "bad_message"),
        ({"nonce": "ab\n"}, "bad_message"),
        ({"nonce": "n" * 65}, "bad_message"),
        ({"after": -1}, "bad_message"),
        ({"after": 2}, "bad_after"),
    ],
)
async def test_a_bad_join_does_not_spend_the_invite(rig, change, code):
    room = await rig.room()
    player = await rig.connect(room)
    join = {"key": new_key(), "invite": room["invites"][0]["invite"], "name": "North"}
    assert await player.refused("join", **join | change) == code
    await player.do("join", **join | {"key": new_key()})
    assert player.seat == 0


async def test_an_invite_can_be_checked_without_using_it(rig):
    room = await rig.room()
    watcher, invite = await rig.join(room), room["invites"][2]["invite"]
    await watcher.send("check", invite=invite)
    assert (await watcher.expect("invite"))["seat"] == 2
    await rig.sit(room, 2)
    assert await watcher.refused("check", invite=invite) == "invite_used"


async def test_one_key_cannot_hold_two_seats(rig):
    room = await rig.room()
    host = await rig.sit(room, 0)
    join = {"key": host.key, "invite": room["invites"][1]["invite"], "name": "Twin"}
    assert await (await rig.connect(room)).refused("join", **join) == "bad_key"


async def test_everyone_arriving_at_once_gets_one_deal(rig_on_each_store):
    rig = rig_on_each_store
    room = await rig.room(seats=8)
    players = await asyncio.gather(*(rig.sit(room, seat) for seat in range(8)))
    await catch_up(players)
    assert [player.seat for player in players] == list(range(8))
    for player in players:
        assert (len(player.seen("seated")), len(player.seen("dealt"))) == (8, 1)


async def test_of_two_people_racing_for_one_invite_one_sits(rig):
    room = await rig.room()
    racers = [await rig.connect(room) for _ in range(2)]
    for racer, name in zip(racers, NAMES, strict=False):
        await racer.send("join", key=new_key(), invite=room["invites"][0]["invite"], name=name)
    answers = [await racer.receive() for racer in racers]
    assert {answer.get("code", answer["type"]) for answer in answers} == {"welcome", "invite_used"}


async def test_coming_back_with_after_brings_what_was_missed_and_the_turn(rig):
    room = await rig.room()
    early = await rig.sit(room, 0)
    await rig.leave(early)
    await rig.sit(room, 1)
    await rig.sit(room, 2)
    back, whole = await rig.rejoin(room, early), await rig.join(room, key=early.key)
    assert back.frames[1]["events"][0]["n"] == 3
    assert (back.events, back.turn) == (whole.events, whole.turn)
    assert (await rig.rejoin(room, back)).frames[1] == {
        "type": "events",
        "events": [],
        "turn": whole.turn,
    }


async def test_all_are_told_who_is_connected(rig):
    room = await rig.room()
    watcher, first = await rig.join(room), await rig.sit(room, 2)
    second_tab = await rig.rejoin(room, first)
    await rig.leave(first)
    await watcher.catch_up()
    assert watcher.status["connected"] == [2]
    await rig.leave(second_tab)
    await watcher.catch_up()
    assert watcher.status["connected"] == []


async def test_a_watcher_can_sit_down_on_the_same_socket(rig):
    room = await rig.room()
    player = await rig.join(room)
    assert player.seat is None
    await player.do("join", key=new_key(), invite=room["invites"][2]["invite"], name="S", after=1)
    assert (player.seat, len(player.seen("seated"))) == (2, 1)


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "nonsense",
        "[]",
        "{}",
        '{"type": "dance"}',
        '{"type": "play"}',
        '{"type": "play", "turn": "1", "card": "AC"}',
        '{"type": "play", "turn": true, "card": "AC"}',
        '{"type": "say", "text": "\\ud800"}',
        '{"type": "next", "x": ' + "[" * 4000,
        b'{"type": "ping"}',
    ],
)
async def test_a_malformed_frame_is_refused_and_the_socket_lives_on(rig, frame):
    player = await rig.sit(await rig.room(), 0)
    send = player.socket.send_bytes if isinstance(frame, bytes) else player.socket.send_str
    await send(frame)
    assert (await player.expect("error"))["code"] == "bad_message"
    await player.catch_up()
    assert len(player.events) == 2


async def test_nothing_comes_before_a_join(rig):
    player = await rig.connect(await rig.room())
    assert await player.refused("next", hand=1) == "bad_message"


async def test_a_frame_may_be_4096_bytes_and_no_more(rig):
    player = await rig.connect(await rig.room())
    await player.socket.send_str('{"type": "ping"}'.ljust(4096))
    await player.expect("pong")
    await player.socket.send_str('{"type": "ping"}'.ljust(4097))
    with pytest.raises(Closed, match="1009"):
        await player.receive()


async def test_a_join_is_welcomed_before_a_command_that_was_queued_behind_it(rig):
    room = await rig.room()
    host, append = await rig.sit(room, 0), rig.store.append
    held = []
    rig.store.append = lambda *commit: held.append(commit)
    guest = await rig.connect(room)
    await guest.send("join", key=new_key(), invite=room["invites"][1]["invite"], name="East")
    await eventually(lambda: held)
    await host.send("fill", seat=1)
    committer = (await rig.tables.registry.find(room["table"])).committer
    await eventually(lambda: len(committer._queue) == 2)
    rig.store.append = append
    append(*held[0])
    assert (await guest.expect("welcome"))["seat"] == 1
    assert (await host.expect("error"))["code"] == "seat_taken"
