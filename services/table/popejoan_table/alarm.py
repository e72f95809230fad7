"""A timer that is cheap to set after every card."""

from collections.abc import Callable

from popejoan.clock import Clock, Timer


class Alarm:
    """Rings no later than it is asked to, and sometimes sooner: check what is due when it does."""

    def __init__(self, clock: Clock, ring: Callable[[], None]) -> None:
        self._clock = clock
        self._ring = ring
        self._timer: Timer | None = None
        self._set_for = 0

    def ring_by(self, *times: int | None) -> None:
        for when in times:
            if when is not None and (self._timer is None or when < self._set_for):
                self.cancel()
                self._timer, self._set_for = self._clock.call_at(when, self._go_off), when

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _go_off(self) -> None:
        self._timer = None
        self._ring()
