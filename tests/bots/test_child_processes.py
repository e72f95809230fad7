"""What a caller sees when a child process answers, fails, hangs or is busy."""

import asyncio
import os
import time
from functools import partial
from itertools import count, islice

import pytest

from popejoan.runtime.child import NoAnswer, in_child, in_parallel, one_of

pytestmark = pytest.mark.usefixtures("thinking_processes")


@pytest.mark.parametrize("job", [partial(os._exit, 1), partial(time.sleep, 60)])
async def test_a_job_that_crashes_or_hangs_has_no_answer_and_the_next_is_unharmed(job):
    with pytest.raises(NoAnswer, match=r"crashed, or thought for over 0\.2 s"):
        await in_child(job, 0.2)
    assert await in_child(partial(pow, 2, 10), 20) == 1024


async def test_the_wait_for_a_free_process_has_a_limit():
    processes = asyncio.Semaphore(1)
    async with one_of(processes, 20):
        with pytest.raises(NoAnswer, match="every process busy"):
            async with one_of(processes, 0.01):
                pass
        assert processes.locked()
    assert not processes.locked()


def test_parallel_jobs_answer_in_order_and_are_taken_only_a_few_ahead():
    numbers = count()
    results = in_parallel((partial(pow, n, 2) for n in numbers), 2)
    assert list(islice(results, 5)) == [0, 1, 4, 9, 16]
    results.close()
    assert next(numbers) == 11


def test_a_parallel_job_that_crashes_has_no_answer():
    with pytest.raises(NoAnswer):
        list(in_parallel([partial(os._exit, 1)], 1))
