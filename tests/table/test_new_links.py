"""A new link for a seat, and why no one person can take a seat for good with it."""

import pytest

from popejoan.durations import MINUTE, SECOND
from popejoan_table.domain import limits
from tests.support.players import (
    Closed,
    all_play_until,
    hands_over,
    match_over,
    new_key,
    on_turn,
)


async def take_by_a_new_link(rig, room, asker, absent):
    invite = new_key()
    await rig.leave(absent)
    await rig.skip(MINUTE)
    await asker.do("relink", seat=absent.seat, invite=invite)
    return await rig.sit(room, absent.seat, invite=invite, nonce="second")


async def test_a_new_link_waits_for_a_whole_minute_away(rig):
    room, invite = await rig.room(), new_key()
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    assert await guest.refused("relink", seat=0, invite=invite) == "not_allowed"
    for _ in range(2):
        await rig.leave(host)
        await rig.skip(MINUTE - 1)
        assert await guest.refused("relink", seat=0, invite=invite) == "too_soon"
        assert guest.status["left_at"][:2] == [rig.clock.now() - MINUTE + 1, None]
        host = await rig.rejoin(room, host)
    await rig.leave(host)
    await rig.skip(MINUTE)
    assert await guest.refused("relink", seat=0, invite="short") == "bad_invite"
    assert await guest.refused("relink", seat=0, invite=room["group"]["invite"]) == "bad_invite"
    await guest.do("relink", seat=0, invite=invite)
    assert guest.seen("relinked")[0]["provisional"]


async def test_a_provisional_link_gives_the_cards_and_keeps_the_first_nonce(rig):
    room = await rig.room()
    host, lost = await rig.sit(room, 0), await rig.sit(room, 1, nonce="first")
    found = await take_by_a_new_link(rig, room, host, lost)
    await rig.sit(room, 2)
    await found.catch_up()
    assert (found.seat, found.seen("seated")[1]["nonce"]) == (1, "first")
    assert "cards" in found.seen("dealt")[0]


async def test_a_guest_who_takes_the_hosts_seat_gets_no_powers_and_loses_it_again(rig):
    room = await rig.room(seats=4)
    host, guest = await rig.sit(room, 0), await rig.sit(room, 1)
    taken = await take_by_a_new_link(rig, room, guest, host)
    for kind, fields in [
        ("fill", {"seat": 2}),
        ("free", {"seat": 1}),
        ("leave", {}),
        ("rename", {"name": "Mine"}),
        ("relink", {"seat": 2, "invite": new_key()}),
        ("group_link", {"invite": new_key()}),
    ]:
        assert await taken.refused(kind, **fields) == "not_allowed"

    await rig.restart()
    taken, host = await rig.rejoin(room, taken), await rig.rejoin(room, host)
    for seat in (2, 3):
        await host.do("fill", seat=seat)
    with pytest.raises(Closed):
        await taken.expect("pong")
    assert "cards" in host.seen("dealt")[0]
    assert (len(taken.seen("reclaimed")), taken.seen("dealt")) == (1, [])
    assert await (await rig.connect(room)).refused("join", key=taken.key) == "unseated"


async def test_the_old_key_voids_a_provisional_link_that_is_unused_or_was_made_twice(rig):
    room, invite = await rig.room(computers=1), new_key()
    host, away = await rig.sit_all(room)
    await rig.leave(await take_by_a_new_link(rig, room, host, away))
    await rig.skip(MINUTE)
    await host.do("relink", seat=1, invite=invite)
    back = await rig.join(room, key=away.key, invite=room["invites"][1]["invite"], name="East")
    assert "cards" in back.seen("dealt")[0]
    late = await rig.connect(room)
    assert await late.refused("join", key=new_key(), invite=invite) == "invite_used"


async def test_two_seats_in_one_persons_hands_are_not_two_people(rig):
    room = await rig.room()
    thief, first, second = await rig.sit_all(room)
    await rig.leave(second)
    taken = await take_by_a_new_link(rig, room, thief, first)
    await taken.do("relink", seat=2, invite=new_key())
    await thief.do("consent", seat=2, agree=True)
    assert [event["provisional"] for event in thief.seen("relinked")] == [True, True]
    assert await taken.refused("oust", seat=2) == "not_allowed"
    assert (await rig.rejoin(room, second)).seat == 2


async def test_a_new_link_can_be_made_when_the_one_who_should_consent_has_left(rig):
    room, invite = await rig.room(), new_key()
    asker, third, lost = await rig.sit_all(room)
    await rig.leave(lost)
    await rig.skip(MINUTE)
    await asker.do("relink", seat=2, invite=invite)
    assert asker.seen("relinked") == []
    await rig.leave(third)
    await rig.skip(MINUTE)
    await asker.do("relink", seat=2, invite=invite)
    assert (await rig.sit(room, 2, invite=invite)).seat == 2


