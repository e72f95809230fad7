"""The clock, which is passed in so that a test can control it.

The time of day, `now`, is only for times that are stored or sent. Every timer and wait inside a
process runs on `elapsed`, so that setting the machine's clock changes none of them.
"""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from popejoan.durations import SECOND


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int:
        """Milliseconds since 1970. This jumps when the machine's clock is set."""

    def elapsed(self) -> int:
        """Milliseconds since some moment that only this process knows. This never jumps."""

    def call_later(self, delay: int, callback: Callable[[], object]) -> Timer: ...


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def elapsed(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_later(self, delay: int, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(delay / SECOND, callback)


def as_elapsed(clock: Clock, at: int) -> int:
    """What `elapsed` was at a past time of day. A time that seems still to come counts as now."""
    ago = clock.now() - at
    return clock.elapsed() - (ago if ago > 0 else 0)
