"""What happens around the cards: the group's link, stand-ins, talk and a rematch."""

from popejoan.durations import MINUTE, SECOND
from tests.support.players import (
    NAMES,
    all_play_until,
    catch_up,
    hands_over,
    match_over,
    new_key,
    on_turn,
)


async def play_until_a_card_is_forced(players):
    while len(on_turn(players).turn["playable"]) > 1:
        await on_turn(players).play()
        await catch_up(players)
    return on_turn(players)


async def test_the_groups_link_takes_the_next_free_seat_but_never_the_hosts(rig):
    room = await rig.room(seats=4, computers=1)
    group = room["group"]["invite"]
    first, second = [await rig.sit(room, seat, invite=group) for seat in (1, 2)]
    assert (first.seat, second.seat) == (1, 2)
    assert (await rig.sit(room, 1, invite=group, key=first.key)).seat == 1
    late = await rig.connect(room)
    assert await late.refused("join", key=new_key(), invite=group, name="Late") == "room_full"


async def test_a_link_whose_seat_the_group_took_opens_another_and_not_that_one(rig):
    room = await rig.room(seats=3)
    await rig.sit(room, 2, invite=room["group"]["invite"])
    assert (await rig.sit(room, 1)).seat == 2
    join = {"key": new_key(), "invite": room["invites"][2]["invite"], "name": "Late"}
    assert await (await rig.connect(room)).refused("join", **join) == "room_full"


async def test_only_the_host_gives_an_empty_seat_to_a_computer(rig):
    room = await rig.room()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    assert await guest.refused("fill", seat=2) == "not_allowed"
    for seat in (1, -1, 3):
        assert await host.refused("fill", seat=seat) == "seat_taken"
    assert await host.refused("fill", seat=2, level="genius") == "unknown_level"
    await host.do("fill", seat=2)
    assert host.seen("seated")[-1]["computer"] == "standard"
    assert host.seen("dealt")


async def test_anyone_fills_the_seats_of_a_rematch_that_its_host_has_left(rig):
    players = await rig.sit_all(await rig.room(seats=4))
    await all_play_until(players, match_over)
    await players[0].do("rematch")
    [rematch] = players[0].seen("rematched")
    host, guest = [await rig.sit(rematch, p.seat, key=p.key, invite=p.key) for p in players[:2]]
    await rig.leave(host)
    await rig.skip(MINUTE - 1)
    assert await guest.refused("fill", seat=2) == "too_soon"
    await rig.skip(1)
    host = await rig.join(rematch, key=host.key)
    assert await guest.refused("fill", seat=2) == "not_allowed"
    await rig.leave(host)
    await rig.skip(MINUTE)
    await guest.do("fill", seat=2)
    await guest.do("fill", seat=3)
    assert guest.seen("dealt")


async def test_a_forced_card_is_played_after_3_seconds_only_for_a_seat_that_asked(rig):
    players = await rig.sit_all(await rig.room())
    player = await play_until_a_card_is_forced(players)
    turn = player.turn
    await player.do("autoplay", on=True)
    await player.do("autoplay", on=False)
    await rig.skip(3 * SECOND - 1)
    await player.do("autoplay", on=True)
    await rig.settle()
    await player.catch_up()
    assert player.turn == turn
    await rig.skip(1)
    await player.catch_up()
    assert [player.seen("played")[-1]["card"]] == turn["playable"]


async def test_nothing_is_played_for_a_bare_client_or_where_there_is_a_choice(rig):
    players = await rig.sit_all(await rig.room())
    leader = on_turn(players)
    await leader.do("autoplay", on=True)
    await rig.skip(MINUTE)
    await leader.do("autoplay", on=False)
    assert leader.seen("played") == []
    await catch_up(players)
    player = await play_until_a_card_is_forced(players)
    turn = player.turn
    await rig.skip(MINUTE)
    await player.catch_up()
    assert player.turn == turn


async def test_chat_goes_to_seats_and_to_no_watcher_worker_or_log(rig):
    await rig.start_worker()
    room = await rig.room(computers=1)
    watcher, players = await rig.join(room), await rig.sit_all(room)
    await players[0].do("say", text="  Mind the <b>Pope</b> ")
    assert await watcher.refused("say", text="Hello") == "not_allowed"
    assert await players[0].refused("say", text="x" * 281) == "bad_text"
    await all_play_until(players, hands_over(1))
    await watcher.catch_up()
    assert [(e["seat"], e["text"]) for e in players[1].seen("said")] == [
        (0, "Mind the <b>Pope</b>")
    ]
    assert [set(event) for event in watcher.seen("said")] == [{"n", "type", "at"}]
    assert "Mind" not in repr([watcher.frames, rig.bus.messages, await rig.log(room)])


async def test_after_a_minute_a_computer_can_stand_in_until_the_player_is_back(rig):
    players = await rig.sit_all(await rig.room(pace=1))
    away = on_turn(players)
    other, lead = players[away.seat - 1], away.turn["playable"][0]
    await rig.skip(MINUTE - 1)
    assert await other.refused("stand_in", seat=away.seat) == "too_soon"
    await rig.skip(1)
    assert await away.refused("stand_in", seat=away.seat) == "not_allowed"
    assert await away.refused("stand_in", seat=other.seat) == "not_allowed"
    await other.do("stand_in", seat=away.seat)
    assert await away.refused("play", turn=1, card=lead) == "not_your_turn"

    await away.do("take_back")
    assert await other.refused("stand_in", seat=away.seat) == "too_soon"
    await away.play()
    assert [len(away.seen(kind)) for kind in ("stood_in", "took_back", "played")] == [1, 1, 1]


async def test_a_match_goes_on_without_a_player_who_has_left_for_good(rig):
    await rig.start_worker()
    players = await rig.sit_all(await rig.room())
    gone = on_turn(players)
    players.remove(gone)
    await rig.leave(gone)
    await rig.skip(MINUTE)
    await players[0].send("stand_in", seat=gone.seat)
    await all_play_until(players, match_over)
    assert any(event["seat"] == gone.seat for event in players[0].seen("played"))


async def test_a_rematch_is_a_new_table_that_the_same_keys_open(rig):
    await rig.start_worker()
    room = await rig.room(computers=1, game="pope-joan-hoyle", dressing="shared")
    watcher, players = await rig.join(room), await rig.sit_all(room)
    assert await players[0].refused("rematch") == "not_allowed"
    await all_play_until(players, match_over)
    for player in reversed(players):
        await player.do("rematch")
    await watcher.catch_up()
    [rematch] = players[0].seen("rematched")
    assert rematch["table"] not in repr([(await rig.join(room)).frames, await rig.log(room)])

    again = [
        await rig.sit(rematch, p.seat, key=p.key, invite=p.key, nonce=NAMES[p.seat])
        for p in players
    ]
    opened = again[1].events[0]
    assert (opened["host"], opened["pace"], [p.seat for p in again]) == (0, 0, [0, 1])
    assert (opened["game"], opened["dressing"]) == ("pope-joan-hoyle", "shared")
    assert opened["commitment"] != room["commitment"]
    assert [each.frames[0]["is_rematch"] for each in (players[0], again[0])] == [False, True]
    assert [(await rig.summary(each))["is_rematch"] for each in (room, rematch)] == [False, True]
    assert [event["nonce"] for event in again[1].seen("seated")] == ["", "North", "East"]
    await all_play_until(again, hands_over(1))
