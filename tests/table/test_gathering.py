"""Changes of people: names, leaving, freed seats, latecomers, and removals."""

import asyncio

import pytest

from popejoan.audit import verify
from popejoan.durations import MINUTE
from popejoan_table.domain import limits
from tests.support.logs import as_log, assert_nothing_hidden
from tests.support.players import (
    Closed,
    all_play_until,
    catch_up,
    hands_over,
    match_over,
    new_key,
    on_turn,
)
from tests.support.rig import eventually


async def names(rig, room):
    return [player and player["name"] for player in (await rig.summary(room))["players"]]


async def until_closed(player):
    with pytest.raises(Closed):
        await player.expect("pong")


async def test_a_room_has_a_title_and_its_rematch_keeps_it(rig):
    room = await rig.room(title="  Boxing\nDay <b> ")
    players = await rig.sit_all(room)
    await all_play_until(players, match_over)
    await players[0].do("rematch")
    rematch = await rig.summary(players[0].seen("rematched")[0])
    assert players[0].events[0]["title"] == rematch["title"] == "Boxing Day <b>"
    assert (await rig.summary(await rig.room(title=" ")))["title"] is None


async def test_a_name_can_be_corrected_before_the_deal_and_the_audit_follows(rig):
    room = await rig.room()
    host, guest = await rig.sit(room, 0, name="Nor"), await rig.sit(room, 1)
    assert await host.refused("rename", name="east") == "bad_name"
    for name in ("nor", "North", "North"):
        await host.do("rename", name=name)
    assert len(host.seen("player_changed")) == 2
    players = [host, guest, await rig.sit(room, 2)]
    assert await host.refused("rename", name="Late") == "not_allowed"
    await all_play_until(players, hands_over(1))
    verdict = verify(as_log(await rig.log(room)))
    assert (verdict.hands, verdict.match.players[0].name) == (1, "North")


async def test_two_people_who_want_one_name_at_once_do_not_both_get_it(rig):
    room = await rig.room()
    players = await rig.sit(room, 0), await rig.sit(room, 1)
    for player in players:
        await player.send("rename", name="Same")
    await asyncio.gather(*(player.send("ping") for player in players))
    answers = [(await player.expect("error", "pong"))["type"] for player in players]
    assert (sorted(answers), (await names(rig, room)).count("Same")) == (["error", "pong"], 1)


async def test_a_seat_that_is_left_holds_up_the_deal_and_keeps_its_first_nonce(rig):
    room = await rig.room()
    host, leaver = await rig.sit(room, 0), await rig.sit(room, 1, nonce="first")
    second_tab = await rig.rejoin(room, leaver)
    await leaver.send("leave")
    await asyncio.gather(until_closed(leaver), until_closed(second_tab))
    rejoin = {"key": leaver.key, "invite": room["group"]["invite"], "name": "East"}
    assert await (await rig.connect(room)).refused("join", **rejoin) == "unseated"

    third = await rig.sit(room, 2, invite=room["group"]["invite"])
    assert (await names(rig, room), third.seen("dealt")) == (["North", None, "South"], [])
    newcomer = await rig.sit(room, 1, name="West", nonce="second")
    await all_play_until([host, third, newcomer], hands_over(1))
    verdict = verify(as_log(await rig.log(room)), nonces=["first"])
    assert (verdict.hands, verdict.match.players[1].name) == (1, "West")
    assert await newcomer.refused("leave") == "not_allowed"


async def test_only_the_host_frees_a_seat_and_its_link_is_then_void(rig):
    room = await rig.room()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    assert await guest.refused("free", seat=0) == "not_allowed"
    for seat in (0, -1, 3):
        assert await host.refused("free", seat=seat) == "not_allowed"
    await host.do("free", seat=1)
    await host.do("free", seat=1)
    await until_closed(guest)
    again = {"key": new_key(), "invite": room["invites"][1]["invite"], "name": "East"}
    assert await (await rig.connect(room)).refused("join", **again) == "invite_used"
    await host.do("fill", seat=2)
    assert host.seen("dealt") == []
    await rig.start_worker()
    await host.do("fill", seat=1, level="easy")
    await host.play_until(hands_over(1))
    assert verify(as_log(await rig.log(room))).match.players[1].computer == "easy"


async def test_a_message_that_is_queued_when_its_sender_is_freed_does_nothing(rig):
    room = await rig.room()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    held, append = [], rig.store.append
    rig.store.append = lambda *commit: held.append(commit)
    committer = (await rig.tables.registry.find(room["table"])).committer
    await host.send("free", seat=1)
    await eventually(lambda: held)
    await guest.send("say", text="Too late")
    await eventually(lambda: len(committer._queue) == 2)
    rig.store.append = append
    append(*held[0])
    await host.catch_up()
    await host.catch_up()
    assert (len(host.seen("vacated")), host.seen("said")) == (1, [])


