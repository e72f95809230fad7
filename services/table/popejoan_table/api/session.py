"""One WebSocket's session: reads its messages, and handles them one at a time, in order."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType

from popejoan.digest import digest
from popejoan.durations import SECOND
from popejoan.http import costs
from popejoan.http.bodies import parse
from popejoan.log.events import TableEvent
from popejoan.protocol.messages import (
    Check,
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

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_CLOSED = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)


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
        self._own_head = 0
        """The number of the last entry that this socket's commands have made."""
        rate = limits.MESSAGES_A_SECOND / SECOND
        self._tokens = TokenBucket(limits.MESSAGES_AT_ONCE, rate, deps.clock.elapsed())
        self._join_timer = deps.clock.call_later(limits.TIME_TO_JOIN, self._on_join_timeout)

    async def run(self) -> None:
        code, socket = WSCloseCode.SERVICE_RESTART, self._connection.socket
        try:
            while (frame := await socket.receive()).type not in _CLOSED:
                try:
                    cost = await self._receive(frame)
                except Refusal as refusal:
                    cost = ORDINARY
                    self._refuse(refusal)
                if cost and self._tokens.spend(cost, self._deps.clock.elapsed()):
                    raise OverShare
        except OverShare:
            self._refuse(Refusal("too_fast"))
            code = WSCloseCode.POLICY_VIOLATION
        except (Unavailable, ConnectionError):
            pass  # No `error` frame is sent, because it would promise that nothing changed.
        finally:
            self._join_timer.cancel()
            if self._table:
                self._table.leave(self._connection)
            await self._connection.close(code)
            await self._release()

    def _refuse(self, refusal: Refusal) -> None:
        metrics.REFUSALS.labels(refusal.code).inc()
        self._connection.send(frames.error(refusal))

    async def _receive(self, frame: WSMessage) -> int:
        """Returns the frame's cost in tokens."""
        self._connection.silent_checks = 0
        if self._table and self._table.committer.head < self._own_head:
            # The last command must be committed first, so that answers keep their order.
            await self._table.committer.when_idle()
        if frame.type is not WSMsgType.TEXT:
            if frame.type is WSMsgType.BINARY:
                raise Refusal("binary_frame")
            if frame.type is WSMsgType.PING:
                self._connection.pong(bytes(frame.data))
            return ORDINARY
        message = parse(_MESSAGES, frame.data, "malformed_message")
        live, seat = self._table, self._seat
        # Most frames are plays, so they are tested for first.
        if isinstance(message, Play) and live and seat is not None:
            self._own_head = await live.committer.submit(partial(self._play, seat, message))
            return FREE
        # A join or a hint is charged before it runs, since it costs as much if it is refused.
        if isinstance(message, (Join, Hint)):
            self._tokens.spend(EXPENSIVE - ORDINARY, self._deps.clock.elapsed())
        if live is None or seat is None or isinstance(message, (Join, Ping, Check, Play)):
            await self._from_anyone(message)
            return ORDINARY
        return await self._from_a_seat(message, live, seat)

    def _play(self, seat: int, play: Play, table: Table) -> Sequence[TableEvent]:
        self._check_seated(table, seat)
        return commands.play(table, seat, play)

    async def _from_a_seat(self, message: FromASeat, live: LiveTable, seat: int) -> int:
        if isinstance(message, (Next, Step, Hint, Rematch)):
            return await self._request(message, live, seat)

        def decide(table: Table) -> Sequence[TableEvent]:
            self._check_seated(table, seat)
            events = commands.decide(table, seat, message, live.context())
            if events and commands.is_side_command(message):
                self._quota.side_commands.spend(self._deps.clock.elapsed())
            return events

        self._own_head = await live.committer.submit(decide)
        return ORDINARY

    async def _request(
        self, message: Next | Step | Hint | Rematch, live: LiveTable, seat: int
    ) -> int:
        """Handle one of the messages that need more than a single decision."""
        if live.committer.dropped:
            raise TableDropped
        self._check_seated(live.state, seat)
        match message:
            case Next(hand):
                return FREE if await live.next_hand.ask(seat, hand) else ORDINARY
            case Step(turn):
                commands.check_step(live.state, turn)
                return FREE if live.bot_turns.ask() else ORDINARY
            case Hint(turn):
                commands.check_hint(live.state, seat, turn)
                deps, match, seen = self._deps, live.state.match, live.hand_for_worker()
                move = await hint(deps.workers, deps.clock, self._quota, match, seen)
                self._connection.send(frames.hint(move))
            case Rematch():
                await call_rematch(
                    live.committer, seat, live.context(), self._quota, self._deps.clock
                )
        return ORDINARY

    def _check_seated(self, table: Table, seat: int) -> None:
        """A message may have been on its way, or in the queue, when its sender lost the seat."""
        holder = table.seats.each[seat].holder
        if holder is None or holder.key != self._key:
            raise Refusal("unseated", "You no longer have a seat at this table.")

    async def _from_anyone(self, message: Message) -> None:
        if isinstance(message, Join):
            await self._join(message)
        elif isinstance(message, Ping):
            self._connection.send(frames.pong(self._deps.clock.now()))
        elif self._table is None:
            raise Refusal("not_joined")
        elif isinstance(message, Check):
            self._connection.send(_checked(self._table.state, message.invite))
        elif isinstance(message, Play):
            raise Refusal("watcher_cannot_play")
        else:
            raise Refusal("watching")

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

    async def _release(self) -> None:
        if self._table and not self._table.state.is_room:
            # If the store is down, the table keeps its old deadline, at most a minute later.
            with suppress(Unavailable):
                async with self._quota.jobs.turn(may_refuse=False):
                    await self._sweeper.release(self._table)

    def _on_join_timeout(self) -> None:
        self._deps.background.start(self._connection.close(WSCloseCode.POLICY_VIOLATION))


def _checked(table: Table, invite: str) -> bytes:
    if table.rematch and is_invited(table, invite):
        return frames.moved(table.rematch)
    seat = seat_for(table, digest(invite))
    return frames.invite(seat, new_player=table.seats[seat].needs_a_name)
