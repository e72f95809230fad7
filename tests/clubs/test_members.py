"""Who may do what in a club, and that the organiser's powers reach every table."""

import asyncio
from itertools import pairwise

import pytest

from popejoan.durations import HOUR, MINUTE, SECOND
from popejoan_lobby.clubs.domain import limits, seat_changes
from tests.support.clubs import Club, refusal
from tests.support.players import Closed, all_play_until, match_over, new_key
from tests.support.rig import running_rig

THREE = ["Ada", "Bea", "Cy"]


async def new_link_key(rig, club, name):
    """Whoever has the organiser's key can do this."""
    link, key = await club.act(name, "link"), new_key()
    await club.post("/members", invite=link["invite"], key=key)
    return key


async def refused_a_seat(rig, table, key):
    return await (await rig.connect(table)).refused("join", key=key, invite=key, name="Mallory")


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"title": " "}, "bad_title"),
        ({"seats": 9}, "bad_seats"),
        ({"hands": 25}, "bad_hands"),
        ({"hands": 4, "deals": 1}, "bad_request"),
        ({"dressing": "shared"}, "bad_option"),
        ({"level": "genius"}, "unknown_level"),
    ],
)
async def test_a_club_has_a_title_and_a_rooms_options(rig, body, code):
    async with rig.http.post(f"{rig.url}/api/clubs", json={"title": "Club"} | body) as response:
        assert (response.status, (await response.json())["code"]) == (400, code)


async def test_joining_at_once_and_twice_makes_each_member_once(rig):
    club = await Club.found(rig)
    await asyncio.gather(*map(club.join, THREE * 3))
    assert sorted(club.numbers.values()) == [1, 2, 3]
    rivals = (
        club.post("/members", invite=club.invite, key=new_key(), name=n) for n in ("Di", "DI")
    )
    outcomes = await asyncio.gather(*rivals, return_exceptions=True)
    assert sorted(getattr(each, "code", "joined") for each in outcomes) == ["bad_name", "joined"]

    for change, code in [
        ({"name": "Аda"}, "bad_name"),
        ({"name": "Computer 2"}, "bad_name"),
        ({"key": "short"}, "bad_key"),
        ({"key": club.key}, "bad_key"),
        ({"invite": club.invite[:-1]}, "bad_invite"),
    ]:
        body = {"invite": club.invite, "key": new_key(), "name": "Eve"} | change
        assert await refusal(club.post("/members", **body)) == code
    assert [member["here"] for member in (await club.get())["members"]] == [True] * 4

    await club.start_round()
    stored = b"".join(row["state"] for row in rig.database.query("SELECT state FROM stored_events"))
    assert not any(each.encode() in stored for each in (club.key, club.invite, *club.keys.values()))
    for path in (f"tables/{club.id}", f"tables/{club.id}/log", f"clubs/{club.id[::-1]}", "clubs/x"):
        async with rig.http.get(f"{rig.url}/api/{path}") as response:
            assert response.status == 404


async def test_a_member_acts_only_for_themself(rig):
    club = await Club.found(rig, THREE)
    for key in (club.keys["Bea"], club.invite):
        assert await refusal(club.act("Ada", "presence", key=key, here=False)) == "not_allowed"
        assert await refusal(club.act("Ada", "removal", key=key)) == "not_allowed"
        assert await refusal(club.act("Bea", "link", key=key)) == "not_allowed"
        assert await refusal(club.post("/invite", key=key, invite=new_key())) == "not_allowed"
        rename = club.post(f"/members/{club.numbers['Ada']}/name", key=key, name="Fool")
        assert await refusal(rename) == "not_allowed"
    assert await refusal(club.post("/members/9/removal")) == "unknown_member"


async def test_removing_or_renaming_a_member_changes_no_result(rig):
    club = await Club.found(rig, THREE)
    await club.play(*await club.start_round())
    await rig.skip(SECOND)
    before = await club.counters()
    await club.post(f"/members/{club.numbers['Bea']}/name", name="Beatrice")
    for _ in range(2):
        await club.act("Ada", "removal")
    assert await club.counters() == {"Beatrice": before.pop("Bea")} | before
    assert await refusal(club.join("Ada")) == await refusal(club.me("Ada")) == "removed"
    assert sorted((await club.start_round())[0]["members"]) == ["Beatrice", "Cy"]

    new = await club.post("/invite", invite=new_key())
    assert await refusal(club.join("Di")) == "bad_invite"
    club.invite = new["invite"]
    assert (await club.join("Di"))["here"]


