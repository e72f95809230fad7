"""Units of time. Durations are in milliseconds, and times are milliseconds since 1970."""

SECOND = 1000
MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
DAY = 24 * HOUR


def end_of_wait(since: int, wait: int, now: int) -> int:
    """When a wait is over. If the clock has been set back to before its start, that is now."""
    return since + wait if since <= now else now
