"""What happens around the cards: the group's link, absent players, talk and a rematch."""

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
    late = {"key": new_key(), "invite": room["invites"][2]["invite"], "name": "Late"}
    assert await (await rig.connect(room)).refused("join", **late) == "invite_used"
    assert host.seen("seated")[-1]["computer"] == "standard"
    assert host.seen("dealt")


async def test_a_guest_cannot_fill_a_seat_however_long_the_host_is_away(rig):
    guest = await rig.sit(await rig.room(), 1)
    await rig.skip(10 * MINUTE)
    assert await guest.refused("fill", seat=2) == "not_allowed"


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


async def test_before_the_first_deal_one_player_can_give_a_new_link(rig):
    room, invite = await rig.room(), new_key()
    host, lost = await rig.sit(room, 0), await rig.sit(room, 1, nonce="first")
    assert await host.refused("relink", seat=1, invite=invite) == "not_allowed"
    await rig.leave(lost)
    assert await host.refused("relink", seat=1, invite="short") == "bad_invite"
    assert await host.refused("relink", seat=1, invite=room["group"]["invite"]) == "bad_invite"
    await host.do("relink", seat=1, invite=invite)

    old = await rig.connect(room)
    assert await old.refused("join", key=lost.key) == "bad_key"
    assert (
        await old.refused("join", key=lost.key, invite=room["invites"][1]["invite"])
        == "invite_used"
    )
    found = await rig.sit(room, 1, invite=invite, nonce="second")
    await rig.sit(room, 2)
    await catch_up([host, found])
    assert (found.seat, found.seen("seated")[1]["nonce"]) == (1, "first")
    assert "cards" in found.seen("dealt")[0]
    assert host.seen("relinked")
    assert host.seen("reseated")


async def test_a_new_link_for_an_empty_seat_voids_its_old_one(rig):
    room, invite = await rig.room(), new_key()
    assert await (await rig.sit(room, 1)).refused("relink", seat=0, invite=invite) == "not_allowed"
    await (await rig.sit(room, 0)).do("relink", seat=2, invite=invite)
    join = {"key": new_key(), "invite": room["invites"][2]["invite"], "name": "South"}
    assert await (await rig.connect(room)).refused("join", **join) == "invite_used"
    assert (await rig.sit(room, 2, invite=invite)).seat == 2


async def test_in_a_match_a_new_link_needs_consent_and_shows_no_card_of_the_hand_in_play(rig):
    room, invite = await rig.room(), new_key()
    players = await rig.sit_all(room)
    lost = on_turn(players)
    asker, second = (player for player in players if player is not lost)
    await rig.leave(lost)
    await asker.do("relink", seat=lost.seat, invite=invite)
    found = await rig.connect(room)
    assert await found.refused("join", key=new_key(), invite=invite) == "bad_invite"
    assert await asker.refused("consent", seat=lost.seat, agree=True) == "not_allowed"
    assert await second.refused("relink", seat=lost.seat, invite=new_key()) == "not_allowed"
    await second.do("consent", seat=lost.seat, agree=True)

    await found.do("join", key=new_key(), invite=invite)
    assert found.turn == {"id": 1, "seat": lost.seat}
    assert await found.refused("play", turn=1, card="8D") == "not_your_turn"
    assert "cards" not in found.seen("dealt")[0]

    await rig.start_worker()
    await rig.skip(2 * SECOND)
    await all_play_until([asker, second, found], hands_over(2))
    assert ["cards" in deal for deal in found.seen("dealt")] == [False, True]


async def test_a_request_for_a_link_lapses_if_anyone_objects_or_the_player_returns(rig):
    room = await rig.room()
    asker, second, away = await rig.sit_all(room)
    await rig.leave(away)
    await asker.do("relink", seat=2, invite=new_key())
    await second.do("consent", seat=2, agree=False)
    assert await second.refused("consent", seat=2, agree=True) == "not_allowed"
    await asker.do("relink", seat=2, invite=new_key())
    await rig.leave(await rig.rejoin(room, away))
    assert await second.refused("consent", seat=2, agree=True) == "not_allowed"
    assert [event["by"] for event in second.seen("relink_dropped")] == [1, 2]


async def test_with_no_second_player_to_ask_a_new_link_counts_from_the_next_hand(rig):
    host, lost = await rig.sit_all(await rig.room(computers=1))
    await rig.leave(lost)
    assert await host.refused("relink", seat=2, invite=new_key()) == "not_allowed"
    await host.do("relink", seat=1, invite=new_key())
    assert host.seen("relinked")[0]["from_hand"] == 2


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
    assert rematch["table"] not in repr([watcher.frames, await rig.log(room)])

    again = [
        await rig.sit(rematch, p.seat, key=p.key, invite=p.key, nonce=NAMES[p.seat])
        for p in players
    ]
    opened = again[1].events[0]
    assert (opened["host"], opened["pace"], [p.seat for p in again]) == (1, 0, [0, 1])
    assert (opened["game"], opened["dressing"]) == ("pope-joan-hoyle", "shared")
    assert opened["commitment"] != room["commitment"]
    assert [each.frames[0]["is_rematch"] for each in (players[0], again[0])] == [False, True]
    assert [(await rig.summary(each))["is_rematch"] for each in (room, rematch)] == [False, True]
    assert [event["nonce"] for event in again[1].seen("seated")] == ["", "North", "East"]
    await all_play_until(again, hands_over(1))
