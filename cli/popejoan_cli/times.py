"""Times as a host types and reads them. They are in UTC unless they say otherwise."""

import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

import click

from popejoan.durations import DAY, SECOND

_EPOCH = datetime.fromtimestamp(0, UTC)


class Span(NamedTuple):
    """A whole day, or one instant. `end` is the first millisecond after it."""

    start: int
    end: int


def day_or_time(_: click.Context, __: click.Parameter, typed: str | None) -> Span | None:
    if typed is None:
        return None
    text = typed.strip().upper().removesuffix("UTC").rstrip()
    with suppress(ValueError):
        start = _milliseconds(datetime.strptime(text, "%Y-%m-%d"))
        return Span(start, start + DAY)
    with suppress(ValueError):
        if ":" in text:  # Otherwise 20270131 would be that day's first instant.
            start = _milliseconds(datetime.fromisoformat(text))
            return Span(start, start + 1)
    raise click.BadParameter(
        "give a day or a time, as in 2027-01-31, 2027-01-31T19:30 or 2027-01-31T19:30+01:00."
    )


def written(at: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(at // SECOND))


def _milliseconds(moment: datetime) -> int:
    return (moment.replace(tzinfo=moment.tzinfo or UTC) - _EPOCH) // timedelta(milliseconds=1)
