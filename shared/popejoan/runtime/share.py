"""A share of the process's CPU time. Work beyond the share waits, so that other work need not."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import monotonic

from popejoan.runtime.token_bucket import TokenBucket

LONGEST_WAIT_SECONDS = 10


class OverShare(Exception):
    """The work would have had to wait longer than `LONGEST_WAIT_SECONDS`."""


class Share:
    """Costs are estimates, in seconds of CPU time."""

    def __init__(self, fraction: float, burst_seconds: float) -> None:
        self._bucket = TokenBucket(burst_seconds, fraction, monotonic())
        self._one_at_a_time = asyncio.Lock()

    @property
    def delay(self) -> float:
        """The seconds until the work charged so far is back within the share."""
        return self._bucket.spend(0, monotonic())

    def charge(self, cost: float) -> None:
        """Charge for work that cannot wait, or is done already. This delays the work after it."""
        self._bucket.spend(cost, monotonic())

    def reserve(self, cost: float) -> float:
        """Charge for work, and return the seconds that it must wait before it starts."""
        delay = self.delay
        if delay > LONGEST_WAIT_SECONDS:
            raise OverShare
        self.charge(cost)
        return delay

    @asynccontextmanager
    async def turn(self, cost: float = 0, *, may_refuse: bool = True) -> AsyncIterator[None]:
        """Run work one piece at a time, as is needed when its cost is known only afterwards.

        The rest of a job that has begun should turn `may_refuse` off, and wait as long as it must.
        """
        if self._one_at_a_time.locked() and may_refuse:
            try:
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    await self._one_at_a_time.acquire()
            except TimeoutError:
                raise OverShare from None
        else:
            await self._one_at_a_time.acquire()
        try:
            if delay := self.delay:
                await asyncio.sleep(delay)
            self.charge(cost)
            yield
        finally:
            self._one_at_a_time.release()


class Unlimited(Share):
    delay = 0

    def __init__(self) -> None:
        pass

    def charge(self, cost: float) -> None:
        pass

    @asynccontextmanager
    async def turn(self, cost: float = 0, *, may_refuse: bool = True) -> AsyncIterator[None]:
        yield
