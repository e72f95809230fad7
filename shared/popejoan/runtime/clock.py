"""The clock, which is passed in so that a test can control it."""

import asyncio
import time
from collections.abc import Callable
from typing import Protocol

from popejoan.durations import SECOND


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> int: ...

    def elapsed(self) -> int:
        """Milliseconds since some fixed moment. It does not jump when the clock is set."""

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer: ...


class SystemClock:
    def now(self) -> int:
        return time.time_ns() // 1_000_000

    def elapsed(self) -> int:
        return time.monotonic_ns() // 1_000_000

    def call_at(self, when: int, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later((when - self.now()) / SECOND, callback)
