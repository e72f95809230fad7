"""One WebSocket's session: reads its messages, and handles them one at a time, in order."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from functools import partial

import msgspec
from websockets import CloseCode

from popejoan.digest import digest
from popejoan.durations import SECOND
from popejoan.http import costs
from popejoan.http.bodies import parse
from popejoan.log.events import TableEvent
from popejoan.protocol.messages import (
    Check,
    Command,
    FromASeat,
    Hint,
    Join,
    Message,
    Next,
    Ping,
    Play,
    Rematch,
    Step,
)
from popejoan.refusals import Refusal
from popejoan.runtime import metrics
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.share import OverShare
from popejoan.runtime.token_bucket import TokenBucket
from popejoan_table.bots.hints import hint
from popejoan_table.domain import commands, limits
from popejoan_table.domain.limits import EXPENSIVE, FREE, ORDINARY
from popejoan_table.domain.seating import is_invited, seat_for, would_sit
from popejoan_table.domain.state import Table
from popejoan_table.domain.successors import proves_restore
from popejoan_table.live.committer import TableDropped
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.joining import Joining
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.successors import call_rematch
from popejoan_table.live.sweeper import Sweeper
from popejoan_table.live.table import LiveTable
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Connection

log = logging.getLogger(__name__)

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Session:
    def __init__(
        self,
        connection: Connection,
        table_id: str,
        deps: Dependencies,
        registry: TableRegistry,
        sweeper: Sweeper,
    ) -> None:
        self._connection = connection
        self._quota = connection.quota
        self._table_id = table_id
        self._deps = deps
        self._registry = registry
        self._sweeper = sweeper
        self._table: LiveTable | None = None
        self._seat: int | None = None
        self._key: str | None = None
        self._backlog: list[str | bytes | None] = []
        """The message that is being handled, and those that have arrived since."""
        self._cost = FREE
        """The tokens that the message in hand costs. A refusal is never free."""
        self._is_closed = False
        rate = limits.MESSAGES_A_SECOND / SECOND
        self._tokens = TokenBucket(limits.MESSAGES_AT_ONCE, rate, deps.clock.elapsed())
        self._join_timer = deps.clock.call_later(
            limits.TIME_TO_JOIN, partial(connection.close, CloseCode.POLICY_VIOLATION)
        )

    def on_message(self, message: str | bytes | None) -> None:
        self._backlog.append(message)
        if len(self._backlog) == 1:
            self._begin()
        elif len(self._backlog) > limits.MESSAGES_AT_ONCE:
            self._close(OverShare())

    def on_close(self) -> None:
        self._is_closed = True
        self._join_timer.cancel()
        if not self._backlog:
            self._leave()

    def _begin(self) -> None:
        """Start on the first message. However that goes, it ends in one call of `_end`."""
        try:
            self._handle(self._backlog[0])
        except Exception as error:
            self._end(error)

    def _end(self, failure: Exception | None = None) -> None:
        if isinstance(failure, Refusal):
            self._cost = max(self._cost, ORDINARY)
            self._refuse(failure)
        elif failure:
            self._close(failure)
        if self._cost and self._tokens.spend(self._cost, self._deps.clock.elapsed()):
            self._close(OverShare())
        del self._backlog[0]
        if self._backlog or self._is_closed:
            asyncio.get_running_loop().call_soon(self._begin if self._backlog else self._leave)

    def _refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self._connection.send(frames.error(refusal))

    def _close(self, failure: Exception) -> None:
        del self._backlog[1:]
        if isinstance(failure, OverShare):
            self._refuse(Refusal("too_fast"))
            self._connection.close(CloseCode.POLICY_VIOLATION)
        elif not isinstance(failure, Unavailable):
            log.error("A message failed.", exc_info=failure, extra={"table": self._table_id})
        # No `error` frame is sent, because it would promise that nothing changed.
        self._connection.close()

    def _handle(self, text: str | bytes | None) -> None:
        self._cost = ORDINARY
        if text is None:
            return self._end()
        if isinstance(text, bytes):
            raise Refusal("binary_frame")
        message = parse(_MESSAGES, text, "malformed_message")
        live, seat = self._table, self._seat
        # Most frames are plays, so they are tested for first.
        if type(message) is Play and live and seat is not None:
            self._cost = FREE
            return live.committer.submit(partial(self._play, seat, message), self._end)
        if isinstance(message, (Join, Hint)):
            self._cost = EXPENSIVE
        if live is None or seat is None or isinstance(message, (Join, Ping, Check, Play)):
            return self._from_anyone(message)
        return self._from_a_seat(message, live, seat)

    def _play(self, seat: int, play: Play, table: Table) -> Sequence[TableEvent]:
        self._check_seated(table, seat)
        return commands.play(table, seat, play)

    def _command(
        self, command: Command, live: LiveTable, seat: int, table: Table
    ) -> Sequence[TableEvent]:
        self._check_seated(table, seat)
        events = commands.decide(table, seat, command, live.context())
        if events and commands.is_side_command(command):
            self._quota.side_commands.spend(self._deps.clock.elapsed())
        return events

    def _from_a_seat(self, message: FromASeat, live: LiveTable, seat: int) -> None:
        if live.committer.dropped:
            raise TableDropped
        self._check_seated(live.state, seat)
        match message:
            case Next(hand) if commands.is_awaited(live.state, seat, hand):
                self._cost = FREE
                live.asked_for_next.append((seat, hand))
                live.committer.submit(live.decide_next, self._end)
            case Next():
                self._end()
            case Step(turn):
                commands.check_step(live.state, turn)
                self._cost = FREE if live.bot_turns.ask() else ORDINARY
                self._end()
            case Hint(turn):
                self._wait_for(self._hint(live, seat, turn))
            case Rematch():
                self._wait_for(
                    call_rematch(
                        live.committer, seat, live.context(), self._quota, self._deps.clock
                    )
                )
            case _:
                live.committer.submit(partial(self._command, message, live, seat), self._end)

    def _wait_for(self, work: Awaitable[None]) -> None:
        async def run() -> None:
            try:
                await work
            except Exception as error:
                self._end(error)
            else:
                self._end()

        self._deps.messages.start(run())

    async def _hint(self, live: LiveTable, seat: int, turn: int) -> None:
        commands.check_hint(live.state, seat, turn)
        deps, match, seen = self._deps, live.state.match, live.hand_for_worker()
        move = await hint(deps.workers, deps.clock, self._quota, match, seen)
        self._connection.send(frames.hint(move))

    def _check_seated(self, table: Table, seat: int) -> None:
        """A message may have been on its way, or in the queue, when its sender lost the seat."""
        holder = table.seats.each[seat].holder
        if holder is None or holder.key != self._key:
            raise Refusal("unseated", "You no longer have a seat at this table.")

    def _from_anyone(self, message: Message) -> None:
        if isinstance(message, Join):
            return self._wait_for(self._join(message))
        if isinstance(message, Ping):
            self._connection.send(frames.pong(self._deps.clock.now()))
        elif self._table is None:
            raise Refusal("not_joined")
        elif isinstance(message, Check):
            self._connection.send(_checked(self._table.state, message.invite))
        elif isinstance(message, Play):
            raise Refusal("watcher_cannot_play")
        else:
            raise Refusal("watching")
        return self._end()

    async def _join(self, join: Join) -> None:
        jobs = self._quota.jobs
        async with jobs.turn(costs.JOIN):
            table = await self._registry.find(self._table_id, jobs)
            # Sitting down is a commit, which fails by itself if this copy is behind the store.
            if join.after or join.secret or not would_sit(table.state, join):
                table = await self._registry.current(self._table_id, jobs)
            if join.secret and proves_restore(table.state, join.secret):
                await self._deps.store.mark_restored(proved_at=table.id)
                table = await self._registry.current(self._table_id, jobs)
            if self._table not in (None, table):
                raise TableDropped
            joining = Joining(table, self._connection, join, self._deps)
            await joining.check_after()
            await self._sweeper.renew(table)
        self._seat = await joining.take_place()
        self._table, self._key = table, join.key and digest(join.key)
        self._join_timer.cancel()
        await joining.finish_history()

    def _leave(self) -> None:
        if table := self._table:
            table.leave(self._connection)
            if not table.state.is_room:
                self._deps.background.start(self._release(table))

    async def _release(self, table: LiveTable) -> None:
        # If the store is down, the table keeps its old deadline, at most a minute later.
        with suppress(Unavailable):
            async with self._quota.jobs.turn(may_refuse=False):
                await self._sweeper.release(table)


def _checked(table: Table, invite: str) -> bytes:
    if table.rematch and is_invited(table, invite):
        return frames.moved(table.rematch)
    seat = seat_for(table, digest(invite))
    return frames.invite(seat, new_player=table.seats[seat].needs_a_name)
