"""Rounds and their results, with several people acting at once, twice and late."""

import asyncio
import csv
import io

import pytest

from popejoan.audit import verify
from popejoan.durations import HOUR, MINUTE, SECOND
from tests.support.clubs import Club, refusal
from tests.support.logs import as_log
from tests.support.players import all_play_until, hands_over, match_over

NAMES = [f"Member {letter}" for letter in "ABCDEFGHIJK"]


def seated(tables):
    return sorted(name for table in tables for name in table["members"])


async def test_two_rounds_with_a_latecomer_a_leaver_and_a_restart(rig_on_each_store):
    rig = rig_on_each_store
    club = await Club.found(rig, NAMES[:6])
    first = await club.start_round()
    assert [len(table["members"]) for table in first] == [3, 3]
    await club.join(NAMES[6])
    assert (await club.me(NAMES[6]))["seat"] is None
    await club.play(*first)
    await club.act(NAMES[0], "presence", key=club.keys[NAMES[0]], here=False)
    await rig.restart()

    second = await club.start_round()
    assert seated(second) == NAMES[1:7]
    seat = (await club.me(second[1]["members"][2]))["seat"]
    assert (seat["round"], seat["table"], seat["seat"]) == (2, second[1]["table"], 2)
    await club.play(*second)
    await rig.skip(10 * SECOND)
    in_logs = await club.counters_in_logs(*first, *second)
    assert await club.counters() == await club.counters("evening_standings") == in_logs
    assert (await club.me(NAMES[1]))["seat"] is None
    for round_ in (await club.get())["rounds"]:
        for table in round_["tables"]:
            assert (table["status"], table["replays"]) == ("finished", [table["table"]])
    log = await rig.log(first[0])
    assert verify(as_log(log)).status == "finished"
    assert sorted(event["dealer"] for event in log if event["type"] == "dressed") == [0, 1, 2]
    assert club.id not in str([log, await rig.summary(first[0])])


async def test_a_request_sent_twice_or_at_once_starts_one_round(rig):
    club = await Club.found(rig, NAMES)
    answers = [
        *await asyncio.gather(*(club.start_round() for _ in range(5))),
        await club.start_round(),
    ]
    assert answers == [answers[0]] * 6
    assert len(rig.database.query("SELECT id FROM tables WHERE kind = 'room'")) == 3

    # One finished table is enough, though the feed has not been followed and two never started.
    await club.play(answers[0][-1])
    second = await asyncio.gather(club.start_round(), club.start_round())
    assert second[0] == second[1]
    assert seated(second[0]) == NAMES
    assert (await club.post("/rounds", round=1))["round"] == 1
    assert await refusal(club.start_round(round=4)) == "bad_request"
    assert (await club.get())["round"] == 2

    assert (await club.post("/rounds", round=3))["round"] == 3
    await rig.skip(5 * MINUTE)
    assert (await club.post("/rounds"))["round"] == 4


async def test_only_the_organiser_starts_a_round_and_only_with_someone_here(rig):
    club = await Club.found(rig)
    assert await refusal(club.start_round()) == "nobody_here"
    await club.join("Ada")
    assert await refusal(club.start_round(key=club.keys["Ada"])) == "not_allowed"
    assert await refusal(club.post("/evenings/0/end", key=club.keys["Ada"])) == "not_allowed"
    [table] = await club.start_round()
    assert [seat["member"] for seat in table["seats"]] == [1, None, None]


async def test_walking_out_dodges_no_loss_and_holds_nobody_up(rig):
    club = await Club.found(rig, NAMES[:3])
    [table] = await club.start_round()
    players = await club.sit_all(table)
    await all_play_until(players, hands_over(2))
    await asyncio.gather(*map(club.join, NAMES[3:6]))
    assert seated(await club.start_round(round=2, skip_playing=True)) == NAMES[3:6]
    assert (await club.me(NAMES[0]))["seat"]["table"] == table["table"]
    assert seated(await club.start_round(round=3)) == NAMES[:6]
    assert await club.counters() == await club.counters_in_logs(table)

    # The organiser cannot choose the moment at which a match stops counting.
    await club.post("/evenings/1/end")
    await all_play_until(players, match_over)
    await rig.skip(SECOND)
    assert await club.counters() == await club.counters_in_logs(table)


