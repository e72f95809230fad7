"""The process's rounds: all tables decide, one transaction stores their entries, and each is told.

A round does each of those steps for every table before the next step, which keeps the caches warm.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from time import perf_counter
from typing import Any, TypeAlias

from eventsourcing.persistence import EventStore
from msgspec import Struct

from popejoan.log.events import Entry, Expired, TableOpened
from popejoan.log.lifetimes import COMPUTER_TABLE_LIFETIME, ROOM_LIFETIME
from popejoan.rules import MatchEnded
from popejoan.runtime import metrics
from popejoan.runtime.background import Background
from popejoan.runtime.errors import Unavailable
from popejoan.store.database import Database, Locked
from popejoan.store.mapper import TABLE_EVENTS
from popejoan.store.packing import PACK_AFTER
from popejoan.store.sql import Statement, inserting
from popejoan.store.threads import Threads

log = logging.getLogger(__name__)

Outcome: TypeAlias = Callable[[Exception | None], None]
"""Is given None once entries are durable, or else the failure."""

_ENDINGS: dict[type, str] = {
    MatchEnded: f"""UPDATE tables SET status = 'finished', ended = $1,
                    deadline = CAST($1 AS bigint) + {PACK_AFTER} WHERE id = $2""",
    Expired: "UPDATE tables SET status = 'expired', ended = $1 WHERE id = $2",
}
_BOUNDS = frozenset({TableOpened, *_ENDINGS})
_LIFETIMES = {"room": ROOM_LIFETIME, "computer": COMPUTER_TABLE_LIFETIME}
# The pause before each attempt to commit a table that was found locked.
_RETRY_SECONDS = (0.02, 0.05, 0.1, 0.2, 0.4)
_LONGEST_PAUSE = 0.010


class Append(Struct, frozen=True, gc=False):
    table: str
    entries: Sequence[Entry[Any]]
    """The next of that table's, and then the first of any tables that they open."""
    then: Outcome
    first: Sequence[Statement] = ()
    """To be run before the entries are added, in the same transaction."""


class Commits:
    def __init__(self, threads: Threads) -> None:
        self._threads = threads
        self._deciding: list[Callable[[], None]] = []
        self._appends: list[Append] = []
        self._locked: set[str] = set()
        """Tables whose last commit failed on a lock. They are kept out of the others' batches."""
        self._pause = Pause()
        self._background = Background()
        self._running = False

    def in_next_round(self, decide: Callable[[], None]) -> None:
        """Call `decide` as the next round begins, so that what it appends is in that round."""
        self._deciding.append(decide)
        if not self._running:
            self._start()

    def add(self, append: Append) -> None:
        if append.table in self._locked:
            self._background.start(self._commit_alone(append))
        else:
            self._appends.append(append)
            if not self._running:
                self._start()

    async def finish(self) -> None:
        await self._background.finish()

    def _start(self) -> None:
        self._running = True
        self._background.start(self._run_rounds())

    async def _run_rounds(self) -> None:
        while self._deciding or self._appends:
            deciding, self._deciding = self._deciding, []
            for decide in deciding:
                try:
                    decide()
                except Exception:  # One table's fault must not hold up the others.
                    log.exception("A table failed before its commit.")
            batch, self._appends = self._appends, []
            if batch:
                await self._commit(batch)
                await asyncio.sleep(self._pause.after(batch))
        self._running = False

    async def _commit(self, batch: list[Append]) -> None:
        # Every process writes tables in this order, so that two batches cannot deadlock.
        batch.sort(key=attrgetter("table"))
        failure = await self._attempt(batch)
        affects_all = isinstance(failure, Unavailable) and not isinstance(failure, Locked)
        if failure and not affects_all and len(batch) > 1:
            # One table's fault has rolled back all. Halve the batch to find that table.
            await self._commit(batch[: len(batch) // 2])
            await self._commit(batch[len(batch) // 2 :])
        elif isinstance(failure, Locked):
            self._background.start(self._commit_alone(batch[0]))
        else:
            self._report(batch, failure)

    async def _commit_alone(self, append: Append) -> None:
        """Wait for a lock here, between attempts, so that the commit thread stays free."""
        self._locked.discard(append.table)
        for seconds in _RETRY_SECONDS:
            await asyncio.sleep(seconds)
            if not isinstance(failure := await self._attempt([append]), Locked):
                break
        # A table that could not be opened will never commit again, so it is not remembered.
        if isinstance(failure, Locked) and append.entries[0].n > 1:
            self._locked.add(append.table)
        self._report([append], failure)

    async def _attempt(self, batch: list[Append]) -> Exception | None:
        try:
            await self._threads.run(partial(_write, batch), is_commit=True)
        except Exception as error:
            return error
        metrics.COMMIT_SIZE.observe(len(batch))
        return None

    def _report(self, batch: list[Append], failure: Exception | None) -> None:
        if failure:
            metrics.COMMIT_FAILURES.labels(type(failure).__name__.lower()).inc(len(batch))
        for append in batch:
            try:
                append.then(failure)
            except Exception:  # One table's fault must not skip the others' callbacks.
                log.exception("A table failed after its commit.", extra={"table": append.table})


def _write(batch: list[Append], database: Database) -> None:
    entries = [entry for append in batch for entry in append.entries]
    bounds = [entry for entry in entries if type(entry.event) in _BOUNDS]
    first = [statement for append in batch for statement in append.first]
    began = perf_counter()  # It is timed on this thread, so that a busy loop does not add to it.
    try:
        EventStore(TABLE_EVENTS, database).put(entries, first=first + _rows_of_tables(bounds))
    finally:
        metrics.COMMIT_TIME.observe(perf_counter() - began)
    for entry in bounds:
        if type(entry.event) is MatchEnded:
            metrics.MATCHES_FINISHED.inc()
        elif type(entry.event) is TableOpened and entry.event.kind == "room":
            metrics.ROOMS_OPENED.inc()


def _rows_of_tables(bounds: list[Entry[Any]]) -> list[Statement]:
    """Each table has a row beside its log, which is made as it opens and changed as it ends."""
    opened = [
        (each.table, each.at, each.event) for each in bounds if type(each.event) is TableOpened
    ]
    rows = [(table, each.kind, at + _LIFETIMES[each.kind]) for table, at, each in opened]
    of_clubs = [(table, each.club) for table, _, each in opened if each.club]
    ended = (each for each in bounds if type(each.event) in _ENDINGS)
    return [
        *inserting("INSERT INTO tables (id, kind, deadline) {}", rows),
        *inserting("INSERT INTO club_rooms (room, club) {}", of_clubs),
        *((_ENDINGS[type(each.event)], (each.at, each.table)) for each in ended),
    ]


class Pause:
    """A commit takes the CPU time of ten cards, so a busy server should make fewer, larger ones."""

    def __init__(self) -> None:
        self._recent = deque[set[str]](maxlen=2)

    def after(self, batch: list[Append]) -> float:
        tables = {append.table for append in batch}
        returning = sum(len(tables & earlier) for earlier in self._recent)
        self._recent.append(tables)
        if 4 * returning > len(tables):  # Tables this quick are programs, which a pause slows down.
            return min(_LONGEST_PAUSE, len(tables) * 0.0002) if len(tables) >= 8 else 0
        # The others are people, who take far longer over a card than any pause lasts.
        return min(_LONGEST_PAUSE, len(tables) * 0.001) if len(tables) >= 3 else 0
