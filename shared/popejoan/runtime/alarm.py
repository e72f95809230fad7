"""A timer that is cheap to set after every card."""

from collections.abc import Callable

from popejoan.runtime.clock import Clock, Timer


class Alarm:
    """Fires at the earliest time that it is set for, so the callback must check what is due."""

    def __init__(self, clock: Clock, callback: Callable[[], None]) -> None:
        self._clock = clock
        self._callback: Callable[[], None] | None = callback
        self._timer: Timer | None = None
        self._set_for = 0

    def set_within(self, delay: int) -> None:
        when = self._clock.elapsed() + delay
        if self._callback and (self._timer is None or when < self._set_for):
            self._cancel()
            self._timer, self._set_for = self._clock.call_later(delay, self._fire), when

    def close(self) -> None:
        """Never fire again, and release the callback, which may be part of a reference cycle."""
        self._cancel()
        self._callback = None

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _fire(self) -> None:
        self._timer = None
        if self._callback:
            self._callback()