async def test_a_table_starts_without_someone_who_has_gone_home(rig):
    await rig.start_worker("standard")
    club = await Club.found(rig, NAMES[:4])
    [table] = await club.start_round()
    gone, changed_mind, *stayed = table["members"]
    leaver = await club.sit(table, changed_mind)
    await leaver.send("leave")
    await rig.leave(leaver)
    players = [await club.sit(table, name) for name in stayed]
    assert await players[0].refused("fill", seat=0) == "too_soon"
    await rig.skip(3 * MINUTE)
    players.append(await club.sit(table, changed_mind))
    await all_play_until(players, match_over)
    assert verify(as_log(await rig.log(table))).status == "finished"

    assert seated(await club.start_round()) == sorted([changed_mind, *stayed])
    assert (await club.counters()).keys() == {changed_mind, *stayed}
    assert (await club.act(gone, "presence", key=club.keys[gone], here=True))["here"]


async def test_taking_over_from_a_computer_late_in_a_match_is_no_result(rig):
    await rig.start_worker("standard")
    club = await Club.found(rig, NAMES[:3])
    [table] = await club.start_round()
    *on_time, late = table["members"]
    players = [await club.sit(table, name) for name in on_time]
    await players[0].do("fill", seat=2)
    await all_play_until(players, lambda player: len(player.seen("dealt")) == 2)
    await all_play_until([*players, await club.sit(table, late)], match_over)
    assert late in seated(await club.start_round())
    assert (await club.counters()).keys() == set(on_time)


async def test_a_rematch_is_no_result(rig):
    club = await Club.found(rig, NAMES[:3])
    [table] = await club.start_round()
    players = await club.sit_all(table)
    await all_play_until(players, match_over)
    await players[0].do("rematch")
    rematch = table | {"table": players[0].seen("rematched")[0]["table"]}
    await club.play(rematch)
    await rig.skip(SECOND)
    assert await club.counters() == await club.counters_in_logs(table)
    assert [(await rig.summary(each))["in_club"] for each in (table, rematch)] == [True, False]


@pytest.mark.parametrize("ended_by", ["the organiser", "the clock"])
async def test_a_new_evening_has_its_own_standings_and_those_who_say_they_are_here(rig, ended_by):
    club = await Club.found(rig, NAMES[:4])
    first = await club.start_round()
    await club.play(*first)
    await (rig.skip(8 * HOUR) if ended_by == "the clock" else club.post("/evenings/1/end"))
    assert await refusal(club.start_round()) == "nobody_here"
    for name in NAMES[:3]:
        await club.act(name, "presence", key=club.keys[name], here=True)
    second = await club.start_round()
    await club.post("/evenings/1/end")  # Late, and so for an evening that is over.
    await club.play(*second)
    await rig.skip(SECOND)
    view = await club.get()
    assert (view["evening"], view["evening_over"]) == (2, False)
    assert await club.counters("evening_standings") == await club.counters_in_logs(*second)
    assert await club.counters() == await club.counters_in_logs(*first, *second)


async def test_progress_is_live_and_an_unchanged_club_is_not_sent_again(rig):
    club = await Club.found(rig, ["=1+1", "Bea", "Çem"], deals=2)
    [table] = await club.start_round()
    await all_play_until(await club.sit_all(table), hands_over(1))
    await rig.skip(SECOND)
    async with rig.http.get(club.url) as response:
        [shown], tag = (await response.json())["rounds"][0]["tables"], response.headers["ETag"]
    assert (shown["status"], shown["hand"], shown["hands"]) == ("playing", 1, 6)
    assert [seat["score"] for seat in shown["seats"]] == (await rig.summary(table))["scores"]
    await rig.skip(2 * SECOND)
    async with rig.http.get(club.url, headers={"If-None-Match": tag}) as response:
        assert response.status == 304

    async with rig.http.get(f"{club.url}/standings.csv") as response:
        rows = csv.DictReader(io.StringIO((await response.read()).decode("utf-8-sig")))
    counters = await club.counters()
    counters["'=1+1"] = counters.pop("=1+1")
    assert {row["name"]: int(row["counters"]) for row in rows} == counters
