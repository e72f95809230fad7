"""A clock that a test moves."""

import asyncio
import time
from dataclasses import dataclass, field

from popejoan.durations import SECOND

_APART = 1_700_000_000_000
"""`now` and `elapsed` are far apart, as on a real machine, so that mixing them fails a test."""


class ManualClock:
    """Stands still, or if `ticking` keeps real time. Either way, `skip` jumps ahead."""

    def __init__(self, ticking=False):
        self._ticking = ticking
        self._skipped, self._stepped = 0, _APART
        self._timers = {}  # Ordered, so that timers due together fire as they were set.

    def __len__(self):
        return len(self._timers)

    def now(self):
        return self.elapsed() + self._stepped

    def step(self, milliseconds):
        """Set the wall clock. No time passes, so timers are not affected."""
        self._stepped += milliseconds

    def elapsed(self):
        base = time.time_ns() // 1_000_000 if self._ticking else 1_800_000_000_000
        return base + self._skipped - _APART

    def call_later(self, delay, callback):
        timer = _Timer(self._timers, self.elapsed() + delay, callback)
        self._timers[timer] = None
        self._schedule(timer)
        return timer

    def skip(self, milliseconds):
        self._skipped += milliseconds
        for timer in sorted(self._timers, key=lambda timer: timer.when):
            self._schedule(timer)

    def _schedule(self, timer):
        wait = max(0, timer.when - self.elapsed())
        if self._ticking or not wait:
            loop = asyncio.get_running_loop()
            loop.call_later(wait / SECOND, timer.fire) if wait else loop.call_soon(timer.fire)


@dataclass(eq=False)
class _Timer:
    pending: dict = field(repr=False)
    when: int
    callback: object

    def fire(self):
        if self in self.pending:
            callback = self.callback
            self.cancel()
            callback()

    def cancel(self):
        self.pending.pop(self, None)
        self.callback = None  # As a real timer does, so that it keeps nothing alive.
