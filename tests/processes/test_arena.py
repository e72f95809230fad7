"""The arena's mixed tables, logs and programs."""

import json
import os
import sys
from collections import Counter
from pathlib import Path

import pytest

from popejoan.log.text import clean_name
from popejoan_bots.arena.hands import Entrant
from popejoan_bots.arena.ratings import rate
from popejoan_bots.arena.rubbers import Contest
from popejoan_bots.loading import unique_name
from tests.support.processes import run, spawn
from tests.support.programs import JAVASCRIPT, faulty, running_with, two_versions
from tests.support.rig import eventually


def logs_in(folder):
    return [list(map(json.loads, file.read_text().splitlines())) for file in folder.iterdir()]


def names(log):
    return [event["name"].split()[0] for event in log if event["type"] == "seated"]


@pytest.mark.parametrize(("players", "seats"), [(2, 3), (4, 3)])
async def test_at_mixed_tables_each_has_every_seat_and_the_edges_are_those_of_the_logs(
    tmp_path, players, seats
):
    players = ["easy", "standard", "book", "random"][:players]
    flags = ["--mixed", "--seats", seats, "--deals", 100, "--logs", tmp_path / "new", "--json"]
    _, out, _ = await run("arena", *players, *flags)
    logs, gains = logs_in(tmp_path / "new"), Counter()
    sat = Counter((log[0]["seed"], *place) for log in logs for place in enumerate(names(log)))
    assert (len(sat), set(sat.values())) == (10 * seats * len(players), {1})
    for log in logs:
        for name, score in zip(names(log), log[-1]["scores"], strict=True):
            gains[name] += (score - sum(log[-1]["scores"]) / seats) / (100 * seats)
    ratings = json.loads(out)["players"]
    assert {each["player"]: each["edge"] for each in ratings} == pytest.approx(gains)
    assert [each["player"] for each in ratings if each["rank"] == 1] == ["standard"]


def test_the_gap_to_the_next_player_is_measured_on_the_same_deals():
    contest = Contest(("a", "b", "c"), None, "pope-joan", 3)
    rubbers = [[Entrant("a", luck), Entrant("b", luck + 1), Entrant("c", luck)] for luck in (-9, 9)]
    a, b, c = rate(contest, rubbers)
    assert (a.rank, b.rank, c.rank) == (2, 1, 2)
    assert (b.over_next, b.over_next_margin, c.over_next) == (1, 0, None)
    assert b.margin == pytest.approx(1.96 * 9, abs=0.01)


async def test_the_javascript_example_is_ranked_and_leaves_logs_that_verify(tmp_path):
    _, out, err = await run("arena", JAVASCRIPT, "standard", "--deals", 100, "--logs", tmp_path)
    assert (err, [row.split()[0] for row in out.splitlines()[2:]]) == (
        "",
        ["standard", "exec:node"],
    )
    assert sorted(Counter(names(log)[0] for log in logs_in(tmp_path)).values()) == [10, 10]
    status, out, _ = await run("verify", tmp_path)
    assert status == 0, out


async def test_a_program_is_rated_as_the_same_function_is_and_may_finish_its_work(tmp_path):
    (tmp_path / "first.py").write_text("def lead(view): return view.playable[0]")
    players = [faulty("works"), f"{tmp_path}/first.py:lead"]
    _, out, err = await run("arena", *players, "--deals", 100, "--jobs", 1, "--json")
    program, function = json.loads(out)["players"]
    assert program["edge"] == function["edge"] != 0
    assert err == "input closed\n"


async def test_two_versions_of_a_bot_are_rated_as_they_are_alone_and_reviewed_apart(tmp_path):
    async def edges(*players):
        _, out, _ = await run(
            "arena", *players, "--deals", 100, "--jobs", 1, "--json", cwd=tmp_path
        )
        return [each["edge"] for each in json.loads(out)["players"]]

    two_versions(tmp_path)
    (tmp_path / "tuning.py").write_text("raise SystemExit('this one belongs to neither')")
    players = "old/bot.py:lead", "new/bot.py:lead"
    old, new = await edges(*players, "--logs", "logs")
    assert old != new
    assert [old, new] == [*await edges(players[0]), *await edges(players[1])]
    firsts = [next((tmp_path / "logs").glob(f"{each}-bot-*-0-*")) for each in ("old", "new")]
    _, out, _ = await run("review", *firsts, "--jobs", 1)
    assert all(player in out.partition("All 2 logs")[2] for player in players)


def test_no_two_strategies_have_one_name_in_the_logs():
    sources = [
        *(f"exec:{version}/engine" for version in ("old", "new")),
        *(f"exec:{version}/target/release/engine --fast" for version in ("old", "new")),
        *(f"bots/of/mine/with/a/long/name.py:{function}" for function in "ab"),
        *(f"exec:engine '{odd}'" for odd in ("\n", "\t", "\udcff")),
    ]
    names = list(map(unique_name, sources))
    assert names[:2] == sources[:2]
    assert len({clean_name(f"{name} 8", ()) for name in names}) == len(sources)


@pytest.mark.parametrize(
    ("arguments", "causes"),
    [
        ([faulty("crashes")], ["no idea what to do with 3C", "exited with status 1"]),
        ([faulty("chatters")], ["not JSON", "'thinking about 3C', holding"]),
        (["exec:no-such-program x"], ["Cannot run 'no-such-program'"]),
        ([f"exec:{sys.executable} 'x"], ["No closing quotation"]),
        (["easy", "--mixed"], ["two players"]),
    ],
)
async def test_a_contest_that_cannot_be_played_says_why(arguments, causes):
    status, _, err = await run("arena", *arguments)
    assert status != 0
    assert "Traceback" not in err
    assert all(cause in err for cause in causes), err


async def test_nothing_is_left_of_a_hung_program_when_the_arena_is_killed(tmp_path):
    process = await spawn("arena", faulty("hangs", tmp_path), "--jobs", 1)
    await process.stderr.readline()
    assert len(running_with(tmp_path)) == 2
    process.kill()
    await process.communicate()
    await eventually(lambda: not running_with(tmp_path), seconds=3)


async def test_a_program_that_answers_as_the_arena_is_killed_sees_no_broken_pipe(tmp_path):
    process = await spawn("arena", faulty("answers-late", tmp_path), "--jobs", 1)
    await process.stderr.readline()
    [program] = running_with(tmp_path)
    # The group's leader kills it within moments, unless the leader's input is held open.
    with Path(f"/proc/{os.getpgid(program.pid)}/fd/0").open("wb"):  # noqa: ASYNC230
        process.kill()
        _, err = await process.communicate()
    assert err == b"input closed\n"
