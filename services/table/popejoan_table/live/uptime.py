"""When table services have been running, so that downtime does not count against a table.

A forward jump of the clock leaves the same gap as downtime does, so it expires no room.
"""

import asyncio
from itertools import pairwise

from msgspec import Struct

from popejoan.durations import MINUTE
from popejoan.runtime.clock import Clock
from popejoan.store import Store

SHORTEST_OUTAGE = 3 * MINUTE
"""Each sweep records the uptime, so this must be longer than the time between sweeps."""


class History(Struct, frozen=True):
    now: int
    spans: list[tuple[int, int]]

    def downtime_since(self, since: int) -> int:
        gaps = ((ended, started) for (_, ended), (started, _) in pairwise(self.spans))
        return sum(max(0, end - max(start, since)) for start, end in gaps)


class Uptime:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._recording = asyncio.Lock()
        self._recorded_at: int | None = None

    async def record(self) -> History:
        async with self._recording:
            now, elapsed = self._clock.now(), self._clock.elapsed()
            running_for = 0 if self._recorded_at is None else elapsed - self._recorded_at
            self._recorded_at = None  # If the store fails, nobody can play: that is downtime too.
            spans = await self._store.record_uptime(now - running_for, now, SHORTEST_OUTAGE)
            self._recorded_at = elapsed
            return History(now, spans)
