"""The store as the services see it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, TypeVar

from eventsourcing.persistence import IntegrityError, Tracking

from popejoan.log.events import Entry
from popejoan.rules.events import Kind
from popejoan.runtime.batcher import Batcher
from popejoan.store import packing
from popejoan.store.commits import Append, Commits, Conflict, Outcome
from popejoan.store.database import (
    EVENT_COLUMNS,
    Database,
    Execute,
    Locked,
    before_opening,
    marks,
    stored_event,
)
from popejoan.store.health import Health
from popejoan.store.mapper import EntryMapper
from popejoan.store.restores import Restores
from popejoan.store.schema import MILESTONES
from popejoan.store.threads import Threads

T = TypeVar("T")

_IDS_PER_STATEMENT = 500
_FORGET_OLD_UPTIME = """DELETE FROM uptime
    WHERE started < (SELECT started FROM uptime ORDER BY started DESC LIMIT 1 OFFSET 100)"""
_OF_TYPES = f"""SELECT {EVENT_COLUMNS} FROM stored_events
    WHERE originator_id = $1 AND topic IN {{}} ORDER BY originator_version"""
_DELETE_UNLOCKED = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE {} {{skip_locked}})"


class Store:
    """Every method fails with `Unavailable` if the database does."""

    def __init__(
        self, connect: Callable[[], Database], pool: Callable[[int], Executor] = ThreadPoolExecutor
    ) -> None:
        self._threads = Threads(connect, pool)
        self._mapper = EntryMapper()
        self._commits = Commits(self._threads, self._mapper)
        self._health = Health(self._threads)
        self.restores = Restores(self._threads)
        self._asking_heads = Batcher(self._answer_heads)

    async def close(self) -> None:
        await self._asking_heads.finish()
        await self._commits.finish()
        await self._threads.close()

    async def ping(self) -> None:
        """Raise `Unavailable` unless the database takes writes."""
        await self._health.check()

    async def check_identity(self) -> None:
        """Mark the unfinished rooms, if the database has been restored under a running server."""
        await self._threads.run(lambda database: database.check_identity())

    # For the modules that keep their own SQL. `Database` describes these.

    async def query(self, sql: str, *values: object) -> Sequence[Any]:
        return await self._threads.run(lambda database: database.query(sql, *values))

    async def write(self, sql: str, *values: object) -> Sequence[Any]:
        return await self._threads.run(lambda database: database.write(sql, *values))

    async def transact(self, work: Callable[[Execute], T], *tracked: Tracking) -> T:
        """Run `work` on a database thread. Raises `Conflict` if it breaks a rule of the schema."""

        def run(database: Database) -> T:
            try:
                with database.transaction(*tracked) as execute:
                    return work(execute)
            except IntegrityError:
                raise Conflict from None

        return await self._threads.run(run)

    async def tracked(self, follower: str) -> int:
        """The last position that `transact` has recorded for a follower of the feed."""
        return await self._threads.run(lambda database: database.max_tracking_id(follower)) or 0

    async def overwrite_deleted(self) -> None:
        await self._threads.run(lambda database: database.overwrite_deleted())

    # The log

    async def open(self, entries: Sequence[Entry], kind: Kind, deadline: int) -> None:
        """Start a new table's log with `entries`."""
        table, outcomes = entries[0].table, asyncio.Queue[Exception | None]()
        first = before_opening(entries[0], kind, deadline)
        self._commits.add(Append(table, entries, outcomes.put_nowait, first))
        if failure := await outcomes.get():
            raise failure

    def append(self, entries: Sequence[Entry], then: Outcome) -> None:
        """Add the next entries of one table, all or none, in the next commit.

        The failure is a `Conflict` unless they follow on from the last that is stored.
        """
        self._commits.add(Append(entries[0].table, entries, then))

    async def read(self, table: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        """A table's entries after number `after`; empty if there is no such table."""

        def read(database: Database) -> list[Entry]:
            rows = packing.unpacked(database.select_events(table, gt=after, limit=limit))
            wanted = islice((row for row in rows if row.originator_version > after), limit)
            return list(map(self._mapper.to_domain_event, wanted))

        return await self._threads.run(read)

    async def milestones(self, table: str, *also: str) -> list[Entry]:
        """The entries of the types that go into the feed, and of these others."""
        types = (*MILESTONES, *also)
        sql = _OF_TYPES.format((*types, packing.PACKED))

        def read(database: Database) -> list[Entry]:
            rows = packing.unpacked(map(stored_event, database.query(sql, table)), types)
            return list(map(self._mapper.to_domain_event, rows))

        return await self._threads.run(read)

    async def pack(self, table: str) -> None:
        """Store a log that is unlikely to grow in less space. It reads as before."""
        after: int | None = 0
        while after is not None:
            after = await self.transact(partial(packing.pack_next, table=table, after=after))

    async def head(self, table: str) -> int:
        """As `heads`, with 0 for no such table. Concurrent calls share one query."""
        answer: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._asking_heads.add((table, answer))
        return await asyncio.shield(answer)

    async def heads(self, tables: Collection[str]) -> dict[str, int]:
        """The number of each table's last entry. Tables that do not exist are left out.

        It is 0 for a room that has just been restored, since no copy in memory can be right.
        """
        sql = """SELECT id, (
                     SELECT CASE topic WHEN 'restored' THEN 0 ELSE originator_version END AS n
                     FROM stored_events WHERE originator_id = id
                     ORDER BY originator_version DESC LIMIT 1
                 ) AS head
                 FROM tables WHERE id IN ({})"""
        return {
            row["id"]: row["head"]
            for listed, ids in _chunks(tables)
            for row in await self.query(sql.format(listed), *ids)
        }

    def finished(self, start: int, end: int) -> AsyncIterator[str]:
        """The matches that ended at `start` or later and before `end`, in that order."""
        return self._ended(start, end, "status = 'finished'")

    async def count_finished(self, start: int, end: int) -> int:
        sql = """SELECT count(*) AS matches FROM tables
                 WHERE ended >= $1 AND ended < $2 AND status = 'finished'"""
        return int((await self.query(sql, start, end))[0]["matches"])

    async def delete(self, table: str) -> bool:
        """Delete a table and its events. False if there was none."""
        return bool(await self.write("DELETE FROM tables WHERE id = $1 RETURNING id", table))

    async def delete_ended_before(self, cutoff: int) -> None:
        """Delete old tables, except for those that are locked."""
        # One at a time, since SQLite blocks other writes meanwhile.
        async for table in self._ended(0, cutoff, "true"):
            with suppress(Locked):
                await self._write_unlocked(_DELETE_UNLOCKED.format("id = $1"), table)

    # Deadlines: when the sweeper should next look at a table. Each of these skips a table whose
    # row is locked, which a later sweep finds again.

    async def set_deadline(self, tables: Collection[str], deadline: int | None) -> None:
        for listed, ids in _chunks(tables):
            sql = f"""UPDATE tables SET deadline = ${len(ids) + 1}
                      WHERE id IN (SELECT id FROM tables WHERE id IN ({listed}) {{skip_locked}})"""
            await self._write_unlocked(sql, *ids, deadline)

    async def overdue(self, now: int, limit: int) -> list[tuple[str, Kind, str]]:
        """Each table's id, kind and status."""
        sql = """SELECT id, kind, status FROM tables WHERE deadline <= $1
                 ORDER BY deadline LIMIT $2 {skip_locked}"""
        rows = await self._write_unlocked(sql, now, limit)
        return [(row["id"], row["kind"], row["status"]) for row in rows]

    async def delete_if_overdue(self, table: str, now: int) -> None:
        """Delete a table and its events, unless its deadline has been put back meanwhile.

        Raises `Locked` if its events are locked.
        """
        sql = _DELETE_UNLOCKED.format("id = $1 AND deadline <= $2")
        await self._write_unlocked(sql, table, now)

    # Uptime: the spans of time in which some table service was running

    async def record_uptime(self, started: int, now: int, slack: int) -> list[tuple[int, int]]:
        """Add a span, joined to the last if it is within `slack`. Returns all, oldest first."""

        def record(database: Database) -> Sequence[Any]:
            # A span can be in the future only if the clock has been set back since.
            database.write("DELETE FROM uptime WHERE started > $1", now)
            join = "UPDATE uptime SET ended = $1 WHERE ended >= $2 RETURNING ended"
            if not database.write(join, now, started - slack):
                database.write("INSERT INTO uptime VALUES ($1, $2)", started, now)
                database.write(_FORGET_OLD_UPTIME)
            return database.query("SELECT started, ended FROM uptime ORDER BY started")

        return [(row["started"], row["ended"]) for row in await self._threads.run(record)]

    async def _ended(self, start: int, end: int, condition: str) -> AsyncIterator[str]:
        sql = f"""SELECT ended, id FROM tables
                  WHERE (ended, id) > ($1, $2) AND ended < $3 AND {condition}
                  ORDER BY ended, id LIMIT $4"""
        after = (start, "")
        while rows := await self.query(sql, *after, end, _IDS_PER_STATEMENT):
            for row in rows:
                yield row["id"]
            after = (rows[-1]["ended"], rows[-1]["id"])

    async def _answer_heads(self, asked: list[tuple[str, asyncio.Future[int]]]) -> None:
        try:
            heads = await self.heads({table for table, _ in asked})
        except Exception as error:
            for _, answer in asked:
                answer.set_exception(error)
        else:
            for table, answer in asked:
                answer.set_result(heads.get(table, 0))

    async def _write_unlocked(self, sql: str, *values: object) -> Sequence[Any]:
        """As `write`, with the database's own clause in place of `{skip_locked}`."""
        return await self._threads.run(
            lambda database: database.write(sql.format(skip_locked=database.skip_locked), *values)
        )


def _chunks(tables: Collection[str]) -> Iterator[tuple[str, list[str]]]:
    """Table ids in lists short enough for one statement, each with its `$1, $2, …`."""
    ids = sorted(tables)
    for start in range(0, len(ids), _IDS_PER_STATEMENT):
        chunk = ids[start : start + _IDS_PER_STATEMENT]
        yield marks(len(chunk)), chunk
