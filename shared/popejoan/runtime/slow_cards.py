"""Measuring how busy the event loop is, and logging where a slow card's time went."""

import asyncio
import logging
from math import inf
from time import monotonic

from popejoan.runtime import metrics

log = logging.getLogger(__name__)

SLOW_SECONDS = 1.0
SLOW_WORKER_SECONDS = 3.0
"""A worker may think, and a lost turn is asked for again after 2 s."""
BETWEEN_LINES_SECONDS = 60
_LINE = "A card was slow. The longest waits: the loop %.2f s, a commit %.2f s, a worker %.2f s."
_BETWEEN_SAMPLES_SECONDS = 0.25
_SAMPLES_TO_A_CHECK = 4


class Watch:
    def __init__(self) -> None:
        self._logged_at = -inf

    async def check(self) -> None:
        for _ in range(_SAMPLES_TO_A_CHECK):
            due = monotonic() + _BETWEEN_SAMPLES_SECONDS
            await asyncio.sleep(_BETWEEN_SAMPLES_SECONDS)
            metrics.LOOP_DELAY.observe(max(0, monotonic() - due))
        times = (metrics.COMMAND_TIME, metrics.LOOP_DELAY, metrics.COMMIT_TIME, metrics.WORKER_TIME)
        command, loop, commit, worker = (each.longest for each in times)
        for each in times:
            each.longest = 0
        # A command's own time starts when it is read, which a busy loop puts off.
        is_slow = (command and max(command, loop) > SLOW_SECONDS) or worker > SLOW_WORKER_SECONDS
        if is_slow and monotonic() - self._logged_at > BETWEEN_LINES_SECONDS:
            self._logged_at = monotonic()
            log.warning(_LINE, loop, commit, worker)
