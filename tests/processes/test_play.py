"""`popejoan play`, as its user runs it."""

import asyncio
import re

import pytest

from tests.support.players import hands_over, match_over
from tests.support.ports import CLOSED_PORT
from tests.support.processes import run, spawn
from tests.support.programs import JAVASCRIPT, ROOT, faulty, running_with
from tests.support.rig import eventually


async def test_a_program_that_is_killed_leaves_nothing_behind_and_finds_its_seat(rig, tmp_path):
    await rig.start_worker("standard")
    room = await rig.room(computers=1, hands=4)
    person = await rig.sit(room, 0)
    command = ["play", room["group"]["link"], "--name", "Tin", "--keys", tmp_path, "--strategy"]
    process = await spawn(*command, faulty("works", tmp_path / "mark"))
    await person.play_until(hands_over(1))
    assert running_with(tmp_path / "mark")
    process.kill()
    await process.communicate()
    await eventually(lambda: not running_with(tmp_path / "mark"))
    (status, out, err), _ = await asyncio.gather(
        run(*command, JAVASCRIPT), person.play_until(match_over)
    )
    assert (status, err, out.splitlines()[0]) == (0, "", "Tin has seat 2 of 3.")
    assert out.splitlines()[-1].startswith("The match is won by")


async def test_a_program_that_cannot_run_takes_no_seat_and_is_an_error(rig, tmp_path):
    room = await rig.room(computers=2)
    link, strategy = room["invites"][0]["link"], faulty("crashes", "at-once")
    status, out, err = await run("play", link, "--keys", tmp_path, "--strategy", strategy)
    assert (status, out, (await rig.summary(room))["players"][0]) == (1, "", None)
    assert "no idea what to do" in err
    assert "failed on a sample turn: it exited with status 1" in err


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("t/abc#invite=hush", "not a link"),
        ("http://127.0.0.1:{}/t/abc#invite=hush", "Cannot reach"),
    ],
)
async def test_a_link_that_leads_nowhere_is_one_line(tmp_path, link, cause):
    status, _, err = await run("play", link.format(CLOSED_PORT), "--keys", tmp_path)
    assert (status, len(err.splitlines()), cause in err, "hush" in err) == (1, 1, True, False)


async def test_the_first_screen_of_the_guide_works_as_it_is_written(rig, tmp_path):
    guide = (ROOT / "docs/your-bot.md").read_text()
    code, session = re.findall(r"```\w+\n(.*?)```", guide, re.DOTALL)[:2]
    (tmp_path / "mybot.py").write_text(code)
    (measure, *_), (seat, *_) = (each.splitlines() for each in session.split("$ popejoan ")[1:])
    _, out, _ = await run(*measure.split(), "--deals", 100, cwd=tmp_path)
    assert out.splitlines()[1] in session

    await rig.start_worker("standard")
    link = (await rig.room(computers=2, hands=1))["invites"][0]["link"]
    seat = re.sub("'.*'", link, seat).split()
    status, out, err = await run(*seat, cwd=tmp_path, env={"POPEJOAN_KEYS": str(tmp_path)})
    assert (status, err, out.splitlines()[0]) == (0, "", "mybot has seat 1 of 3.")
