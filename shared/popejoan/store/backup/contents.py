"""What a backup or a store holds, so that a host can see what a restore will change."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import msgspec

from popejoan.store.backup.file import Row
from popejoan.store.erasures import DELETED
from popejoan.store.mapper import DAMAGED


class Head(NamedTuple):
    """The number and time of a log's last event."""

    n: int
    at: int


class Contents:
    def __init__(self) -> None:
        self.kinds: dict[str, str] = {}
        """Each log's kind: `room`, `computer` or `club`."""
        self.deleted: dict[str, int] = {}
        """When the host deleted each of the logs that are to stay deleted."""
        self._ended: dict[str, int] = {}
        self._last_rows: dict[str, tuple[Any, ...]] = {}

    def noting(self, rows: Iterable[Row]) -> Iterator[Row]:
        """Note each row and pass it on. It is enough to give only the last event of each log."""
        for row in rows:
            table, values = row
            if table == "stored_events":
                self._last_rows[values[0]] = values
            elif table == "tables":
                log, self.kinds[values[0]], *_, ended = values
                self._ended[log] = ended or 0
            elif table == "erasures" and values[1] == DELETED:
                self.deleted[values[0]] = values[3]
            yield row

    def head(self, log: str) -> Head:
        _, n, _, state = self._last_rows.get(log, (log, 0, "", b""))
        with suppress(*DAMAGED):
            return Head(n, int(msgspec.json.decode(state)["at"]))
        return Head(n, self._ended.get(log, 0))  # A packed row has no time that can be read.
