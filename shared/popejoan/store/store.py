"""The store as the services see it: asynchronous, with group commit."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from eventsourcing.domain import EventSourcingError
from eventsourcing.persistence import IntegrityError
from msgspec import Struct

from popejoan import metrics
from popejoan.batcher import Batcher
from popejoan.errors import Unavailable
from popejoan.events import Entry, Expired
from popejoan.rules import MatchEnded
from popejoan.rules.events import Kind
from popejoan.store.database import Database, Statement
from popejoan.store.mapper import EntryMapper

log = logging.getLogger(__name__)

T = TypeVar("T")
Outcome: TypeAlias = Callable[[Exception | None], None]
"""Is given None once entries are durable, or else the failure."""

PATIENCE_SECONDS = 8
_IDS_PER_STATEMENT = 500
_ENDINGS: dict[type, str] = {
    MatchEnded: "UPDATE tables SET status = 'finished', ended = ?, deadline = NULL WHERE id = ?",
    Expired: "UPDATE tables SET status = 'expired', ended = ? WHERE id = ?",
}


class Conflict(Exception):
    """Nothing was written."""

    def __str__(self) -> str:
        return "another process has written to the table, or its log has been deleted or cut short"


class _Append(Struct, frozen=True, gc=False):
    table: str
    entries: Sequence[Entry]
    statements: Sequence[Statement]
    then: Outcome


class Store:
    """Every method raises `Unavailable` if the database fails."""

    def __init__(
        self,
        connect: Callable[[], Database],
        threads: Callable[[int], Executor] = ThreadPoolExecutor,
    ) -> None:
        """Connects when first used, until that works: it may start before its server."""
        self._connect = connect
        self._connected: Database | None = None
        self._connecting = threading.Lock()
        self._mapper = EntryMapper()
        self._appends = Batcher(self._commit, _rest_after)
        # Commits have a thread to themselves, so that a crowd of readers cannot hold up play.
        self._writer, self._others = threads(1), threads(3)

    @property
    def _database(self) -> Database:
        with self._connecting:
            self._connected = self._connected or self._connect()
            return self._connected

    async def close(self) -> None:
        await self._appends.finish()
        for threads in (self._others, self._writer):
            await asyncio.to_thread(threads.shutdown, cancel_futures=True)
        if self._connected:
            self._connected.close()

    async def ping(self) -> None:
        await self._query("SELECT 1")

    # The log

    async def open(self, entries: Sequence[Entry], kind: Kind, deadline: int) -> None:
        """Start a new table's log with `entries`."""
        sql = "INSERT INTO tables (id, kind, deadline) VALUES (?, ?, ?)"
        await self.append(entries, (sql, (entries[0].table, kind, deadline)))

    async def append(self, entries: Sequence[Entry], *statements: Statement) -> None:
        """As `submit`, but returns once the entries are durable, or raises the failure."""
        outcomes: asyncio.Queue[Exception | None] = asyncio.Queue()
        self.submit(entries, outcomes.put_nowait, statements)
        if failure := await outcomes.get():
            raise failure

    def submit(
        self, entries: Sequence[Entry], then: Outcome, statements: Sequence[Statement] = ()
    ) -> None:
        """Add the next entries of one table, all or none, in the next commit.

        The failure is a `Conflict` unless they follow on from the last that is stored.
        """
        self._appends.add(_Append(entries[0].table, entries, statements, then))

    async def read(self, table: str) -> list[Entry]:
        """A table's whole log; empty if there is no such table."""
        to_entry = self._mapper.to_domain_event
        return await self._run(lambda: list(map(to_entry, self._database.select_events(table))))

    async def heads(self, tables: Collection[str]) -> dict[str, int]:
        """The number of each table's last entry. Tables that do not exist are left out."""
        sql = """SELECT id, (SELECT max(originator_version) FROM stored_events
                             WHERE originator_id = id) AS head
                 FROM tables WHERE id IN ({})"""
        return {
            row["id"]: row["head"]
            for marks, ids in _chunks(tables)
            for row in await self._query(sql.format(marks), *ids)
        }

    async def finished(self, start: int, end: int) -> AsyncIterator[str]:
        """The matches that ended at `start` or later and before `end`, in that order."""
        sql = """SELECT ended, id FROM tables
                 WHERE (ended, id) > (?, ?) AND ended < ? AND status = 'finished'
                 ORDER BY ended, id LIMIT ?"""
        after = (start, "")
        while rows := await self._query(sql, *after, end, _IDS_PER_STATEMENT):
            for row in rows:
                yield row["id"]
            after = (rows[-1]["ended"], rows[-1]["id"])

    async def delete(self, table: str) -> bool:
        """Delete a table and its events. False if there was none."""
        return bool(await self._write("DELETE FROM tables WHERE id = ? RETURNING id", table))

    async def delete_ended_before(self, cutoff: int) -> None:
        # A few at a time, since SQLite lets no card be played meanwhile.
        sql = """DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE ended < ? LIMIT 20)
                 RETURNING id"""
        while await self._write(sql, cutoff):
            pass

    # Deadlines: when the sweeper should next look at a table

    async def set_deadline(self, tables: Collection[str], deadline: int | None) -> None:
        for marks, ids in _chunks(tables):
            await self._write(
                f"UPDATE tables SET deadline = ? WHERE id IN ({marks})", deadline, *ids
            )

    async def overdue(self, now: int, limit: int) -> list[tuple[str, Kind]]:
        sql = "SELECT id, kind FROM tables WHERE deadline <= ? ORDER BY deadline LIMIT ?"
        rows = await self._query(sql, now, limit)
        return [(row["id"], row["kind"]) for row in rows]

    async def delete_if_overdue(self, table: str, now: int) -> None:
        """Delete a table and its events, unless its deadline has been put back meanwhile."""
        await self._write("DELETE FROM tables WHERE id = ? AND deadline <= ?", table, now)

    # Group commit

    async def _commit(self, batch: list[_Append]) -> None:
        # In one order everywhere, so that two processes' batches cannot deadlock.
        batch.sort(key=attrgetter("table"))
        failure = None
        try:
            with metrics.COMMIT_TIME.time():
                await self._run(lambda: self._insert(batch), self._writer)
            metrics.COMMIT_SIZE.observe(len(batch))
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, Unavailable):
                # One table's fault has rolled back all. Halve the batch until it stands alone.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            failure = error
            metrics.COMMIT_FAILURES.labels(type(error).__name__.lower()).inc(len(batch))
        for append in batch:
            try:
                append.then(failure)
            except Exception:  # One table's fault must not leave the others untold.
                log.exception("A table failed after its commit.", extra={"table": append.table})

    def _insert(self, batch: list[_Append]) -> None:
        entries = [entry for append in batch for entry in append.entries]
        statements = [statement for append in batch for statement in append.statements]
        statements += [
            (ending, (entry.at, entry.table))
            for entry in entries
            if (ending := _ENDINGS.get(type(entry.event)))
        ]
        self._database.append(statements, list(map(self._mapper.to_stored_event, entries)))

    async def _query(self, sql: str, *values: object) -> Sequence[Any]:
        return await self._run(lambda: self._database.query(sql, *values))

    async def _write(self, sql: str, *values: object) -> Sequence[Any]:
        return await self._run(lambda: self._database.write(sql, *values))

    async def _run(self, work: Callable[[], T], threads: Executor | None = None) -> T:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.wrap_future((threads or self._others).submit(work))
        except IntegrityError:
            raise Conflict from None
        except EventSourcingError as error:
            raise Unavailable("database", error) from None
        except TimeoutError:
            raise Unavailable("database", f"no answer in {PATIENCE_SECONDS} s") from None


def _rest_after(tables: int) -> float:
    """A commit costs as much as ten cards, so a busy server does better with fewer, larger ones."""
    return 0 if tables < 8 else min(0.010, tables * 0.0002)


def _chunks(tables: Collection[str]) -> Iterator[tuple[str, list[str]]]:
    """Table ids in lists short enough for one statement, each with its `?, ?, …`."""
    ids = sorted(tables)
    for start in range(0, len(ids), _IDS_PER_STATEMENT):
        chunk = ids[start : start + _IDS_PER_STATEMENT]
        yield ", ".join("?" * len(chunk)), chunk
