"""A backup's format, which is the same for both databases: gzipped JSON Lines.

After a header, each line is the name of an SQL table and the values of one row.
"""

import gzip
import io
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, TypeAlias

import msgspec

from popejoan.store.database import EVENT_COLUMNS

Row: TypeAlias = tuple[str, tuple[Any, ...]]

COLUMNS = {"tables": "id, kind, status, deadline, ended", "stored_events": EVENT_COLUMNS}
"""What is backed up, in the order in which it must be restored."""

_ANY_VERSION = b'{"popejoan_backup":'
_HEADER = _ANY_VERSION + b"1}\n"
_LONGEST_LINE = 1024 * 1024
_NOT_OURS = "it was not made by `popejoan backup`"
_DAMAGED = "it is damaged, or cut short"


class BadBackup(Exception):
    pass


class _TableRow(msgspec.Struct, array_like=True, tag="tables"):
    values: tuple[str, str, str, int | None, int | None]


class _EventRow(msgspec.Struct, array_like=True, tag="stored_events"):
    values: tuple[str, int, str, str]


_ROWS: msgspec.json.Decoder[_TableRow | _EventRow] = msgspec.json.Decoder(_TableRow | _EventRow)


def write(rows: Iterable[Row], stream: IO[bytes]) -> None:
    with (
        gzip.GzipFile("", "wb", compresslevel=6, fileobj=stream) as file,
        io.BufferedWriter(file) as lines,
    ):
        lines.write(_HEADER)
        for table, values in rows:
            # Latin-1 maps each byte to a character, so even a damaged event is kept exactly.
            text = [each.decode("latin-1") if isinstance(each, bytes) else each for each in values]
            lines.write(msgspec.json.encode((table, text)) + b"\n")


def is_backup(path: Path) -> bool:
    with suppress(gzip.BadGzipFile, EOFError, zlib.error), gzip.open(path) as file:
        return file.read(len(_ANY_VERSION)) == _ANY_VERSION
    return False


def read(stream: IO[bytes]) -> Iterator[Row]:
    """Raises `BadBackup`, perhaps only at the end, where gzip's checksum is."""
    try:
        with gzip.GzipFile(fileobj=stream) as file:
            if (header := file.readline(_LONGEST_LINE)) != _HEADER:
                newer = header.startswith(_ANY_VERSION)
                raise BadBackup("a later popejoan made it" if newer else _NOT_OURS)
            for line in iter(partial(file.readline, _LONGEST_LINE), b""):
                match _ROWS.decode(line):
                    case _TableRow(values):
                        yield "tables", values
                    case _EventRow((*key, state)):
                        yield "stored_events", (*key, state.encode("latin-1"))
    except gzip.BadGzipFile as error:
        raise BadBackup(_NOT_OURS if "Not a gzipped" in str(error) else _DAMAGED) from None
    except (EOFError, zlib.error, ValueError):
        raise BadBackup(_DAMAGED) from None
