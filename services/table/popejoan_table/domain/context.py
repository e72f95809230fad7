"""The inputs to a decision that are not in the log."""

from collections.abc import Collection, Sequence

from msgspec import Struct

from popejoan.durations import MINUTE

ABSENT_AFTER = MINUTE
"""A phone drops its socket whenever its owner switches apps, so a shorter gap means nothing."""


class Context(Struct, frozen=True):
    now: int
    waited: int
    """The time that has passed since `timeouts.start_of_wait`."""
    away_for: Sequence[int | None]
    """For each seat, the time since its last socket closed, or None while one is open."""
    levels: Collection[str]

    def is_connected(self, seat: int) -> bool:
        return self.away_for[seat] is None

    def is_absent(self, seat: int) -> bool:
        return (self.away_for[seat] or 0) >= ABSENT_AFTER
