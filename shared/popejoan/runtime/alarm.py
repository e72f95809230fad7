"""A timer that is cheap to set after every card."""

from collections.abc import Callable

from popejoan.runtime.clock import Clock, Timer


class Alarm:
    """Rings no later than it is asked to, and sometimes sooner: check what is due when it does."""

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock = clock
        self._callback: Callable[[], None] | None = ring
        self._timer: Timer | None = None
        self._set_for = 0

    def set_by(self, *times: int | None) -> None:
        for when in times:
            if (
                when is not None
                and self._callback
                and (self._timer is None or when < self._set_for)
            ):
                self._cancel()
                self._timer, self._set_for = self._clock.call_at(when, self._fire), when

    def _cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def close(self) -> None:
        """Never ring again, and let go of whatever would have been told."""
        self._cancel()
        self._callback = None

    def _fire(self) -> None:
        self._timer = None
        if self._callback:
            self._callback()
