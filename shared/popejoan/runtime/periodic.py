"""A task that runs at intervals."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from popejoan.runtime.alarm import Alarm
from popejoan.runtime.background import Background
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable

log = logging.getLogger(__name__)


class PeriodicTask:
    """Runs at `start`, and then `every` milliseconds after each run has ended."""

    def __init__(
        self,
        clock: Clock,
        background: Background,
        every: int,
        job: Callable[[], Awaitable[object]],
        *,
        after_a_fault: int | None = None,
    ) -> None:
        """`after_a_fault` is a longer wait, so that a fault which recurs does not flood the log."""
        self._clock = clock
        self._background = background
        self._every = every
        self._after_a_fault = after_a_fault or every
        self._job = job
        self._alarm = Alarm(clock, self.start)
        self._failing = False
        self._last_run: asyncio.Task[object] | None = None

    def start(self) -> None:
        self._last_run = self._background.start(self._run())

    def stop(self) -> None:
        """Also cancels a run, since one with a backlog could hold up a shutdown for minutes."""
        self._alarm.close()
        if self._last_run:
            self._last_run.cancel()

    async def _run(self) -> None:
        wait = self._every
        try:
            await self._job()
            self._failing = False
        except Unavailable as error:
            if not self._failing:  # Once for an outage, rather than every few seconds.
                log.warning("%s", error)
            self._failing = True
        except Exception:
            wait = self._after_a_fault
            raise
        finally:
            self._alarm.set_by(self._clock.now() + wait)
