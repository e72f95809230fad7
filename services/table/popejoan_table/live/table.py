"""A table in memory: connects its committer to its sockets, its computers and its timer."""

from collections.abc import Awaitable, Sequence
from contextlib import suppress

from aiohttp import WSCloseCode

from popejoan import rules
from popejoan.bus.messages import Move
from popejoan.log.events import Entry, TableEvent
from popejoan.rules import Refusal
from popejoan.runtime.alarm import Alarm
from popejoan_table.bots.turns import BotTurns
from popejoan_table.domain import seating, timeouts
from popejoan_table.domain.messages import Join
from popejoan_table.domain.state import Table, rebuild
from popejoan_table.live.committer import Committer, TableDropped
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.next_hand import NextHand
from popejoan_table.live.rematch import Rematcher
from popejoan_table.sockets import frames
from popejoan_table.sockets.audience import Audience
from popejoan_table.sockets.connection import Connection


class LiveTable:
    def __init__(self, entries: list[Entry], deps: Dependencies) -> None:
        self.id = entries[0].table
        self.entries = entries
        self.committer = Committer(rebuild(entries), len(entries), deps.store, deps.clock, self)
        self.audience = Audience()
        self.bot_turns = BotTurns(deps.workers, self._on_move)
        self.next_hand = NextHand(self.committer)
        self.rematcher = Rematcher(self.committer, deps)
        self.used_at = deps.clock.now()
        self._deps = deps
        self._alarm = Alarm(deps.clock, self._on_alarm)

    @property
    def state(self) -> Table:
        return self.committer.state

    async def join(self, connection: Connection, join: Join) -> int | None:
        """Seat the connection, or let it watch. Returns its seat."""
        after, seat = join.after or 0, None

        def decide(table: Table) -> Sequence[TableEvent]:
            nonlocal seat
            # After a restore, the log may be shorter than the client's, or differ from it.
            if after > len(self.entries) or (
                after and join.after_at not in (None, self.entries[after - 1].at)
            ):
                raise Refusal("bad_after", "The log has no such event. Join without `after`.")
            seat, events = seating.arrive(table, join)
            if seat is None:
                invited = seating.is_invited(table, join.check)
                self.audience.check_room_to_watch(connection, invited=invited)
            # A socket that joins a second time must not be sent its arrival before its welcome.
            self.audience.seats.pop(connection, None)
            return events

        def welcome() -> None:
            connection.send(frames.welcome(self.state, seat, self._deps.clock.now()))
            connection.send_history(frames.history(self.entries[after:], self.state, seat))
            if displaced := self.audience.one_too_many(seat):
                self._deps.background.start(displaced.close(WSCloseCode.POLICY_VIOLATION))
            self.audience.add(connection, seat)

        await self.committer.commit(decide, then=welcome)
        return seat

    def leave(self, connection: Connection) -> None:
        self.used_at = self._deps.clock.now()
        self.audience.remove(connection)

    def step(self) -> bool:
        """Ask for a computer's card now. False if it has been asked for already."""
        if self.bot_turns.asking_since is not None:
            return False
        self.bot_turns.ask(self.state, self.entries, self._deps.clock.now())
        self._set_alarm()
        return True

    async def wake(self) -> None:
        """Do whatever has fallen due."""
        clock = self._deps.clock
        await self.committer.commit(
            lambda table: timeouts.overdue(table, clock.now()), then=self._ask_computer_if_due
        )

    async def close(self) -> None:
        """Drop the table, once the decisions already queued have been committed."""
        with suppress(TableDropped):
            await self.committer.when_idle(self.committer.drop)

    def on_commit(self, entries: Sequence[Entry]) -> None:
        self.used_at = entries[0].at
        self.entries += entries
        self.audience.tell(entries, self.state)
        if self.bot_turns.withdraw_if_stale(self.state):
            self.audience.say_if_waiting(for_computer=False)
        self._set_alarm()

    def on_drop(self) -> None:
        # Both refer back to this table, which would keep it in memory until a full collection.
        self._alarm.close()
        self.bot_turns.close()
        for connection in self.audience.seats:
            self._deps.background.start(connection.close())

    def _ask_computer_if_due(self) -> None:
        now, due = self._deps.clock.now(), self.bot_turns.due_at(self.state)
        if due is not None and due <= now:
            self.bot_turns.ask(self.state, self.entries, now)
            self.audience.say_if_waiting(for_computer=self.bot_turns.unanswered)
        self._set_alarm()

    def _set_alarm(self) -> None:
        self._alarm.set_by(self.bot_turns.due_at(self.state), timeouts.due_at(self.state))

    def _on_alarm(self) -> None:
        self._in_background(self.wake())

    def _on_move(self, move: Move) -> None:
        def decide(table: Table) -> Sequence[TableEvent]:
            turn = table.match.turn
            if self.bot_turns.accepts(move) and turn and move.card:
                return rules.play(table.match, turn.seat, move.card)
            self._set_alarm()  # A bad move makes the next request due at once.
            return []

        self._in_background(self.committer.commit(decide))

    def _in_background(self, work: Awaitable[None]) -> None:
        async def unless_dropped() -> None:
            with suppress(TableDropped):
                await work

        self._deps.background.start(unless_dropped())
