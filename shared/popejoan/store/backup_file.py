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
from typing import IO, Any, NamedTuple, TypeAlias

import msgspec

from popejoan.store.database import EVENT_COLUMNS

Row: TypeAlias = tuple[str, tuple[Any, ...]]


class BackedUp(NamedTuple):
    columns: str
    types: Any
    """Of a row in the file."""
    order: str = "1"


TABLES = {
    "tables": BackedUp(
        "id, kind, status, deadline, ended", tuple[str, str, str, int | None, int | None]
    ),
    "stored_events": BackedUp(EVENT_COLUMNS, tuple[str, int, str, str], order="1, 2"),
    "host_keys": BackedUp("number, private_key", tuple[int, str]),
    "outbox": BackedUp("table_id, n, type", tuple[str, int, str], order="id"),
    "feed": BackedUp("position, numbered_at, table_id, n, type", tuple[int, int, str, int, str]),
    "feed_state": BackedUp("id, epoch, forgotten", tuple[int, str, int]),
    "club_rooms": BackedUp("room, club", tuple[str, str]),
    "club_backlog": BackedUp("club, room, n, erased_seat", tuple[str, str, int, int | None]),
    "unreviewed": BackedUp("table_id, club, free_at", tuple[str, str, int]),
    "tracking": BackedUp("application_name, notification_id", tuple[str, int]),
}
"""What is backed up, in the order in which it must be restored."""

_ANY_VERSION = b'{"popejoan_backup":'
_HEADER = _ANY_VERSION + b"1}\n"
_LONGEST_LINE = 1024 * 1024
_LINES = msgspec.json.Decoder(tuple[str, msgspec.Raw])
_ROWS = {table: msgspec.json.Decoder(each.types) for table, each in TABLES.items()}
_NOT_OURS = "it was not made by `popejoan backup`"
_DAMAGED = "it is damaged, or cut short"


class BadBackup(Exception):
    pass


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
                table, row = _LINES.decode(line)
                values = _ROWS[table].decode(row)
                if table == "stored_events":
                    values = (*values[:-1], values[-1].encode("latin-1"))
                yield table, values
    except gzip.BadGzipFile as error:
        raise BadBackup(_NOT_OURS if "Not a gzipped" in str(error) else _DAMAGED) from None
    except (EOFError, zlib.error, KeyError, ValueError):
        raise BadBackup(_DAMAGED) from None
