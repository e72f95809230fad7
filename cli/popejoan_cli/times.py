"""Times as a host types and reads them. They are in UTC unless they say otherwise."""

import re
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple

import click

from popejoan.durations import SECOND
from popejoan.zones import zone_named

_EPOCH = datetime.fromtimestamp(0, UTC)
_LAST_MOMENT = datetime.max.time().replace(fold=1)
_TYPED = re.compile(
    r"(?P<day>\d{4}-\d\d?-\d\d?|\d{8}(?=[Tt]))(?:[Tt ](?P<time>\d\d:[\d:.,]+))? *(?P<zone>.*)"
)


class Span(NamedTuple):
    """A whole day, or one instant. `end` is the first millisecond after it."""

    start: int
    end: int


def day_or_time(_: click.Context, __: click.Parameter, typed: str | None) -> Span | None:
    if typed is None:
        return None
    found = _TYPED.fullmatch(typed.strip())
    if found and (zone := zone_named(found["zone"])):
        with suppress(ValueError):
            day = datetime.strptime(found["day"], "%Y-%m-%d" if "-" in found["day"] else "%Y%m%d")
            start = datetime.fromisoformat(f"{day.date()}T{found['time'] or '00:00'}")
            # A day ends by its zone's own clocks, which may have changed during it.
            last = start if found["time"] else datetime.combine(day, _LAST_MOMENT)
            return Span(_milliseconds(start, zone), _milliseconds(last, zone) + 1)
    raise click.BadParameter(
        "give a day or a time, as in 2027-01-31 or 2027-01-31T19:30, and then any zone, as in"
        " 2027-01-31+01:00 or '2027-01-31 Europe/Paris'."
    )


def written(at: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(at // SECOND))


def _milliseconds(moment: datetime, zone: tzinfo) -> int:
    return (moment.replace(tzinfo=zone) - _EPOCH) // timedelta(milliseconds=1)
