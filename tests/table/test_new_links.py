"""A new link for a seat, which is a loan unless the host makes it."""

import pytest

from popejoan.durations import MINUTE
from popejoan_table.domain import limits
from tests.support.players import (
    Closed,
    all_play_until,
    match_over,
    new_key,
)


async def take_by_a_new_link(rig, room, asker, absent):
    invite = new_key()
    await rig.leave(absent)
    await rig.skip(MINUTE)
    await asker.do("relink", seat=absent.seat, invite=invite)
    return await rig.sit(room, absent.seat, invite=invite, nonce="second")


async def test_a_loan_waits_for_a_whole_minute_away(rig):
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


async def test_a_new_link_before_the_deal_gives_the_cards_and_keeps_the_first_nonce(rig):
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
        ("free", {"seat": 1}),
        ("oust", {"seat": 1}),
        ("relink", {"seat": 2, "invite": new_key()}),
        ("group_link", {"invite": new_key(), "replace": True}),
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


@pytest.mark.parametrize("by", ["the new link", "the old key"])
async def test_a_player_who_is_away_when_a_rematch_is_called_can_join_it(rig, by):
    await rig.start_worker("standard")
    room, invite = await rig.room(computers=1), new_key()
    lost, guest = await rig.sit_all(room)
    await rig.leave(lost)
    await rig.skip(MINUTE)
    await guest.do("relink", seat=0, invite=invite)
    await guest.play_until(match_over)
    await guest.do("rematch")
    key = new_key() if by == "the new link" else lost.key
    back = await rig.sit(room, 0, key=key, invite=invite)
    [rematch] = back.seen("rematched")
    assert (await rig.sit(rematch, 0, key=key, invite=invite if key != lost.key else key)).seat == 0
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
async def test_a_loan_is_still_a_loan_at_later_tables(rig, holder_sits_first):
    room = await rig.room()
    _, owner, lender = await rig.sit_all(room)
    taken = await take_by_a_new_link(rig, room, lender, owner)
    for _ in range(2):
        await rig.restore_from(await rig.back_up())
        room = {"table": (await rig.summary(room))["carried_on"]}
        if holder_sits_first:
            await rig.sit(room, 1, key=taken.key, invite=taken.key)
    assert (await rig.sit(room, 1, key=owner.key, invite=owner.key)).seat == 1
    again = {"key": taken.key, "invite": taken.key, "name": "East"}
    assert await (await rig.connect(room)).refused("join", **again) in ("unseated", "invite_used")


async def test_no_two_keys_are_shown_one_hand(rig):
    await rig.start_worker()
    room = await rig.room()
    host, lender, away = await rig.sit_all(room)
    taken = await take_by_a_new_link(rig, room, lender, away)
    await all_play_until([host, lender, taken], lambda each: len(each.seen("dealt")) == 2)
    back = await rig.join(room, key=away.key)
    assert await back.refused("play", turn=back.turn["id"], card="8D") != "illegal_card"
    await all_play_until([host, lender, back], lambda each: len(each.seen("dealt")) == 3)
    assert ["cards" in deal for deal in taken.seen("dealt")] == [False, True]
    assert ["cards" in deal for deal in back.seen("dealt")] == [False, False, True]


async def test_the_hosts_link_voids_the_old_key_at_once_even_on_a_phone_that_is_on(rig):
    room, invite = await rig.room(), new_key()
    host, lost, _ = await rig.sit_all(room)
    await host.do("relink", seat=1, invite=invite)
    with pytest.raises(Closed):
        await lost.expect("pong")
    assert await (await rig.connect(room)).refused("join", key=lost.key) == "bad_key"
    found = await rig.sit(room, 1, invite=invite)
    assert "cards" not in found.seen("dealt")[0]


async def test_a_removal_ends_the_loans_that_the_person_made(rig):
    room = await rig.room(seats=4)
    host, nuisance, first, second = await rig.sit_all(room)
    taken = await take_by_a_new_link(rig, room, nuisance, first)
    again = await take_by_a_new_link(rig, room, taken, second)
    await host.do("oust", seat=1)
    await host.catch_up()
    for borrower in (taken, again):
        assert await (await rig.connect(room)).refused("join", key=borrower.key) == "unseated"
    assert [(await rig.rejoin(room, owner)).seat for owner in (first, second)] == [2, 3]


async def test_a_borrower_who_calls_a_rematch_can_fill_the_seat_of_someone_absent(rig):
    await rig.start_worker()
    room = await rig.room(hands=1)
    host, lender, third = await rig.sit_all(room)
    taken = await take_by_a_new_link(rig, room, lender, host)
    await all_play_until([taken, lender, third], match_over)
    await taken.do("rematch")
    [rematch] = taken.seen("rematched")
    taken = await rig.sit(rematch, 0, key=taken.key, invite=taken.key)
    await rig.sit(rematch, 1, key=lender.key, invite=lender.key)
    assert await taken.refused("free", seat=1) == "not_allowed"
    await taken.do("fill", seat=2)
    await taken.until(lambda: taken.seen("dealt"))