async def test_a_host_who_leaves_passes_the_room_on(rig):
    room, group = await rig.room(), new_key()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1, invite=room["group"]["invite"])
    await host.send("leave")
    await guest.until(lambda: guest.seen("host_changed"))
    await guest.do("group_link", invite=group)
    await guest.send("leave")
    await until_closed(guest)
    seats = [(await rig.sit(room, seat, invite=group)).seat for seat in range(3)]
    assert sorted(seats) == [0, 1, 2]


async def test_people_may_leave_only_so_often_and_the_host_can_still_free_a_seat(rig, monkeypatch):
    monkeypatch.setattr(limits, "DEPARTURES", 1)
    room = await rig.room()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    await guest.send("leave")
    await until_closed(guest)
    assert await (await rig.sit(room, 1)).refused("leave") == "table_full"
    await host.do("free", seat=1)


async def test_the_host_can_add_a_link_for_the_group_or_replace_them_all(rig):
    room, added, only = await rig.room(seats=5), new_key(), new_key()
    host = await rig.sit(room, 0)
    await host.do("group_link", invite=added)
    await host.do("group_link", invite=added)
    guest = await rig.sit(room, 1, invite=added)
    await rig.sit(room, 2, invite=room["group"]["invite"])
    assert await guest.refused("group_link", invite=new_key()) == "not_allowed"
    await host.do("group_link", invite=only, replace=True)
    for old in (added, room["group"]["invite"]):
        assert await host.refused("check", invite=old) == "invite_used"
    assert (await rig.sit(room, 3, invite=only)).seat == 3
    assert (await rig.join(room, key=guest.key, invite=added)).seat == 1


@pytest.mark.parametrize("link", ["own", "group"])
async def test_a_latecomer_takes_over_from_the_computer_at_the_next_hand(rig, link):
    room = await rig.room(seats=4, computers=1)
    invite = (room["invites"][2] if link == "own" else room["group"])["invite"]
    players = [await rig.sit(room, 0), await rig.sit(room, 1)]
    await players[0].do("fill", seat=2, level="easy")
    await players[0].send("check", invite=invite)
    assert await players[0].expect("invite") == {"type": "invite", "seat": 2, "new_player": True}
    late = await rig.sit(room, 2, invite=invite)
    extra = {"key": new_key(), "invite": room["group"]["invite"], "name": "West"}
    assert await (await rig.connect(room)).refused("join", **extra) == "room_full"

    await rig.start_worker()
    await rig.skip(MINUTE)
    await all_play_until([*players, late], hands_over(2))
    assert ["cards" in deal for deal in late.seen("dealt")] == [False, True]
    log = await rig.log(room)
    assert_nothing_hidden(late.frames, log, 2)
    player = verify(as_log(log)).match.players[2]
    assert (player.name, player.computer, player.nonce) == ("South", None, "")


async def test_a_latecomer_after_the_end_is_told_so_and_is_expected_at_the_rematch(rig):
    await rig.start_worker()
    room = await rig.room(computers=1)
    host, invite = await rig.sit(room, 0), room["invites"][1]["invite"]
    await host.send("fill", seat=1)
    await host.play_until(match_over)
    assert await host.refused("check", invite=invite) == "room_full"
    await host.do("rematch")
    assert (await rig.sit(host.seen("rematched")[0], 1, invite=invite)).seat == 1


async def test_a_line_of_chat_that_is_sent_again_is_said_once(rig):
    room = await rig.room()
    player = await rig.sit(room, 0)
    await player.do("say", text="Hello", id="a1")
    await rig.restart()
    player = await rig.rejoin(room, player)
    for id_ in ("a1", "a2", None, None):
        await player.do("say", text="Hello", id=id_)
    assert [event["id"] for event in player.seen("said")] == ["a1", "a2", None, None]


async def test_the_first_to_come_after_a_lone_host_has_left_is_host(rig):
    room = await rig.room()
    host, group = await rig.sit(room, 0), room["group"]["invite"]
    await host.send("leave")
    await until_closed(host)
    guest = await rig.sit(room, 1, invite=group)
    await guest.do("fill", seat=2)
    assert (await rig.sit(room, 0, invite=group)).seen("dealt")


