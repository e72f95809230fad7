"""Two small files beside the SQLite file, by which it notices that it has been restored."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteCursor

from popejoan.rules import HandEnded
from popejoan.store import identity
from popejoan.store.database import Statement

log = logging.getLogger(__name__)

# An event that has been deleted is known by its room's `deleted` item, which has a later number.
_HAS_HAD_EVENT = """
    SELECT 1 FROM stored_events WHERE originator_id = :table AND originator_version >= :n
    UNION ALL SELECT 1 FROM outbox WHERE table_id = :table AND type = 'deleted' AND n > :n
    UNION ALL SELECT 1 FROM feed WHERE table_id = :table AND type = 'deleted' AND n > :n
    LIMIT 1"""


class Markers:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._marker = file.with_suffix(".marker")
        """Its ctime is part of the identity. A file that is copied over keeps only its inode."""
        self._last_secret = file.with_suffix(".last")
        """Names the last event to publish a secret. After a crash, the identity is still that of a
        backup taken just before, and only this shows that the backup has been put back."""

    def note(self, committed: Sequence[StoredEvent]) -> None:
        for event in reversed(committed):
            if event.topic == HandEnded.type and b'"secret":null' not in event.state:
                with suppress(OSError), open(self._last_secret, "w", opener=_private) as file:
                    file.write(f"{event.originator_id} {event.originator_version}")
                return

    def check(self, cursor: SQLiteCursor, *, renewing: bool, starting: bool) -> list[Statement]:
        """Lock the database, and return what to run in the same transaction."""
        cursor.execute("UPDATE store_identity SET id = id")
        restored = self.looks_restored(cursor, starting=starting and not renewing)
        if restored:
            log.warning(identity.RESTORED_WARNING)
        if renewing:
            self._last_secret.unlink(missing_ok=True)
            self._marker.touch(mode=0o600)
            with self._marker.open("ab") as marker:
                os.fsync(marker.fileno())
        return identity.adopt(self._identity(), restored=restored)

    def looks_restored(self, cursor: SQLiteCursor, *, starting: bool) -> bool:
        noted = self._last_secret.read_text().split() if self._last_secret.exists() else []
        cursor.execute(identity.STORED)
        stored = [row["identity"] for row in cursor.fetchall()]
        # With no identity it is from an earlier release: an upgrade, unless we have been here.
        is_copy = stored != [self._identity()] if stored else self._marker.exists()
        return is_copy or (starting and len(noted) == 2 and not _has_had_event(cursor, *noted))

    def _identity(self) -> str:
        marked_at = self._marker.stat().st_ctime_ns if self._marker.exists() else None
        return f"{self._file.stat().st_ino}:{marked_at}"


def _has_had_event(cursor: SQLiteCursor, table: str, n: str) -> bool:
    cursor.execute(_HAS_HAD_EVENT, {"table": table, "n": n})
    return bool(cursor.fetchall())


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
