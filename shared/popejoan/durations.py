"""Units of time. Durations are in milliseconds, and times are milliseconds since 1970."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def is_within(period: int, since: int, now: int) -> bool:
    """For a period that any process must be able to judge from a stored time of day.

    A `since` in the future means that the clock has been set back, which ends the period.
    """
    return 0 <= now - since < period
