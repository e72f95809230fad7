"""Time zones as people name them."""

import re
from contextlib import suppress
from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

_OFFSET = re.compile(r"(?:UTC|GMT)?([-+])([01]?\d|2[0-3])(?::?([0-5]\d))?", re.IGNORECASE)
_NAME = re.compile(r"[A-Za-z][-+/\w]{1,40}", re.ASCII)


def zone_named(name: str) -> tzinfo | None:
    """An offset, or a name in the time zone database. An empty name means UTC.

    >>> [str(zone_named(name)) for name in ("", "-5", "+05:30", "Europe/Paris", "../Paris")]
    ['UTC', 'UTC-05:00', 'UTC+05:30', 'Europe/Paris', 'None']
    """
    if name.upper() in ("", "Z", "UTC"):
        return UTC
    if offset := _OFFSET.fullmatch(name):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead)
    with suppress(LookupError, ValueError, OSError):
        return ZoneInfo(name) if _NAME.fullmatch(name) else None
    return None
