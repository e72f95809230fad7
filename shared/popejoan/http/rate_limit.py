"""How often one address may ask for something costly."""

from collections import OrderedDict, deque

from popejoan.durations import MINUTE
from popejoan.rules import Refusal
from popejoan.runtime.clock import Clock


class RateLimit:
    """At most `per_minute` in any minute; 0 for no limit. Remembers only the last minute."""

    def __init__(self, per_minute: int, what: str, clock: Clock) -> None:
        self._what = what
        self._per_minute = per_minute
        self._clock = clock
        self._spent_at: OrderedDict[str, deque[int]] = OrderedDict()

    def spend(self, address: str) -> None:
        if not self._per_minute:
            return
        now = self._clock.now()
        while self._spent_at and next(iter(self._spent_at.values()))[-1] <= now - MINUTE:
            self._spent_at.popitem(last=False)
        times = self._spent_at.setdefault(address, deque(maxlen=self._per_minute))
        if len(times) == self._per_minute and times[0] > now - MINUTE:
            message = (
                f"One address may {self._what} {self._per_minute} times a minute. Try again soon."
            )
            raise Refusal("too_many_requests", message)
        times.append(now)
        self._spent_at.move_to_end(address)