async def test_a_poll_is_answered_in_full_only_when_something_has_changed(rig):
    club = await Club.found(rig, ["Ada"])
    seen = None

    async def has_news():
        nonlocal seen
        body = {"key": club.keys["Ada"], "seen": seen}
        async with rig.http.post(f"{club.url}/me", json=body) as response:
            if response.status != 204:
                seen = (await response.json())["version"]
            else:
                assert list(response.headers) == ["Date"]
            return response.status == 200

    assert await has_news()
    await rig.skip(MINUTE)
    assert not await has_news()
    await club.join("Bea")
    assert [await has_news(), await has_news()] == [True, False]
    await rig.skip(8 * HOUR)  # She is no longer here, though the log has not changed.
    assert await has_news()


async def test_visitors_who_come_and_go_cannot_fill_a_club(rig, monkeypatch):
    for limit, most in {"MEMBERS": 2, "KEYS": 4, "REMOVED_REMEMBERED": 1}.items():
        monkeypatch.setattr(limits, limit, most)
    club = await Club.found(rig, ["Ada"])
    for name in "UVWXYZ":
        await club.join(name)
        await club.act(name, "removal", key=club.keys[name])
    await club.join("Bea")
    assert await refusal(club.join("Cy")) == "club_full"


async def test_rounds_count_against_an_address_but_repeats_do_not(sqlite, clock):
    async with running_rig(sqlite, clock, rooms_per_minute=2) as rig:
        club = await Club.found(rig, THREE)
        for _ in range(3):
            await club.start_round()
        assert await refusal(club.start_round(round=2)) == "too_many_requests"
        assert (await club.get())["round"] == 1


@pytest.mark.parametrize("restored", [False, True])
async def test_a_new_link_voids_a_lost_phone_and_takes_its_seat_from_the_next_hand(rig, restored):
    club = await Club.found(rig, THREE)
    [table] = await club.start_round()
    if restored:
        await rig.restore_from(await rig.back_up())
        table = table | {"table": (await rig.summary(table))["carried_on"]}
        await rig.skip(SECOND)
    await rig.start_worker("standard")
    phone, *others = [await club.sit(table, name) for name in THREE]
    for kind in ("relink", "oust"):
        assert await phone.refused(kind, seat=others[0].seat, invite=new_key()) == "not_allowed"
    link, key = await club.act("Ada", "link"), new_key()
    assert await refusal(club.me("Ada")) == "bad_key"
    assert await (await rig.connect(table)).refused("join", key=phone.key) == "bad_key"
    me = await club.post("/members", invite=link["invite"], key=key)
    assert me["seat"]["table"] == table["table"]

    ada = await club.sit(table, "Ada", key=key)
    assert await refused_a_seat(rig, table, link["invite"]) == "invite_used"
    await all_play_until([ada, *[await rig.rejoin(table, each) for each in others]], match_over)
    assert ["cards" in dealt for dealt in ada.seen("dealt")] == [False, True, True]
    await rig.skip(SECOND)
    assert (await club.counters()).keys() == set(THREE)


async def test_a_removed_member_is_out_of_their_table_and_a_computer_wins_them_nothing(rig):
    await rig.start_worker("standard")
    club = await Club.found(rig, THREE, deals=3)
    [table] = await club.start_round()
    ada, *others = [await club.sit(table, name) for name in THREE]
    await club.act("Ada", "removal")
    await ada.send("say", text="Still here")
    with pytest.raises(Closed):
        await ada.until(lambda: False)
    assert await refused_a_seat(rig, table, ada.key) == "unseated"
    others = [await rig.rejoin(table, each) for each in others]
    await all_play_until(others, match_over)
    assert others[0].seen("said") == []

    await rig.skip(SECOND)
    scores = [100, *(ended["scores"][ada.seat] for ended in others[0].seen("hand_ended"))]
    first, *gains = [after - before for before, after in pairwise(scores)]
    end_of_first = others[0].seen("hand_ended")[0]["n"]
    if any(led["n"] < end_of_first for led in others[0].seen("led_for")):
        first = min(first, 0)
    assert max(gains) > 0
    assert (await club.counters())["Ada"] == first + sum(gain for gain in gains if gain < 0)


async def test_a_removal_that_was_cut_short_reaches_the_table_with_its_next_news(rig, monkeypatch):
    club = await Club.found(rig, THREE)
    [table] = await club.start_round()
    ada = await club.sit(table, "Ada")
    await rig.skip(SECOND)
    monkeypatch.setattr(seat_changes, "rooms_with", lambda *_, **__: [])
    await club.act("Ada", "removal")
    await club.sit(table, "Bea")
    await rig.skip(SECOND)
    assert await refused_a_seat(rig, table, ada.key) == "unseated"
