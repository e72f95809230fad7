"""The inputs to a decision that are not in the log."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from popejoan.durations import MINUTE, end_of_wait

ABSENT_AFTER = MINUTE
"""A phone drops its socket whenever its owner switches apps, so a shorter gap means nothing."""


class Context(Struct, frozen=True):
    now: int
    left_at: Sequence[int | None]
    """By seat: when its last socket closed, or None while one is open."""
    levels: Collection[str]

    def is_connected(self, seat: int) -> bool:
        return self.left_at[seat] is None

    def is_absent(self, seat: int) -> bool:
        left_at = self.left_at[seat]
        return left_at is not None and end_of_wait(left_at, ABSENT_AFTER, self.now) <= self.now
