"""A backup's file, which is the same for both databases: gzipped JSON Lines.

After a header, each line is the name of an SQL table and the values of one row. The last line has
the SHA-256 of all before it, and is written only once every row has been read.
"""

import codecs
import gzip
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from hashlib import sha256
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any, NamedTuple, TypeAlias

import msgspec

from popejoan.store.sql import EVENT_COLUMNS

Row: TypeAlias = tuple[str, tuple[Any, ...]]

FORMAT = 2


class BackedUp(NamedTuple):
    columns: str
    types: Any
    """The types of a row's values in the file."""
    order: str = "1"


TABLES = {
    "erasures": BackedUp("log, topic, state, until, keys", tuple[str, str, str, int, str]),
    "tables": BackedUp(
        "id, kind, status, deadline, ended", tuple[str, str, str, int | None, int | None]
    ),
    "stored_events": BackedUp(EVENT_COLUMNS, tuple[str, int, str, str], order="1, 2"),
    "host_keys": BackedUp("number, private_key", tuple[int, str]),
    "outbox": BackedUp("table_id, n, type", tuple[str, int, str], order="id"),
    "feed": BackedUp("position, numbered_at, table_id, n, type", tuple[int, int, str, int, str]),
    "feed_state": BackedUp("id, epoch, forgotten", tuple[int, str, int]),
    "club_rooms": BackedUp("room, club", tuple[str, str]),
    "jobs": BackedUp("kind, subject, club", tuple[str, str, str]),
    "tracking": BackedUp("application_name, notification_id", tuple[str, int]),
}
"""What is backed up, in the order in which it must be restored."""

CUT_SHORT = "it is cut short: its backup or its copying did not finish"
EMPTY = "it is empty: its backup failed"
_DAMAGED = "it is damaged"
_NOT_OURS = "it was not made by `popejoan backup`"
_OPENING = b'{"popejoan_backup":'
_OTHER_OPENINGS = {
    _OPENING: "it has been unpacked, as some browsers do. Compress it again with gzip",
    b"SQLite format": "it is an SQLite file. To use it, stop the server and copy it into place",
    b"PGDMP": "it was not made by `popejoan backup`, but by pg_dump. Use pg_restore",
    **dict.fromkeys(
        (codecs.BOM_UTF16_LE, codecs.BOM_UTF8 + b"\x1f"),
        "it has been ruined by being saved as text, as PowerShell's > does",
    ),
}
_LONGEST_LINE = 16 * 2**20
_LINES = msgspec.json.Decoder(tuple[str, msgspec.Raw])
_ROWS = {table: msgspec.json.Decoder(each.types) for table, each in TABLES.items()}


class BadBackup(Exception):
    pass


class Header(msgspec.Struct):
    format: int = msgspec.field(name="popejoan_backup")
    made_at: int | None = None


def write(rows: Iterable[Row], stream: IO[bytes], now: int) -> None:
    # `GzipFile` would end the file properly even after a failure, and other tools would accept it.
    compressor, digest = zlib.compressobj(wbits=16 + zlib.MAX_WBITS), sha256()
    lines = chain([Header(FORMAT, now)], map(_as_text, rows))
    while batch := msgspec.json.Encoder().encode_lines(islice(lines, 1000)):
        digest.update(batch)
        stream.write(compressor.compress(batch))
    stream.write(compressor.compress(_last_line(digest.hexdigest())) + compressor.flush())


def is_backup(path: Path) -> bool:
    with suppress(gzip.BadGzipFile, EOFError, zlib.error), gzip.open(path) as file:
        return file.read(len(_OPENING)) == _OPENING
    return False


def read(stream: IO[bytes]) -> tuple[Header, Iterator[Row]]:
    """The stream must be able to seek. Raises `BadBackup`, perhaps only after the last row."""
    stream.seek(0)
    if not (opening := stream.read(len(_OPENING))):
        raise BadBackup(EMPTY)
    if not opening.startswith(b"\x1f\x8b"):
        causes = (cause for start, cause in _OTHER_OPENINGS.items() if opening.startswith(start))
        raise BadBackup(next(causes, _NOT_OURS))
    stream.seek(0)
    lines = iter(partial(gzip.GzipFile(mode="rb", fileobj=stream).readline, _LONGEST_LINE), b"")
    with _naming_faults():
        if not (first := next(lines, b"")).startswith(_OPENING):
            raise BadBackup(_NOT_OURS)
        header = msgspec.json.decode(first, type=Header)
    if header.format > FORMAT:
        raise BadBackup("a later popejoan made it")
    return header, _rows(first, lines, proved=header.format > 1)


def _rows(header: bytes, lines: Iterator[bytes], *, proved: bool) -> Iterator[Row]:
    digest = sha256(header)
    with _naming_faults():
        for line in lines:
            if proved and line.startswith(b"{"):
                if line != _last_line(digest.hexdigest()) or next(lines, None):
                    raise BadBackup(_DAMAGED)
                return
            digest.update(line)
            table, row = _LINES.decode(line)
            values = _ROWS[table].decode(row) if table in _ROWS else tuple(msgspec.json.decode(row))
            if table == "stored_events":
                values = (*values[:-1], values[-1].encode("latin-1"))
            yield table, values
    if proved:
        raise BadBackup(CUT_SHORT)


def _as_text(row: Row) -> Row:
    # Latin-1 maps each byte to a character, so even a damaged event is kept exactly.
    table, values = row
    if table == "stored_events":
        return table, (*values[:-1], values[-1].decode("latin-1"))
    return row


def _last_line(digest: str) -> bytes:
    return msgspec.json.encode({"sha256": digest}) + b"\n"


@contextmanager
def _naming_faults() -> Iterator[None]:
    try:
        yield
    except EOFError:
        raise BadBackup(CUT_SHORT) from None
    except (gzip.BadGzipFile, zlib.error, ValueError, TypeError):
        raise BadBackup(_DAMAGED) from None
