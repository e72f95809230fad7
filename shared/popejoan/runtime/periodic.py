"""Jobs that repeat at intervals."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from popejoan.runtime.background import Background
from popejoan.runtime.clock import Clock, Timer
from popejoan.runtime.errors import Unavailable

log = logging.getLogger(__name__)

Job = Callable[[], Awaitable[object]]


class Periodic:
    """A set of jobs. Each runs at the start, and again an interval after each run has ended."""

    def __init__(self, clock: Clock, *, after_a_fault: int = 0) -> None:
        """`after_a_fault` is a longer wait, so that a fault which recurs does not flood the log."""
        self.runs = Background()
        self._clock = clock
        self._after_a_fault = after_a_fault
        self._intervals: dict[Job, int] = {}
        self._pending: dict[Job, Timer | asyncio.Task[object]] = {}
        """Each job's run, or the timer for its next. This is empty once the jobs are stopped."""
        self._failing: set[Job] = set()

    def every(self, interval: int, job: Job) -> None:
        self._intervals[job] = interval

    @asynccontextmanager
    async def running(self, _app: object = None) -> AsyncIterator[None]:
        """Use it in `async with`, or add it to an aiohttp application's `cleanup_ctx`."""
        for job in self._intervals:
            self._start(job)
        try:
            yield
        finally:
            self.stop()
            await self.runs.finish()

    def stop(self) -> None:
        """Also cancels the runs, since one with a backlog could hold up a shutdown for minutes."""
        while self._pending:
            self._pending.popitem()[1].cancel()

    def _start(self, job: Job) -> None:
        self._pending[job] = self.runs.start(self._run(job))

    async def _run(self, job: Job) -> None:
        wait = self._intervals[job]
        try:
            await job()
            self._failing.discard(job)
        except Unavailable as error:
            if job not in self._failing:  # An outage is logged once, not every few seconds.
                log.warning("%s", error)
            self._failing.add(job)
        except Exception:
            wait = max(wait, self._after_a_fault)
            raise
        finally:
            if job in self._pending:
                self._pending[job] = self._clock.call_later(wait, lambda: self._start(job))
