"""A table in memory. Everything that changes it takes the same way: decide, commit, tell."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from functools import partial
from time import perf_counter

from aiohttp import WSCloseCode

from popejoan import rules
from popejoan.bus.messages import Move
from popejoan.log.events import Entry, Rematched, TableEvent
from popejoan.rules import Refusal
from popejoan.runtime import metrics
from popejoan.runtime.alarm import Alarm
from popejoan.runtime.errors import Unavailable
from popejoan.store import Conflict
from popejoan_table.bots import hints
from popejoan_table.bots.turns import BotTurns
from popejoan_table.domain import commands, seating, timeouts
from popejoan_table.domain.messages import Command, Join, Play
from popejoan_table.domain.state import Table, evolve, rebuild
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.rematch import open_rematch
from popejoan_table.sockets import frames
from popejoan_table.sockets.audience import Audience
from popejoan_table.sockets.connection import Connection

log = logging.getLogger(__name__)


class TableDropped(Unavailable):
    """This copy of the table has been dropped. The store has the truth, so load it again."""

    def __init__(self) -> None:
        super().__init__("table", "it is being reloaded")


class LiveTable:
    """One commit is in flight at most. To change the table, first wait until it is `settled`."""

    def __init__(self, entries: list[Entry], deps: Dependencies) -> None:
        self.id = entries[0].table
        self.state = rebuild(entries)
        """Always the fold of entries that are durable."""
        self.audience = Audience()
        self.used_at = deps.clock.now()
        self.dropped = False
        self.in_flight: list[Entry] | None = None
        """The entries of the commit under way."""
        self._landed: asyncio.Event | None = None
        self._entries = entries
        self._deps = deps
        self._asking_next: list[tuple[int, int]] = []
        self._opening_rematch = asyncio.Lock()
        self._bot_turns = BotTurns(deps.workers, self._on_move)
        self._alarm = Alarm(deps.clock, self._on_alarm)

    @property
    def head(self) -> int:
        return len(self._entries)

    @property
    def asking_since(self) -> int | None:
        return self._bot_turns.asking_since

    async def settled(self) -> None:
        """Wait for the commit in flight. The caller then has the table until its next `await`."""
        while self.in_flight:
            self._landed = self._landed or asyncio.Event()
            await self._landed.wait()
        if self.dropped:
            raise TableDropped

    async def join(self, connection: Connection, join: Join) -> int | None:
        await self.settled()
        after = join.after or 0
        # Since a restore, the log may be shorter than the connection's, or have grown another way.
        if after > self.head or (
            after and join.after_at not in (None, self._entries[after - 1].at)
        ):
            raise Refusal("bad_after", "The log has no such event. Join without `after`.")
        seat, events = seating.arrive(self.state, join)
        if seat is None:
            invited = seating.is_invited(self.state, join.check)
            self.audience.check_room_to_watch(connection, invited=invited)
        # A socket that joins a second time must not hear of its own arrival before its welcome.
        self.audience.seats.pop(connection, None)
        if events:
            self._commit(events)
            try:
                return await self.join(connection, join)  # Which is now a coming back.
            except Refusal:
                raise TableDropped from None
        connection.send(frames.welcome(self.state, seat, self._deps.clock.now()))
        connection.send_history(frames.history(self._entries[after:], self.state, seat))
        if displaced := self.audience.one_too_many(seat):
            self._deps.background.start(displaced.close(WSCloseCode.POLICY_VIOLATION))
        self.audience.add(connection, seat)
        return seat

    def leave(self, connection: Connection) -> None:
        self.used_at = self._deps.clock.now()
        self.audience.remove(connection)

    def play(self, seat: int, play: Play) -> None:
        self._commit(commands.play(self.state, seat, play))

    def command(self, seat: int, command: Command) -> None:
        deps = self._deps
        context = commands.Context(deps.clock.now(), self.audience.connected, deps.levels)
        self._commit(commands.decide(self.state, seat, command, context))

    async def ready(self, seat: int, hand: int) -> bool:
        """Ask for the next hand. Seats that ask in the same instant share a commit and a frame.

        False for a request that is late, early or repeated.
        """
        if not commands.is_awaited(self.state, seat, hand):
            return False
        self._asking_next.append((seat, hand))
        await asyncio.sleep(0)
        if self._asking_next:  # Or else a seat that asked first has spoken for this one.
            await self.settled()
            asked, self._asking_next = self._asking_next, []
            self._commit(commands.next_hand(self.state, asked))
        return True

    def step(self, turn_id: int) -> bool:
        """Have a computer play its card now. False if it has been asked already."""
        commands.check_computer_table(self.state)
        if not self.state.computer_at(commands.current_turn(self.state, turn_id).seat):
            raise Refusal("not_allowed", "It is your own turn.")
        if self.asking_since is not None:
            return False
        self._bot_turns.ask(self.state, self._entries, self._deps.clock.now())
        self._set_alarm()
        return True

    async def hint(self, seat: int, turn_id: int) -> Move:
        return await hints.hint(self._deps, self.state, self._entries, seat, turn_id)

    async def rematch(self, seat: int) -> None:
        async with self._opening_rematch:
            await self.settled()
            if self.state.rematch is None:
                now = self._deps.clock.now()
                table = await open_rematch(self._deps.store, self.state, seat, now)
                await self.settled()
                self._commit([Rematched(seat, table)])

    async def wake(self) -> None:
        """Do whatever has fallen due."""
        await self.settled()
        now = self._deps.clock.now()
        self._commit(timeouts.overdue(self.state, now))
        await self.settled()
        due = self._bot_turns.due_at(self.state)
        if due is not None and due <= now:
            self._bot_turns.ask(self.state, self._entries, now)
            self.audience.say_if_waiting(for_computer=self._bot_turns.unanswered)
        self._set_alarm()

    async def check_against(self, stored_head: int, head_before: int) -> None:
        """Drop this copy if another process has written to the table, or if the store has lost
        what we had written before it was asked, as when it is deleted or restored from a backup.
        """
        if not head_before <= stored_head <= self.head:
            # If it is ahead, that may be a commit of our own that is on its way back.
            with suppress(TableDropped):
                await self.settled()
                if not head_before <= stored_head <= self.head:
                    self._drop()

    async def close(self) -> None:
        with suppress(TableDropped):
            await self.settled()
            self._drop()

    def _commit(self, events: Sequence[TableEvent]) -> None:
        assert not self.in_flight
        if self.dropped:
            raise TableDropped
        if not events:
            return
        now, state, entries = self._deps.clock.now(), self.state, []
        for n, event in enumerate(events, self.head + 1):
            entries.append(entry := Entry(self.id, n, now, event))
            state = evolve(state, entry)
        self.in_flight = entries
        self._deps.store.append(entries, partial(self._committed, entries, state, perf_counter()))

    def _committed(
        self, entries: list[Entry], state: Table, started: float, error: Exception | None
    ) -> None:
        self.in_flight = None
        if self._landed:
            self._landed.set()
            self._landed = None
        if error:
            # The entries may be in the store or not, so nobody can be told either.
            self._drop()
            if not isinstance(error, Conflict | Unavailable):
                raise error
            log.warning("A commit failed: %s", error, extra={"table": self.id})
            return
        self.state, self.used_at = state, entries[0].at
        self._entries += entries
        try:
            self.audience.tell(entries, state)
            if self._bot_turns.follow(state):
                self.audience.say_if_waiting(for_computer=False)
            self._set_alarm()
        except Exception:
            self._drop()  # Or else those who were not told would play on with a gap.
            raise
        metrics.COMMAND_TIME.observe(perf_counter() - started)

    def _set_alarm(self) -> None:
        self._alarm.set_by(self._bot_turns.due_at(self.state), timeouts.due_at(self.state))

    def _on_alarm(self) -> None:
        self._in_background(self.wake())

    def _on_move(self, move: Move) -> None:
        async def play() -> None:
            await self.settled()
            turn = self.state.match.turn
            if self._bot_turns.accepts(move) and turn and move.card:
                self._commit(rules.play(self.state.match, turn.seat, move.card))
            else:
                self._set_alarm()

        self._in_background(play())

    def _in_background(self, work: Awaitable[None]) -> None:
        async def unless_gone() -> None:
            with suppress(TableDropped):
                await work

        self._deps.background.start(unless_gone())

    def _drop(self) -> None:
        self.dropped = True
        # Both point back here, which would keep the log in memory until a rare full collection.
        self._alarm.close()
        self._bot_turns.close()
        for connection in self.audience.seats:
            self._deps.background.start(connection.close())
