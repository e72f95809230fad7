"""A token bucket: allows a burst, and then a steady rate."""


class TokenBucket:
    def __init__(self, capacity: float, rate: float, now: float) -> None:
        """`rate` is the tokens regained in each unit of `now`, whose clock must not jump."""
        self._capacity = capacity
        self._rate = rate
        self._tokens = capacity
        self._at = now

    def spend(self, tokens: float, now: float) -> float:
        """Returns how long the bucket will now be overdrawn: 0 if it had enough."""
        self._tokens = min(self._capacity, self._tokens + (now - self._at) * self._rate) - tokens
        self._at = now
        return 0 if self._tokens >= 0 else -self._tokens / self._rate
