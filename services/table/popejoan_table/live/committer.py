"""The only way to change a table: decide on its durable state, commit, and then announce."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Protocol, TypeAlias

from popejoan.log.events import Entry, TableEvent
from popejoan.runtime import metrics
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict, Locked, Store
from popejoan.store.commits import Outcome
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
        self._queue: list[tuple[Decision, Outcome, Sequence[Entry], float]] = []
        """The first is waiting for the next round, or is being committed."""
        self._in_flight: tuple[list[Entry], Table] = ([], state)

    @property
    def dropped(self) -> bool:
        return self._listener is None

    def submit(self, decide: Decision, then: Outcome, opening: Sequence[Entry] = ()) -> None:
        """Run a decision in a coming round.

        `then` runs once its events are announced, before the next decision. It is given None, or
        what the decision raised, or `TableDropped` if the events may or may not have been stored.
        `opening` is another table's first entries, which are stored with any events.
        """
        if not self._queue:
            self._store.in_next_round(self._decide)
        self._queue.append((decide, then, opening, perf_counter()))

    async def commit(
        self,
        decide: Decision,
        then: Callable[[], None] = lambda: None,
        opening: Sequence[Entry] = (),
    ) -> None:
        """As `submit`, but it waits for the outcome, and `then` runs only on success."""
        outcome = asyncio.get_running_loop().create_future()

        def finish(failure: Exception | None) -> None:
            try:
                if not failure:
                    then()
            except Exception as error:
                failure = error
            if not outcome.cancelled():
                outcome.set_result(failure)

        self.submit(decide, finish, opening)
        if failure := await outcome:
            raise failure

    async def when_idle(self, action: Callable[[], None] = lambda: None) -> None:
        """Wait for the decisions before this one, and run `action` with no commit in flight."""
        await self.commit(lambda _: (), action)

    def drop(self) -> None:
        """Refuse every later decision. Releasing the listener also breaks a reference cycle."""
        listener, self._listener = self._listener, None
        if listener:
            listener.on_drop()

    def _decide(self) -> None:
        """Take decisions until one has events to commit."""
        while self._queue:
            decide, then, opening, _ = self._queue[0]
            failure = None
            try:
                if self._listener is None:
                    raise TableDropped
                if events := decide(self.state):
                    self._in_flight = advance(self.state, events, self.head, self._clock.now())
                    self._store.append([*self._in_flight[0], *opening], self._finish)
                    return
            except Exception as error:
                failure = error
            then(failure)
            del self._queue[0]

    def _finish(self, failure: Exception | None) -> None:
        (entries, state), (_, then, _, submitted_at) = self._in_flight, self._queue[0]
        try:
            if failure or self._listener is None:
                raise failure or TableDropped
            self.state, self.head = state, entries[-1].n
            self._listener.on_commit(entries, state)
            metrics.COMMAND_TIME.observe(perf_counter() - submitted_at)
        except Exception as error:
            _log_failure(error, state.opened.table)
            # Clients may now differ from the store, so they must all join a freshly loaded copy.
            self.drop()
            failure = TableDropped()
        then(failure)
        del self._queue[0]
        if self._queue:
            self._store.in_next_round(self._decide)


def _log_failure(error: Exception, table: str) -> None:
    if isinstance(error, Conflict | Locked):
        log.warning("A commit failed: %s", error, extra={"table": table})
    elif not isinstance(error, Unavailable):  # The store logs an outage, once for all tables.
        log.error("A table failed in a commit.", exc_info=error, extra={"table": table})
