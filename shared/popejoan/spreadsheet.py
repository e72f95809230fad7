"""CSV and XLSX files that a spreadsheet opens as they were meant."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import TypeAlias

Cell: TypeAlias = str | int | float | date | None
Rows: TypeAlias = Sequence[Sequence[Cell]]

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}

CSV_START = codecs.BOM_UTF8
"""Without it, Excel reads UTF-8 as the local code page."""

# What a spreadsheet would take for a formula, a number, a date, a truth value or an error.
_NOT_READ_AS_TEXT = re.compile(
    r"\s*([-=+@#'\uff0b\uff0d\uff1d\uff20]|(true|false)$|[\d\s.,:/%$£€()+-]+(e[-+]?\d+)?$)",
    re.IGNORECASE,
)


def csv_lines(rows: Iterable[Iterable[Cell]]) -> bytes:
    """Text that would not stay text gets an apostrophe before it."""
    lines = io.StringIO()
    # Quoting all text keeps a `;` in it from starting a cell, where that is the local separator.
    csv.writer(lines, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_safe, row) for row in rows)
    return lines.getvalue().encode()


def xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """Each sheet's first row is its headings. Cells carry their types, so no locale matters."""
    from xlsxwriter import Workbook  # Few processes need it, and it is slow to import.

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        dates = {
            date: book.add_format({"num_format": "yyyy-mm-dd"}),
            datetime: book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"}),
        }
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            sheet.set_row(0, None, bold)
            for column, cells in enumerate(zip(*rows, strict=True)):
                sheet.set_column(column, column, max(len(str(cell)) for cell in cells) + 2)
                for row, cell in enumerate(cells):
                    # `write` would take some text for a formula or a link.
                    write = sheet.write_string if isinstance(cell, str) else sheet.write
                    write(row, column, cell, dates.get(type(cell)))
    return file.getvalue()


def _safe(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_READ_AS_TEXT.match(cell) else cell
