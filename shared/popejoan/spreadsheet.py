"""CSV that a spreadsheet opens as it was meant."""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from typing import TypeAlias

Cell: TypeAlias = str | int | float | None

CSV_START = codecs.BOM_UTF8
"""Without it, Excel reads UTF-8 as the local code page."""

# What a spreadsheet would take for a formula, a number, a date, a truth value or an error.
_NOT_READ_AS_TEXT = re.compile(
    r"\s*([-=+@#'\uff0b\uff0d\uff1d\uff20]|(true|false)$|[\d\s.,:/%$£€()+-]+(e[-+]?\d+)?$)",
    re.IGNORECASE,
)


class Verbatim(str):
    """Our own text, such as a time, which a spreadsheet should interpret."""


def csv_lines(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Text that would not stay text gets an apostrophe before it."""
    lines = io.StringIO()
    # Quoting all text keeps a `;` in it from starting a cell, where that is the local separator.
    csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_safe, row) for row in rows)
    return lines.getvalue().encode()


def _safe(cell: Cell) -> Cell:
    return f"'{cell}" if type(cell) is str and _NOT_READ_AS_TEXT.match(cell) else cell
