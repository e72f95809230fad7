"""The one way to write an event, which a signature covers. Its results may never change."""

from typing import Any

import orjson
import rfc8785

_OPTIONS = orjson.OPT_SORT_KEYS | orjson.OPT_APPEND_NEWLINE
# `in` finds one byte several times faster than a string of them.
_POINT, _MINUS = b".-"


def canonical_line(fields: dict[str, Any]) -> bytes:
    """An event as RFC 8785 writes it, and a line feed.

    >>> canonical_line({"type": "opened", "pace": 1.0})
    b'{"pace":1,"type":"opened"}\\n'
    """
    line = orjson.dumps(fields, option=_OPTIONS)
    # orjson is many times faster, and differs only in numbers with a point or an exponent.
    if _POINT not in line and (_MINUS not in line or b"e-" not in line):
        return line
    try:
        return rfc8785.dumps(fields) + b"\n"
    except rfc8785.IntegerDomainError:
        return line  # No table makes a number so large, so no signature will fit.
