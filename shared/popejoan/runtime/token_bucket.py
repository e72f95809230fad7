"""A token bucket: allows a burst, and then a steady rate."""


class TokenBucket:
    def __init__(self, capacity: float, rate: float, now: float) -> None:
        """`rate` is the tokens regained in each unit of whatever time `now` is given in."""
        self._capacity = capacity
        self._rate = rate
        self._tokens = capacity
        self._at = now

    def spend(self, tokens: float, now: float) -> bool:
        """False if that leaves the bucket overdrawn."""
        regained = max(0, now - self._at) * self._rate
        self._tokens, self._at = min(self._capacity, self._tokens + regained) - tokens, now
        return self._tokens >= 0
