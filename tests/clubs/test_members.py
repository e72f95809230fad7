"""Who may do what in a club, and that a new link never gives away a seat or its cards."""

import asyncio

import pytest

from popejoan.durations import HOUR, MINUTE, SECOND
from popejoan_lobby.clubs.domain import limits
from tests.support.clubs import Club, refusal
from tests.support.players import Closed, all_play_until, match_over, new_key
from tests.support.rig import running_rig

THREE = ["Ada", "Bea", "Cy"]


async def new_link_key(rig, club, name):
    """Whoever has the organiser's key can do this."""
    link, key = await club.act(name, "link"), new_key()
    await rig.skip(MINUTE)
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
    assert await refusal(club.act("Ada", "reclaim", key=club.keys["Bea"])) == "not_allowed"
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


async def test_a_new_link_waits_a_minute_and_the_members_own_page_cancels_it(rig):
    club = await Club.found(rig, THREE)
    link = await club.act("Ada", "link")
    assert await refusal(club.post("/members", invite=link["invite"], key=new_key())) == "too_soon"
    await club.me("Ada")
    await rig.skip(MINUTE)
    assert (
        await refusal(club.post("/members", invite=link["invite"], key=new_key())) == "bad_invite"
    )


async def test_a_new_link_opens_no_open_room_and_carries_on_a_members_record(rig):
    club = await Club.found(rig, THREE)
    [first] = await club.start_round()
    key = await new_link_key(rig, club, "Ada")
    assert (await club.post("/me", key=key))["seat"] is None
    assert await refused_a_seat(rig, first, key) == "bad_invite"
    assert await refused_a_seat(rig, first, club.key) == "bad_invite"
    host = await club.sit(first, first["members"][0])
    assert await host.refused("relink", seat=1, invite=new_key()) == "not_allowed"
    assert await host.refused("group_link", invite=new_key()) == "not_allowed"
    await club.play(first)

    club.keys["Ada"] = key
    [second] = await club.start_round()
    await club.play(second)
    await rig.skip(SECOND)
    assert await club.counters() == await club.counters_in_logs(first, second)


@pytest.mark.parametrize("restored", [False, True])
async def test_a_member_takes_back_their_seat_and_record_from_any_number_of_new_links(
    rig, restored
):
    await rig.start_worker("standard")
    club = await Club.found(rig, THREE)
    second, third = [await new_link_key(rig, club, "Ada") for _ in range(2)]
    [table] = await club.start_round()
    if restored:
        await rig.restore_from(await rig.back_up())
        await rig.start_worker("standard")
        table = table | {"table": (await rig.summary(table))["carried_on"]}
    others = [await club.sit(table, name) for name in ("Bea", "Cy")]
    await club.sit(table, "Ada", key=third)
    impostor = await club.sit(table, "Ada", key=second)

    await rig.skip(10 * SECOND)
    me = await club.me("Ada")
    assert (me["replaced"], me["seat"]["table"]) == (True, table["table"])
    ada = await club.sit(table, "Ada")
    with pytest.raises(Closed):
        await impostor.until(lambda: False)
    assert [await refused_a_seat(rig, table, key) for key in (second, third)] == ["unseated"] * 2
    await all_play_until([ada, *others], match_over)
    # She plays no hand that anyone else has held.
    assert ["cards" in dealt for dealt in ada.seen("dealt")] == [False, True, True]
    assert not any("cards" in dealt for dealt in impostor.seen("dealt")[1:])

    await club.act("Ada", "removal")
    assert (await club.me("Ada"))["replaced"]
    await club.act("Ada", "reclaim", key=club.keys["Ada"])
    assert await refusal(club.me("Ada")) == "removed"
    await rig.skip(SECOND)
    disowned = {each["name"]: each["disowned"] for each in (await club.get())["standings"]}
    assert disowned == {"Ada (new link)": True, "Bea": False, "Cy": False}
    assert await refusal(club.post("/me", key=third)) == "bad_key"


async def test_a_member_who_finds_their_old_key_can_keep_the_results(rig):
    club = await Club.found(rig, THREE)
    old, club.keys["Ada"] = club.keys["Ada"], await new_link_key(rig, club, "Ada")
    await club.play(*await club.start_round())
    assert await refusal(club.act("Ada", "presence", key=old, here=True)) == "replaced"
    assert not (await club.act("Ada", "reclaim", key=old, disown=False))["replaced"]
    await rig.skip(SECOND)
    assert (await club.counters()).keys() == set(THREE)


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
