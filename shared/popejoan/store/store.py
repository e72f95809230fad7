"""The store as the services see it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, cast

from eventsourcing.persistence import EventStore

from popejoan.durations import MINUTE
from popejoan.log.events import E, Entry, Rematched
from popejoan.refusals import NewerTable
from popejoan.rules.events import Kind
from popejoan.runtime.batcher import Batcher
from popejoan.store import packing, restores
from popejoan.store.commits import Append, Commits, Outcome
from popejoan.store.database import Database, Locked
from popejoan.store.health import Health
from popejoan.store.mapper import DAMAGED, TABLE_EVENTS, EntryMapper
from popejoan.store.schema import MILESTONES
from popejoan.store.sql import EVENT_COLUMNS, Execute, Statement, marks, stored_event
from popejoan.store.threads import Threads

T = TypeVar("T")

_IDS_PER_STATEMENT = 500
_FORGET_OLD_UPTIME = """DELETE FROM uptime
    WHERE started < (SELECT started FROM uptime ORDER BY started DESC LIMIT 1 OFFSET 100)"""
_OF_TYPES = f"""SELECT {EVENT_COLUMNS} FROM stored_events
    WHERE originator_id = $1 AND topic IN {{}} ORDER BY originator_version"""
_ENDED_BEFORE = """SELECT ended, id FROM tables WHERE (ended, id) < ($1, $2) AND status = 'finished'
    ORDER BY ended DESC, id DESC LIMIT 500"""
_DELETE_UNLOCKED = "DELETE FROM tables WHERE id IN (SELECT id FROM tables WHERE {} {{skip_locked}})"


class Store:
    """Every method fails with `Unavailable` if the database does."""

    def __init__(
        self, connect: Callable[[], Database], pool: Callable[[int], Executor] = ThreadPoolExecutor
    ) -> None:
        self._threads = Threads(connect, pool)
        self._commits = Commits(self._threads)
        self.in_next_round = self._commits.in_next_round
        self._health = Health(self._threads)
        self._asking_heads = Batcher(self._answer_heads)

    async def close(self) -> None:
        await self._asking_heads.finish()
        await self._commits.finish()
        await self._threads.close()

    async def ping(self) -> None:
        """Raise `Unavailable` unless the database takes writes."""
        await self._health.check()

    async def mark_restored(self, proved_at: str | None = None) -> None:
        """End every unfinished room, since the store has gone back. They go on with new secrets."""
        await self.run(partial(restores.mark, proved_at=proved_at))

    async def mark_if_copy(self) -> None:
        await self.run(restores.mark_if_copy)

    async def is_copy(self) -> bool:
        return await self.run(lambda each: restores.is_copy(each.query, each.identity()))

    async def overwrite_deleted(self) -> bool:
        return await self.run(lambda database: database.overwrite_deleted())

    # This package's other modules use these four, which call `Database` on one of its threads.

    async def run(self, work: Callable[[Database], T]) -> T:
        return await self._threads.run(work)

    async def query(self, sql: str, *values: object) -> Sequence[Any]:
        return await self.run(lambda database: database.query(sql, *values))

    async def write(self, sql: str, *values: object) -> Sequence[Any]:
        return await self.run(lambda database: database.write(sql, *values))

    async def transact(self, work: Callable[[Execute], T]) -> T:
        def run(database: Database) -> T:
            with database.transaction() as execute:
                return work(execute)

        return await self.run(run)

    # The log

    def append(
        self, entries: Sequence[Entry[Any]], then: Outcome, first: Sequence[Statement] = ()
    ) -> None:
        """Add a log's next entries, and the first of any tables that they open, in the next commit.

        All are stored or none. The failure is a `Conflict` unless each follows on from its log.
        """
        self._commits.add(Append(entries[0].table, entries, then, first))

    async def commit(self, entries: Sequence[Entry[Any]], first: Sequence[Statement] = ()) -> None:
        """As `append`, but it waits until they are durable, or raises the failure."""
        outcomes = asyncio.Queue[Exception | None]()
        self.append(entries, outcomes.put_nowait, first)
        if failure := await outcomes.get():
            raise failure

    async def read(self, table: str, after: int = 0, limit: int | None = None) -> list[Entry]:
        """A table's entries after number `after`; empty if there is no such table."""
        return await self.read_as(TABLE_EVENTS, table, after, limit)

    async def read_as(
        self, mapper: EntryMapper[E], log: str, after: int, limit: int | None
    ) -> list[Entry[E]]:
        def read(database: Database) -> list[Entry[E]]:
            entries = EventStore(mapper, database).get(log, gt=after, limit=limit)
            return cast(list[Entry[E]], list(entries))

        return await self.run(read)

    async def milestones(self, table: str, *also: str) -> list[Entry]:
        """The entries of the types that go into the feed, and of these others."""
        return await self.of_types(table, *MILESTONES, *also)

    async def of_types(self, table: str, *types: str) -> list[Entry]:
        sql = _OF_TYPES.format((*types, packing.PACKED))

        def read(database: Database) -> list[Entry]:
            rows = packing.unpacked(map(stored_event, database.query(sql, table)), types)
            return list(map(TABLE_EVENTS.to_domain_event, rows))

        return await self.run(read)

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

    async def hand_ends(self, table: str) -> list[int]:
        """The number of each `hand_ended` of a computer table, whose log is never packed."""
        sql = """SELECT originator_version AS n FROM stored_events
                 WHERE originator_id = $1 AND topic = 'hand_ended' ORDER BY 1"""
        return [row["n"] for row in await self.query(sql, table)]

    def finished(self, start: int, end: int) -> AsyncIterator[str]:
        """The matches that ended at `start` or later and before `end`, in that order."""
        return self._ended(start, end, "status = 'finished'")

    async def rematched_as(self, table: str, opened_at: int) -> str | None:
        """The match of which this table is the rematch. Only that match's log says so."""
        before = (opened_at + MINUTE, "")  # Two servers' clocks may differ.
        while rows := await self.query(_ENDED_BEFORE, *before):
            for row in rows:
                with suppress(NewerTable, *DAMAGED):
                    for entry in await self.of_types(row["id"], Rematched.type):
                        if isinstance(entry.event, Rematched) and entry.event.table == table:
                            return entry.table
            before = (rows[-1]["ended"], rows[-1]["id"])
        return None

    async def count_finished(self, start: int, end: int) -> int:
        sql = """SELECT count(*) AS matches FROM tables
                 WHERE ended >= $1 AND ended < $2 AND status = 'finished'"""
        return int((await self.query(sql, start, end))[0]["matches"])

    async def delete_ended_before(self, cutoff: int) -> None:
        """Delete old tables, except for those that are locked."""
        # They are deleted one at a time, since SQLite blocks other writes meanwhile.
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

        return [(row["started"], row["ended"]) for row in await self.run(record)]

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
        return await self.run(
            lambda database: database.write(sql.format(skip_locked=database.skip_locked), *values)
        )


def _chunks(tables: Collection[str]) -> Iterator[tuple[str, list[str]]]:
    """Table ids in lists short enough for one statement, each with its `$1, $2, …`."""
    ids = sorted(tables)
    for start in range(0, len(ids), _IDS_PER_STATEMENT):
        chunk = ids[start : start + _IDS_PER_STATEMENT]
        yield marks(len(chunk)), chunk
