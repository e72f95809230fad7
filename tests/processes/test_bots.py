"""Workers, the arena and the examples, as their authors run them."""

import asyncio
import json
import sys
from pathlib import Path

import pytest

from tests.support.players import Site, all_play_until, hands_over
from tests.support.processes import run

EXAMPLES = Path(__file__).parents[2] / "examples"
FAULTY = "tests.support.faulty_strategies"
GREEDY = f"{EXAMPLES}/greedy.py:lead"


async def test_the_arena_rates_a_strategy_of_your_own_the_same_on_any_number_of_cores():
    contest = ["arena", GREEDY, "easy", "--game", "pope-joan-hoyle", "--option", "dressing=shared"]
    contest += ["--seats", 3, "--deals", 195]
    _, out, _ = await run(*contest, "--json", "--jobs", 1)
    results = json.loads(out)
    assert (results["deals"], results["options"]) == (200, {"dressing": "shared"})
    _, table, _ = await run(*contest, "--jobs", 2)
    for row, player in zip(table.splitlines()[2:], results["players"], strict=True):
        edge, margin = f"{player['edge']:+.2f}", f"{player['margin']:.2f}"
        assert row.split()[:4] == [player["player"], edge, "±", margin]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("arena genius", "easy, standard, expert, book, random"),
        ("arena missing.py:lead", "could not be loaded: FileNotFoundError"),
        (f"arena {GREEDY}er", "no function named 'leader'"),
        ("arena easy --option dressing=shared", "no option 'dressing'"),
        (
            f"arena {FAULTY}:raises",
            "KeyError at faulty_strategies.py:",
        ),
        (f"arena {FAULTY}:cheats", "cannot be played: '8D', holding"),
        (f"arena {FAULTY}:forgets", "returned NoneType, not a card"),
        (f"arena {FAULTY}:hangs --turn-seconds 0.5", "no answer within 0.5 s"),
        ("arena --turn-seconds nan", "more than 0"),
        (
            "serve --port 0 --strategy a=exec:false",
            "failed on a sample turn: it exited with status 1",
        ),
        ("serve --levels genius", "easy, standard, expert"),
        (f"serve --strategy {GREEDY}", "LEVEL=FILE.py:FUNCTION"),
        (f"serve --strategy <b>={GREEDY}", "a level's name"),
    ],
)
async def test_a_strategy_that_cannot_be_used_is_one_line(arguments, cause, tmp_path):
    env = {"PYTHONPATH": str(EXAMPLES.parent), "POPEJOAN_DATA": str(tmp_path)}
    status, _, err = await run(*arguments.split(), env=env)
    assert (status != 0, len(err.splitlines())) == (True, 1), err
    assert cause in err


async def test_workers_share_a_room_by_level_and_one_may_leave_in_mid_match(
    start, http, tmp_path, broker_url
):
    broker = ["--broker", broker_url]
    server, *workers = await asyncio.gather(
        start(
            "serve",
            "--port",
            0,
            "--data",
            tmp_path,
            *broker,
            "--levels",
            "easy",
            "--offer",
            "greedy",
        ),
        start("bots", *broker, "--strategy", f"greedy={GREEDY}"),
        start("bots", *broker, "--levels", "expert"),
        start("bots", *broker, "--levels", "expert"),
    )
    # Nobody plays `standard`, so no turn can be rescued by it.
    site = Site(http, server.url)
    room = await site.room(seats=4, computers=["easy", "greedy", "expert"])
    [player] = await site.sit_all(room)
    await player.play_until(hands_over(1))
    playing = asyncio.ensure_future(
        all_play_until([player], lambda p: hands_over(3)(p) or p.seen("match_ended"))
    )
    assert (await workers[-1].stop(), workers[-1].process.returncode) == ("", 0)
    await playing
    assert [event["computer"] for event in player.seen("seated")] == [
        "easy",
        "greedy",
        "expert",
        None,
    ]


async def test_the_example_client_plays_a_match_against_the_example_strategy(start, http, tmp_path):
    assert len((EXAMPLES / "client.py").read_text().splitlines()) < 60
    server = await start("serve", "--port", 0, "--data", tmp_path, "--strategy", f"greedy={GREEDY}")
    site = Site(http, server.url)
    room = await site.room(seats=3, computers=["greedy", "standard"])
    link = room["invites"][0]["link"]
    status, out, _ = await run(EXAMPLES / "client.py", link, "North", command=sys.executable)
    summary = await site.summary(room)
    assert (status, summary["status"]) == (0, "finished")
    assert out.splitlines()[-1].endswith(str(summary["scores"]))
    assert await server.stop() == ""
