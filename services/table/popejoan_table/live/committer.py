"""The only way to change a table: decide on its durable state, commit, and then announce."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from time import perf_counter
from typing import Protocol, TypeAlias

from msgspec import Struct

from popejoan.log.events import Entry, TableEvent
from popejoan.runtime import metrics
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict, Store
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
    def on_commit(self, entries: Sequence[Entry]) -> None:
        """These entries are durable, and the state includes them."""

    def on_drop(self) -> None: ...


class _Change(Struct):
    decide: Decision
    then: Callable[[], None] | None
    outcome: asyncio.Future[None]

    def finish(self, error: Exception | None = None) -> None:
        if self.outcome.cancelled():
            return
        if error:
            self.outcome.set_exception(error)
        else:
            self.outcome.set_result(None)


class Committer:
    """Runs one table's decisions in order, each after the events of the last are durable."""

    def __init__(
        self, state: Table, head: int, store: Store, clock: Clock, listener: Listener
    ) -> None:
        self.state = state
        """The fold of the durable entries. It never includes a commit in flight."""
        self.head = head
        """The number of the last durable entry."""
        self._id = state.match.opened.table
        self._store = store
        self._clock = clock
        self._listener: Listener | None = listener
        self._queue: deque[_Change] = deque()
        self._in_flight = False

    @property
    def dropped(self) -> bool:
        return self._listener is None

    async def commit(self, decide: Decision, then: Callable[[], None] | None = None) -> None:
        """Run a decision, at once if the table is idle, and return when its events are durable.

        `then` runs after they are announced and before the next decision. `TableDropped` means
        that the events may or may not have been stored.
        """
        outcome = asyncio.get_running_loop().create_future()
        self._queue.append(_Change(decide, then, outcome))
        self._run_queue()
        await outcome

    async def when_idle(self, action: Callable[[], None]) -> None:
        """Run `action` in its place in the queue, with no commit in flight."""
        await self.commit(lambda _: (), action)

    def drop(self) -> None:
        """Refuse every later decision. Releasing the listener also breaks a reference cycle."""
        listener, self._listener = self._listener, None
        if listener:
            listener.on_drop()

    def _run_queue(self) -> None:
        while self._queue and not self._in_flight:
            change = self._queue.popleft()
            try:
                if self._listener is None:
                    raise TableDropped
                if events := change.decide(self.state):
                    self._append(change, events)
                    return
                if change.then:
                    change.then()
                change.finish()
            except Exception as error:
                change.finish(error)

    def _append(self, change: _Change, events: Sequence[TableEvent]) -> None:
        entries, state = advance(self.state, events, self.head, self._clock.now())
        self._in_flight = True
        self._store.append(entries, partial(self._appended, change, entries, state, perf_counter()))

    def _appended(
        self,
        change: _Change,
        entries: list[Entry],
        state: Table,
        started: float,
        failure: Exception | None,
    ) -> None:
        try:
            if failure or self._listener is None:
                raise failure or TableDropped
            self.state, self.head = state, entries[-1].n
            self._listener.on_commit(entries)
            if change.then:
                change.then()
        except Exception as error:
            # Clients may now differ from the store, so they must all join a freshly loaded copy.
            if isinstance(error, Conflict | Unavailable):
                log.warning("A commit failed: %s", error, extra={"table": self._id})
            else:
                log.exception("A table failed in a commit.", extra={"table": self._id})
            self.drop()
            change.finish(TableDropped())
        else:
            metrics.COMMAND_TIME.observe(perf_counter() - started)
            change.finish()
        self._in_flight = False
        self._run_queue()
