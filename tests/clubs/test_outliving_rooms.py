"""A club through deletion, erasure, restores and old age."""

import asyncio

import pytest

from popejoan.durations import DAY, MINUTE, SECOND
from popejoan_lobby.clubs import log as club_log
from popejoan_lobby.clubs.domain import limits
from tests.support.clubs import Club, refusal
from tests.support.players import all_play_until, hands_over
from tests.support.reviews import ScriptedReviewer
from tests.support.rig import running_rig

THREE = ["Adelaide", "Bea", "Cy"]


def everything_stored(rig):
    rows = [
        rig.database.query(f"SELECT state FROM {each}") for each in ("stored_events", "snapshots")
    ]
    return str([row["state"] for each in rows for row in each])


async def pass_days(rig, days):
    """The sweeper deletes nothing until half an hour after a gap."""
    await rig.skip(days * DAY)
    for _ in range(32):
        await rig.skip(MINUTE)


async def test_deleting_a_room_keeps_its_result_and_drops_its_replay(rig_on_each_store, host):
    rig = rig_on_each_store
    club = await Club.found(rig, THREE)
    [table] = await club.start_round()
    await club.play(table)
    in_logs = await club.counters_in_logs(table)
    assert (await host("delete", "--yes", table["table"]))[0] == 0  # Before the feed is followed.
    assert await club.counters() == in_logs
    [shown] = (await club.get())["rounds"][0]["tables"]
    assert (shown["status"], shown["table"], shown["replays"]) == ("finished", None, [])

    [unplayed] = await club.start_round()
    await host("delete", "--yes", unplayed["table"])
    assert (await club.post("/rounds"))["round"] == 3
    assert (await host("delete", "--yes", "--with-rooms", f"{rig.url}/c/{club.id}#invite=x"))[
        0
    ] == 0
    assert await refusal(club.get()) == "unknown_club"
    await rig.skip(SECOND)
    assert everything_stored(rig) == "[]"


async def test_erasing_a_seat_reaches_the_club_and_erasing_a_member_all_its_rooms(
    rig_on_each_store, host
):
    rig = rig_on_each_store
    club = await Club.found(rig, THREE)
    [first] = await club.start_round()
    await club.play(first)
    await club.post(f"/members/{club.numbers['Adelaide']}/name", name="Adelaide R")
    club.keys["Adelaide R"] = club.keys["Adelaide"]
    await club.play(*await club.start_round())
    await rig.skip(SECOND)
    before, number = await club.counters(), club.numbers["Adelaide"]

    seat = first["members"].index("Adelaide")
    _, said, _ = await host("erase", "--yes", first["table"], "--seat", seat)
    assert f"popejoan erase {club.id} --member {number}" in said
    assert await club.counters() == {f"Anonymous {number}": before.pop("Adelaide R")} | before
    assert everything_stored(rig).count("Adelaide") == 1
    assert "No member has" in (await host("erase", "--yes", club.id, "--member", "Zed"))[2]
    assert "2 rooms" in (await host("erase", "--yes", club.id, "--member", number))[1]
    await rig.skip(SECOND)
    assert "Adelaide" not in everything_stored(rig)


async def test_erasing_a_member_points_out_rooms_that_are_not_the_clubs(rig_on_each_store, host):
    rig = rig_on_each_store
    club, private = await Club.found(rig, THREE), await rig.room()
    await rig.sit(private, 1, name="Adelaide")
    _, _, advice = await host("erase", "--yes", club.id, "--member", "adelaide")
    assert f"also at {private['table']} --seat 1" in advice


async def test_after_a_restore_each_hand_and_each_review_counts_once(rig_on_each_store):
    rig = rig_on_each_store
    club = await Club.found(rig, THREE)
    [table] = await club.start_round()
    players = await club.sit_all(table)
    await all_play_until(players, hands_over(1))
    rows = await rig.back_up()
    await all_play_until(players, hands_over(2))
    await rig.skip(SECOND)
    await rig.restore_from(rows)
    await ScriptedReviewer(rig.bus).start()

    new = table | {"table": (await rig.summary(table))["carried_on"]}
    await rig.skip(10 * SECOND)
    assert (await club.me("Bea"))["seat"]["table"] == new["table"]
    await club.play(new)
    for _ in range(200):
        await rig.skip(2 * SECOND)
        view = await club.get()
        if sum(row["gave_away"] or 0 for row in view["standings"]) >= 3 * 2.5:
            break
    assert [(row["hands"], row["gave_away"]) for row in view["standings"]] == [(3, 2.5)] * 3
    assert await club.counters() == await club.counters_in_logs(new)
    assert view["rounds"][0]["tables"][0]["replays"] == [table["table"], new["table"]]