async def test_a_link_that_two_people_agreed_to_voids_the_old_key(rig):
    room = await rig.room(seats=4)
    asker, second, lost = [await rig.sit(room, seat) for seat in range(3)]
    await rig.leave(lost)
    await rig.skip(MINUTE)
    await asker.do("relink", seat=2, invite=new_key())
    await second.do("consent", seat=2, agree=True)
    assert await (await rig.connect(room)).refused("join", key=lost.key) == "bad_key"


@pytest.mark.parametrize("by", ["the new link", "the old key"])
async def test_a_player_who_is_away_when_a_rematch_is_called_can_join_it(rig, by):
    await rig.start_worker("standard")
    room, invite = await rig.room(computers=1), new_key()
    host, lost = await rig.sit_all(room)
    await rig.leave(lost)
    await rig.skip(MINUTE)
    await host.do("relink", seat=1, invite=invite)
    await host.play_until(lambda _: host.seen("dealt")[1:] and (host.turn or {}).get("seat") == 1)
    await rig.skip(MINUTE)
    await host.send("stand_in", seat=1)
    await host.play_until(match_over)
    await host.do("rematch")
    key = new_key() if by == "the new link" else lost.key
    back = await rig.sit(room, 1, key=key, invite=invite)
    [rematch] = back.seen("rematched")
    assert (await rig.sit(rematch, 1, key=key, invite=invite if key != lost.key else key)).seat == 1
    assert (await rig.summary(room))["rematch_called"]


async def test_a_seat_may_make_only_so_many_links(rig, monkeypatch):
    monkeypatch.setattr(limits, "LINKS", 2)
    host = await rig.sit(await rig.room(), 0)
    await host.do("relink", seat=1, invite=new_key())
    await host.do("group_link", invite=new_key())
    assert await host.refused("relink", seat=1, invite=new_key()) == "table_full"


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
    await rig.skip(MINUTE)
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
    await rig.skip(MINUTE)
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
    await rig.skip(MINUTE)
    assert await host.refused("relink", seat=2, invite=new_key()) == "not_allowed"
    await host.do("relink", seat=1, invite=new_key())
    assert host.seen("relinked")[0]["from_hand"] == 2


async def test_whoever_asks_for_a_rematch_cannot_take_an_expected_players_seat(rig):
    room, invite = await rig.room(), new_key()
    owner, guest, _ = players = await rig.sit_all(room)
    await all_play_until(players, match_over)
    await guest.do("rematch")
    [rematch] = guest.seen("rematched")
    guest = await rig.sit(rematch, 1, key=guest.key, invite=guest.key)
    assert await guest.refused("relink", seat=0, invite=invite) == "too_soon"
    await rig.skip(MINUTE)
    await guest.do("relink", seat=0, invite=invite)
    taken = await rig.sit(rematch, 0, invite=invite, name="Thief")
    back = await rig.sit(rematch, 0, key=owner.key, invite=owner.key)
    assert (back.seat, (await rig.summary(rematch))["players"][0]["name"]) == (0, "North")
    assert await (await rig.connect(rematch)).refused("join", key=taken.key) == "unseated"
    assert (await rig.sit(rematch, 0, key=owner.key, invite=owner.key)).events == back.events


@pytest.mark.parametrize("holder_sits_first", [True, False])
async def test_a_provisional_link_is_still_provisional_at_later_tables(rig, holder_sits_first):
    room = await rig.room(computers=1)
    host, owner = await rig.sit_all(room)
    taken = await take_by_a_new_link(rig, room, host, owner)
    for _ in range(2):
        await rig.restore_from(await rig.back_up())
        room = {"table": (await rig.summary(room))["carried_on"]}
        if holder_sits_first:
            await rig.sit(room, 1, key=taken.key, invite=taken.key)
    assert (await rig.sit(room, 1, key=owner.key, invite=owner.key)).seat == 1
    again = {"key": taken.key, "invite": taken.key, "name": "East"}
    assert await (await rig.connect(room)).refused("join", **again) in ("unseated", "invite_used")


async def test_one_person_cannot_void_a_link_that_two_agreed_to(rig):
    room, agreed, alone = await rig.room(), new_key(), new_key()
    first, second, lost = await rig.sit_all(room)
    await rig.leave(lost)
    await rig.skip(MINUTE)
    await first.do("relink", seat=2, invite=agreed)
    await second.do("consent", seat=2, agree=True)
    await rig.leave(first)
    await rig.skip(MINUTE)
    await second.do("relink", seat=2, invite=alone)
    taken = await rig.sit(room, 2, invite=alone)
    assert (await rig.join(room, key=new_key(), invite=agreed)).seat == 2
    assert await (await rig.connect(room)).refused("join", key=taken.key) == "unseated"