async def test_only_the_host_removes_anyone_however_many_seats_a_guest_holds(rig):
    room = await rig.room(seats=4)
    group = room["group"]["invite"]
    host, other = await rig.sit(room, 0), await rig.sit(room, 1)
    nuisance = [await rig.sit(room, seat, invite=group) for seat in (2, 3)]
    for each in nuisance:
        assert [await each.refused("oust", seat=seat) for seat in (0, 1)] == ["not_allowed"] * 2
    assert await host.refused("oust", seat=0) == "not_allowed"
    assert await host.refused("oust", seat=2, agree=False) == "bad_message"
    for each in nuisance:
        await host.do("oust", seat=each.seat)
        await until_closed(each)
    assert await host.refused("oust", seat=2) == "not_allowed"
    assert await host.refused("check", invite=group) == "invite_used"

    await host.do("group_link", invite=(group := new_key()))
    late = await rig.sit(room, 4, invite=group)
    await rig.start_worker()
    await rig.skip(MINUTE)
    await catch_up([host, other])
    await all_play_until([host, other, late], match_over)
    assert verify(as_log(await rig.log(room))).status == "finished"
    await other.do("rematch")
    assert await names(rig, other.seen("rematched")[0]) == [None, None, None, "Computer 4"]


async def test_the_deal_does_not_wait_for_someone_who_has_been_removed(rig):
    players = await rig.sit_all(await rig.room())
    await all_play_until(players, hands_over(1))
    for player in players[:2]:
        await player.do("next", hand=1)
    await players[0].do("oust", seat=2)
    await players[0].until(lambda: len(players[0].seen("dealt")) == 2)


async def test_while_the_host_is_absent_anyone_may_fill_a_seat_or_add_a_link(rig):
    room, added = await rig.room(seats=4), new_key()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    await rig.leave(host)
    await rig.skip(MINUTE - 1)
    await guest.catch_up()
    assert guest.may == [{"type": "rename"}, {"type": "leave"}]
    await rig.skip(1)
    await guest.catch_up()
    assert [each["seat"] for each in guest.may if each["type"] == "fill"] == [2, 3]
    assert await guest.refused("group_link", invite=added, replace=True) == "not_allowed"
    await guest.do("group_link", invite=added)
    await guest.do("fill", seat=2)
    await rig.rejoin(room, host)
    assert await guest.refused("fill", seat=3) == "not_allowed"
    assert guest.may == [{"type": "rename"}, {"type": "leave"}]


async def test_what_a_seat_may_do_is_sent_when_it_changes_and_not_after_each_card(rig):
    players = await rig.sit_all(await rig.room())
    slow = on_turn(players)
    other = next(player for player in players[1:] if player is not slow)
    await rig.skip(MINUTE)
    await other.catch_up()
    assert other.may == [{"type": "stand_in", "seat": slow.seat}]
    before = len(other.frames)
    await all_play_until(players, hands_over(2))
    assert [frame["may"] for frame in other.frames[before:] if frame["type"] == "seats"] == [[]]


async def test_asking_for_the_next_hand_ends_a_stand_in(rig):
    await rig.start_worker()
    players = await rig.sit_all(await rig.room())
    away = on_turn(players)
    others = [player for player in players if player is not away]
    await rig.skip(MINUTE)
    await others[0].do("stand_in", seat=away.seat)
    await all_play_until(others, hands_over(1))
    await away.do("next", hand=1)
    await away.catch_up()
    assert [event["seat"] for event in away.seen("took_back")] == [away.seat]


async def test_a_rematch_keeps_the_host_the_links_the_talk_and_the_watchers(rig):
    await rig.start_worker()
    room = await rig.room(hands=1, forced="automatic")
    north, east = await rig.sit(room, 0), await rig.sit(room, 1, name="Zebedee")
    watcher = await rig.join(room)
    await east.do("say", text="Good luck")
    await north.do("fill", seat=2)
    await all_play_until([north, east], match_over)
    await east.do("rematch")
    [rematch] = east.seen("rematched")
    await watcher.catch_up()
    assert watcher.seen("rematched")[0]["table"] == rematch["table"]
    stranger = await rig.join(room)
    assert "table" not in stranger.seen("rematched")[0]
    await stranger.send("check", invite=room["group"]["invite"])
    assert (await stranger.expect("moved"))["table"] == rematch["table"]

    late = await rig.sit(rematch, 2, invite=room["group"]["invite"])
    assert (late.seat, late.events[0]["host"]) == (2, 0)
    [line] = late.seen("said_earlier")
    assert (line["name"], line["text"]) == ("Zebedee", "Good luck")
    assert "text" not in (await rig.join(rematch)).seen("said_earlier")[0]
