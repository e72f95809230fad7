"""A socket joins a table: it takes a seat or watches, and is sent the history that it lacks."""

from collections.abc import AsyncIterator, Sequence

from websockets import CloseCode

from popejoan.http import costs
from popejoan.log.events import TableEvent
from popejoan.protocol.messages import Join
from popejoan.refusals import Refusal
from popejoan_table.domain import seating
from popejoan_table.domain.state import Table
from popejoan_table.live.committer import TableDropped
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.reading import LogReader
from popejoan_table.live.table import LiveTable
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Connection


class Joining:
    def __init__(
        self, live: LiveTable, connection: Connection, join: Join, deps: Dependencies
    ) -> None:
        self._live = live
        self._connection = connection
        self._join = join
        self._after = join.after or 0
        self._deps = deps
        self._seat: int | None = None
        self._long_history: AsyncIterator[bytes] | None = None

    async def check_after(self) -> None:
        """After a restore, the log may be shorter than the client's, or differ from it."""
        if not self._after:
            return
        from_there = self._live.recent.after(self._after - 1)
        if from_there is None:
            from_there = await self._deps.store.read(self._live.id, self._after - 1, 1)
        if not from_there or self._join.after_at not in (None, from_there[0].at):
            raise Refusal("bad_after")

    async def take_place(self) -> int | None:
        """Returns the seat, or None for a watcher."""
        await self._live.committer.commit(self._decide, then=self._welcome)
        return self._seat

    async def finish_history(self) -> None:
        """A history that is no longer in memory is sent from the store, as the client reads it."""
        if history := self._long_history:
            # The generator refers back to this object, so keeping it would make a cycle.
            self._long_history = None
            await self._connection.send_in_fragments(history)

    def _decide(self, table: Table) -> Sequence[TableEvent]:
        audience = self._live.audience
        self._seat, events = seating.arrive(table, self._join)
        if self._seat is None:
            invited = seating.is_invited(table, self._join.check)
            audience.check_room_to_watch(self._connection, invited=invited)
        # A socket that joins a second time must not be sent its arrival before its welcome.
        audience.mute(self._connection)
        return events

    def _welcome(self) -> None:
        live, connection, seat = self._live, self._connection, self._seat
        connection.send(frames.welcome(live.state, seat, self._deps.clock.now()))
        if (entries := live.recent.after(self._after)) is not None:
            history = frames.history(entries, live.state, seat)
            connection.quota.jobs.charge(len(history) * costs.HISTORY_BYTE)
            connection.send_history(history)
        else:
            connection.hold()
            self._long_history = self._read_history(live.state, live.committer.head)
        if displaced := live.audience.one_too_many(seat):
            displaced.close(CloseCode.POLICY_VIOLATION)
        live.audience.add(connection, seat, lambda: live.announce_seats(connection))

    async def _read_history(self, table: Table, head: int) -> AsyncIterator[bytes]:
        """The text of one `events` frame, in parts. `table` is the state after entry `head`."""
        jobs = self._connection.quota.jobs
        reader = LogReader(self._deps.store, self._live.id, jobs, self._after)
        writer = frames.HistoryInParts(table, self._seat)
        try:
            async for page in reader.pages():
                part = writer.part([entry for entry in page if entry.n <= head])
                jobs.charge(len(part) * costs.HISTORY_BYTE)
                yield part
                if page and page[-1].n >= head:
                    yield writer.end()
                    return
        except Refusal:
            pass  # The table has been deleted, and an `error` cannot be sent in mid-frame.
        raise TableDropped