async def test_old_rounds_keep_counting_and_an_old_club_loads_from_its_snapshot(rig, monkeypatch):
    monkeypatch.setattr(limits, "ROUNDS_SHOWN", 2)
    monkeypatch.setattr(club_log, "SNAPSHOT_EVERY", 5)
    club, played = await Club.found(rig, THREE), []
    [slow] = await club.start_round()
    for number in range(2, 6):
        played += await club.start_round(round=number)
        await club.play(played[-1])
    await club.play(slow)
    await rig.skip(SECOND)
    view = await club.get()
    assert [round_["round"] for round_ in view["rounds"]] == [4, 5]
    in_logs = await club.counters_in_logs(slow, *played)
    assert await club.counters() == await club.counters("evening_standings") == in_logs
    assert (await club.get("/rounds/2"))["tables"][0]["replays"] == [played[0]["table"]]
    assert await refusal(club.get("/rounds/6")) == "unknown_round"

    await rig.restore_from(await rig.back_up())
    assert await club.get() == view  # From the log alone.
    rig.database.write("UPDATE stored_events SET state = '' WHERE topic = 'member_joined'")
    await rig.restart()
    assert await club.get() == view  # From the snapshot alone.


@pytest.mark.usefixtures("no_errors_logged")
async def test_keep_days_takes_a_club_only_once_it_is_abandoned(sqlite, clock):
    async with running_rig(sqlite, clock, keep_for=DAY) as rig:
        club, unused = await Club.found(rig, THREE), await Club.found(rig, THREE)
        await club.play(*await club.start_round())
        await rig.skip(SECOND)
        before = await club.counters()
        await rig.restore_from(await rig.back_up())
        await pass_days(rig, 91)
        assert await refusal(unused.get()) == "unknown_club"
        assert (await club.get())["rounds"][0]["tables"][0]["replays"] == []
        assert await club.counters() == before
        await pass_days(rig, 280)
        assert await refusal(club.get()) == "unknown_club"


async def test_without_keep_days_a_club_that_has_played_is_kept(rig):
    club = await Club.found(rig, THREE)
    await club.play(*await club.start_round())
    await rig.skip(SECOND)
    await rig.restore_from(await rig.back_up())
    await pass_days(rig, 1000)
    assert len(await club.counters()) == 3


async def test_reviews_that_come_after_their_rounds_have_closed_are_counted_once(rig_on_each_store):
    rig = rig_on_each_store
    club = await Club.found(rig, THREE)
    for number in range(1, 13):
        await club.play(*await club.start_round(round=number))
    await ScriptedReviewer(rig.bus).start()
    async with asyncio.timeout(60):
        while (
            len(await rig.store.query("SELECT 1 FROM stored_events WHERE topic = 'reviewed'")) < 12
        ):
            await rig.skip(2 * SECOND)
    await rig.skip(SECOND)
    view = await club.get()
    for standings in (view["standings"], view["evening_standings"]):
        assert sum(row["gave_away"] for row in standings) == 12 * 3 * 2.5
    [first] = (await club.get("/rounds/1"))["tables"]
    assert sum(seat["gave_away"] for seat in first["seats"]) == 3 * 2.5
    await rig.store.write("DELETE FROM tracking")  # So that the whole feed is followed again.
    await rig.restore_from(await rig.back_up())
    assert await club.get() == view


async def test_a_former_members_name_is_taken_in_any_spelling(rig):
    club = await Club.found(rig, ["Birch", "Bea", "Cy"])
    await club.start_round()
    await club.act("Birch", "removal")
    assert [await refusal(club.join(name)) for name in ("BIRCH", "Вirch")] == ["bad_name"] * 2
