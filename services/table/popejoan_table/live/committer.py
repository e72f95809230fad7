"""The only way to change a table: decide on its durable state, commit, and then announce."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Protocol, TypeAlias

from msgspec import Struct

from popejoan.log.events import Entry, TableEvent
from popejoan.runtime import metrics
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict, Locked, Store
from popejoan_table.domain.advance import advance
from popejoan_table.domain.state import Table

log = logging.getLogger(__name__)

Decision: TypeAlias = Callable[[Table], Sequence[TableEvent]]
"""Returns the events to commit, which may be none, or raises `Refusal`."""


class TableDropped(Unavailable):
    """This copy of the table is no longer in use. Load it from the store again."""

    def __init__(self) -> None:
        super().__init__("table", "it is being reloaded")


class Listener(Protocol):
    def on_commit(self, entries: Sequence[Entry], state: Table) -> None:
        """These entries are durable, and `state` includes them."""

    def on_drop(self) -> None: ...


class _Waiter(Struct):
    """A caller of `commit`."""

    decide: Decision
    then: Callable[[], None] | None
    opening: Sequence[Entry]
    outcome: asyncio.Future[None]

    def succeed(self) -> None:
        if self.then:
            self.then()
        if not self.outcome.cancelled():
            self.outcome.set_result(None)

    def fail(self, error: Exception) -> None:
        if not self.outcome.cancelled():
            self.outcome.set_exception(error)


class _InFlight(Struct):
    entries: list[Entry]
    state: Table
    started: float
    waiter: _Waiter | None


class Committer:
    """Runs one table's decisions in order, each after the events of the last are durable."""

    def __init__(
        self, state: Table, head: int, store: Store, clock: Clock, listener: Listener
    ) -> None:
        self.state = state
        """The fold of the durable entries. It never includes a commit in flight."""
        self.head = head
        """The number of the last durable entry."""
        self._store = store
        self._clock = clock
        self._listener: Listener | None = listener
        self._queue: deque[_Waiter] = deque()
        self._in_flight: _InFlight | None = None

    @property
    def dropped(self) -> bool:
        return self._listener is None

    async def commit(
        self,
        decide: Decision,
        then: Callable[[], None] | None = None,
        opening: Sequence[Entry] = (),
    ) -> None:
        """Run a decision, at once if the table is idle, and return when its events are durable.

        `then` runs after they are announced and before the next decision. `opening` is another
        table's first entries, which are stored with them if there are any. `TableDropped` means
        that the events may or may not have been stored.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._queue.append(_Waiter(decide, then, opening, outcome))
        self._run_queue()
        await outcome

    async def submit(self, decide: Decision) -> int:
        """As `commit`, but it may return before the events are durable, which saves waking the
        caller again. Returns what `head` will be when they are.
        """
        if self._in_flight:
            await self.commit(decide)
            return self.head
        return self._start(decide, None)

    async def when_idle(self, action: Callable[[], None] | None = None) -> None:
        """Wait for the decisions before this one, and run `action` with no commit in flight."""
        await self.commit(lambda _: (), action)

    def drop(self) -> None:
        """Refuse every later decision. Releasing the listener also breaks a reference cycle."""
        listener, self._listener = self._listener, None
        if listener:
            listener.on_drop()

    def _run_queue(self) -> None:
        while self._queue and not self._in_flight:
            waiter = self._queue.popleft()
            try:
                self._start(waiter.decide, waiter)
            except Exception as error:
                waiter.fail(error)

    def _start(self, decide: Decision, waiter: _Waiter | None) -> int:
        if self._listener is None:
            raise TableDropped
        if events := decide(self.state):
            entries, state = advance(self.state, events, self.head, self._clock.now())
            self._in_flight = _InFlight(entries, state, perf_counter(), waiter)
            self._store.append([*entries, *waiter.opening] if waiter else entries, self._finish)
            return entries[-1].n
        if waiter:
            waiter.succeed()
        return self.head

    def _finish(self, failure: Exception | None) -> None:
        commit = self._in_flight
        assert commit
        try:
            if failure or self._listener is None:
                raise failure or TableDropped
            self.state, self.head = commit.state, commit.entries[-1].n
            self._listener.on_commit(commit.entries, commit.state)
            metrics.COMMAND_TIME.observe(perf_counter() - commit.started)
            if commit.waiter:
                commit.waiter.succeed()
        except Exception as error:
            _log_failure(error, commit.entries[0].table)
            # Clients may now differ from the store, so they must all join a freshly loaded copy.
            self.drop()
            if commit.waiter:
                commit.waiter.fail(TableDropped())
        self._in_flight = None
        self._run_queue()


def _log_failure(error: Exception, table: str) -> None:
    if isinstance(error, Conflict | Locked):
        log.warning("A commit failed: %s", error, extra={"table": table})
    elif not isinstance(error, Unavailable):  # The store logs an outage, once for all tables.
        log.error("A table failed in a commit.", exc_info=error, extra={"table": table})
