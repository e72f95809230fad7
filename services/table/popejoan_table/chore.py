"""A job that comes round again."""

import logging
from collections.abc import Awaitable, Callable

from popejoan.errors import Unavailable
from popejoan_table.alarm import Alarm
from popejoan_table.house import House

log = logging.getLogger(__name__)


class Chore:
    """Runs at `start`, and then `every` milliseconds after each run has ended."""

    def __init__(self, house: House, every: int, job: Callable[[], Awaitable[None]]) -> None:
        self._house = house
        self._every = every
        self._job = job
        self._alarm = Alarm(house.clock, self.start)
        self._stopped = False
        self._failing = False

    def start(self) -> None:
        self._house.background.start(self._run())

    def stop(self) -> None:
        self._stopped = True
        self._alarm.cancel()

    async def _run(self) -> None:
        try:
            await self._job()
            self._failing = False
        except Unavailable as error:
            if not self._failing:  # Once for an outage, rather than every few seconds.
                log.warning("%s", error)
            self._failing = True
        finally:
            if not self._stopped:
                self._alarm.ring_by(self._house.clock.now() + self._every)
