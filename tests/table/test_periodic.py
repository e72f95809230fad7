"""The one loop for jobs that repeat."""

import asyncio

import pytest

from popejoan.durations import DAY, SECOND
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.periodic import Periodic


async def pass_seconds(clock, seconds):
    for step in [0, *[SECOND] * seconds]:
        clock.skip(step)
        for _ in range(3):
            await asyncio.sleep(0)


@pytest.mark.parametrize("jump", [3 * DAY, -3 * DAY])
async def test_a_job_keeps_its_interval_when_the_clock_jumps(clock, jump):
    periodic, began, runs = Periodic(clock), clock.elapsed(), []

    async def job():
        runs.append(clock.elapsed() - began)
        clock.step(jump)

    periodic.every(2 * SECOND, job)
    async with periodic.running():
        await pass_seconds(clock, 5)
    await pass_seconds(clock, 5)
    assert runs == [0, 2 * SECOND, 4 * SECOND]


async def test_an_outage_is_logged_once_and_a_fault_is_followed_by_a_longer_wait(clock, caplog):
    periodic = Periodic(clock, after_a_fault=3 * SECOND)

    async def in_an_outage():
        raise Unavailable("database", "it is down")

    async def faulty():
        raise ValueError

    periodic.every(SECOND, in_an_outage)
    periodic.every(SECOND, faulty)
    async with periodic.running():
        await pass_seconds(clock, 5)
    assert [record.levelname for record in caplog.records] == ["WARNING", "ERROR", "ERROR"]


async def test_stopping_cancels_a_run_and_leaves_no_timer(clock):
    periodic = Periodic(clock)
    periodic.every(SECOND, asyncio.Event().wait)
    async with periodic.running():
        await pass_seconds(clock, 1)
        assert len(periodic.runs) == 1
    assert (len(periodic.runs), len(clock)) == (0, 0)
