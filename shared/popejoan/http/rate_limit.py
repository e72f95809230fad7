"""How often one address may do something costly."""

from collections import deque

from popejoan.durations import DAY, MINUTE
from popejoan.refusals import Refusal

_PERIODS = {"minute": MINUTE, "day": DAY}


class RateLimit:
    def __init__(self, action: str, **most_in: int) -> None:
        """`most_in` gives the limit for any `minute` or `day`. 0 is no limit."""
        self._action = action
        self._most_in = {period: most for period, most in most_in.items() if most}
        self._times: deque[int] = deque(maxlen=max(most_in.values()))

    def spend(self, elapsed: int, times: int = 1) -> None:
        for period, most in self._most_in.items():
            # There is room only if the action this many places back has left the period.
            back = most - times + 1
            if back < 1 or (
                len(self._times) >= back and elapsed - self._times[-back] < _PERIODS[period]
            ):
                limit = f"One address may {self._action} {most:,} times a {period}."
                raise Refusal("rate_limit", f"{limit} Try again later.")
        self._times.extend([elapsed] * times)
