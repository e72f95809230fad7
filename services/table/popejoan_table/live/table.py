"""A table in memory: connects its committer to its sockets, its computers and its timer."""

from collections.abc import Awaitable, Sequence
from contextlib import suppress

from popejoan import rules
from popejoan.bus.messages import Move
from popejoan.http.quota import Quota
from popejoan.log.events import Entry, LedFor, Ready, TableEvent
from popejoan.log.views import EncodedForWorkers
from popejoan.runtime.alarm import Alarm
from popejoan.runtime.clock import as_elapsed
from popejoan.runtime.errors import Unavailable
from popejoan_table.bots.turns import BotTurns
from popejoan_table.domain import commands, permissions, seating, timeouts
from popejoan_table.domain.context import Context
from popejoan_table.domain.state import Table
from popejoan_table.live.committer import Committer, TableDropped
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.recent import RecentEntries
from popejoan_table.sockets import frames
from popejoan_table.sockets.audience import Audience
from popejoan_table.sockets.connection import Connection

_OF_PLAY = frozenset({rules.Played, LedFor, Ready, rules.Dressed})
"""A commit that starts with one of these changes what seats may do only if it ends the match, or
was long overdue."""


class LiveTable:
    def __init__(self, state: Table, head: int, recent: RecentEntries, deps: Dependencies) -> None:
        self.id = state.opened.table
        self.recent = recent
        self.committer = Committer(state, head, deps.store, deps.clock, self)
        self.audience = Audience(state.match.seats, deps.clock)
        self.bot_turns = BotTurns(self, deps.workers, deps.clock)
        self.asked_for_next: list[tuple[int, int]] = []
        self.used_at = deps.clock.elapsed()
        self.committed_at = 0
        self._wait_began = as_elapsed(deps.clock, timeouts.start_of_wait(state))
        self._deps = deps
        self._for_workers = EncodedForWorkers()
        self._alarm = Alarm(deps.clock, lambda: self._in_background(self.wake()))
        self._seats_alarm = Alarm(deps.clock, self.announce_seats)
        self._stand_in_offered = False

    @property
    def state(self) -> Table:
        return self.committer.state

    @property
    def waited(self) -> int:
        """How long the table's present wait has lasted, on the clock that cannot jump."""
        return self._deps.clock.elapsed() - self._wait_began

    def context(self) -> Context:
        now, levels = self._deps.clock.now(), self._deps.levels
        return Context(now, self.waited, self.audience.away_for, levels)

    def leave(self, connection: Connection) -> None:
        self.used_at = self._deps.clock.elapsed()
        self.audience.remove(connection)
        self._announce_seats_later(self.context())

    def decide_next(self, table: Table) -> Sequence[TableEvent]:
        """The requests for the next hand that arrive together share one commit and one frame."""
        asked, self.asked_for_next = self.asked_for_next, []
        return commands.next_hand(table, asked) if asked else []

    def announce_seats(self, newcomer: Connection | None = None) -> None:
        """Tell each socket in a room what its seat may do, if that has changed."""
        table, context = self.state, self.context()
        self._stand_in_offered = False

        def frame_for(seat: int | None) -> bytes:
            may = None if seat is None else permissions.allowed(table, seat, context)
            self._stand_in_offered |= any(each["type"] == "stand_in" for each in may or ())
            return frames.seats(table, may)

        if table.is_room:
            self.audience.tell_if_changed(frame_for, newcomer)
            self._announce_seats_later(context)

    def _announce_seats_later(self, context: Context) -> None:
        is_heard = self.audience and self.state.is_room and not self.committer.dropped
        if is_heard and (wait := permissions.next_change(self.state, context)):
            self._seats_alarm.set_within(wait)

    async def wake(self) -> None:
        """Do whatever has fallen due."""
        if timeouts.may_expire(self.state, self._deps.clock.now()):
            history = await self._deps.uptime.record()
            await self.committer.commit(
                lambda table: timeouts.expire(
                    table, history.now, history.downtime_since(table.active_at)
                )
            )
        await self.committer.commit(
            lambda table: timeouts.overdue(table, self.waited), then=self.set_timers
        )

    def set_timers(self) -> None:
        """A commit never brings the expiry forward, so only this sets the alarm for it."""
        self._time_the_wait(self.state)
        if (expires_at := self.state.expires_at) is not None:
            self._alarm.set_within(expires_at - self._deps.clock.now())

    def _time_the_wait(self, table: Table) -> None:
        self.bot_turns.follow(table)
        if (longest := timeouts.longest_wait(table)) is not None:
            self._alarm.set_within(longest - self.waited)

    async def close(self) -> None:
        """Drop the table, once the decisions already queued have been committed."""
        with suppress(TableDropped):
            await self.committer.when_idle(self.committer.drop)

    # For the committer

    def on_commit(self, entries: Sequence[Entry], state: Table) -> None:
        first = entries[0]
        self.used_at = self.committed_at = self._deps.clock.elapsed()
        if timeouts.start_of_wait(state) == first.at:
            self._wait_began = self.committed_at
        self.recent.extend(entries)
        if type(first.event) in _OF_PLAY and not (self._stand_in_offered or state.match.winners):
            self.audience.tell(entries, state)
        else:
            self._tell_of_seats(entries, state)
        self._time_the_wait(state)

    def _tell_of_seats(self, entries: Sequence[Entry], state: Table) -> None:
        """A socket whose key has lost its seat is told so as a watcher, and is then closed."""
        seats = {seating.unseated_by(entry.event) for entry in entries}
        unseated = [
            each for seat in seats if seat is not None for each in self.audience.unseat(seat)
        ]
        self.audience.tell(entries, state)
        first = entries[0].event
        # When a person sits down, the seats are announced after their welcome, which is next.
        if type(first) is not rules.Seated or first.computer:
            self.announce_seats()
        for connection in unseated:
            connection.close()

    def on_drop(self) -> None:
        self._alarm.close()
        self._seats_alarm.close()
        self.bot_turns.close()
        for connection in self.audience:
            connection.close()

    # For the computers' turns

    @property
    def quota(self) -> Quota:
        return self.audience.quota

    def hand_for_worker(self) -> bytes:
        """The hand in play, as the seat whose turn it is has seen it."""
        turn = self.state.match.turn
        assert turn
        return self._for_workers(self.recent.with_hand_in_play(), turn.seat)

    def on_move(self, move: Move) -> None:
        def decide(table: Table) -> Sequence[TableEvent]:
            level = self.bot_turns.level_of(move)
            return commands.play_for(table, level, move.card) if level and move.card else []

        self._in_background(self.committer.commit(decide))

    def on_workers_silent(self, *, silent: bool) -> None:
        self.audience.say_if_waiting(for_computer=silent)

    def _in_background(self, work: Awaitable[object]) -> None:
        async def unless_unavailable() -> None:
            with suppress(Unavailable):  # The next load, or the sweeper, tries again.
                await work

        self._deps.background.start(unless_unavailable())
