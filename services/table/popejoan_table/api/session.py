"""One WebSocket's stay at a table, from the receiving side."""

from contextlib import suppress

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType

from popejoan.http.app import parse
from popejoan.log.events import Entry
from popejoan.rules import Refusal
from popejoan.rules.shuffle import digest
from popejoan.runtime.errors import Unavailable
from popejoan_table.domain import limits
from popejoan_table.domain.limits import EXPENSIVE, FREE, ONE
from popejoan_table.domain.messages import (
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
from popejoan_table.domain.seating import seat_for, would_sit
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.sweeper import Sweeper
from popejoan_table.live.table import LiveTable, TableDropped
from popejoan_table.sockets import frames
from popejoan_table.sockets.connection import Connection

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_TEXT = WSMsgType.TEXT
_TOO_FAST = Refusal("too_fast", "Too many messages. Join again, and slow down.")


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
        self._table_id = table_id
        self._deps = deps
        self._registry = registry
        self._sweeper = sweeper
        self._table: LiveTable | None = None
        self._seat: int | None = None
        self._own_commit: list[Entry] | None = None
        """The entries of the last commit that this socket may have brought about."""
        self._tokens = limits.TokenBucket(deps.clock.now())
        self._join_timer = deps.clock.call_at(
            deps.clock.now() + limits.TIME_TO_JOIN, self._too_late
        )

    async def run(self) -> None:
        code = WSCloseCode.SERVICE_RESTART
        socket = self._connection.socket
        try:
            async for frame in socket:
                socket.inbox.shortcut = None  # Nothing may overtake this frame.
                try:
                    cost = await self._receive(frame)
                except Refusal as refusal:
                    cost = ONE
                    self._connection.send(frames.error(refusal))
                if cost and not self._tokens.spend(cost, self._deps.clock.now()):
                    self._connection.send(frames.error(_TOO_FAST))
                    code = WSCloseCode.POLICY_VIOLATION
                    break
                socket.inbox.shortcut = self._play_at_once
        except Unavailable:
            pass  # No `error`, which would promise that nothing changed.
        finally:
            socket.inbox.shortcut = None
            self._join_timer.cancel()
            await self._leave()
            await self._connection.close(code)

    def _play_at_once(self, frame: WSMessage) -> bool:
        """The short way for the usual frame: a legal card, at a table that is settled."""
        table, seat = self._table, self._seat
        if not table or seat is None or table.in_flight or frame.type is not _TEXT:
            return False
        try:
            message = _MESSAGES.decode(frame.data)
            if not isinstance(message, Play):
                return False
            table.play(seat, message)
        except Exception:
            return False  # Nothing has changed. `_receive` will meet the same, and answer for it.
        self._connection.heard, self._own_commit = True, table.in_flight
        return True

    async def _receive(self, frame: WSMessage) -> int:
        """Returns what the frame costs in patience."""
        self._connection.heard = True
        table, seat = self._table, self._seat
        if table and table.in_flight and table.in_flight is self._own_commit:
            await table.settled()  # So that answers come in the order of asking.
        if frame.type is not _TEXT:
            if frame.type is WSMsgType.BINARY:
                raise Refusal("bad_message", "Send one JSON object in a text frame.")
            if frame.type is WSMsgType.PING:
                self._connection.send(bytes(frame.data), WSMsgType.PONG)
            return ONE
        message = parse(_MESSAGES, frame.data, "bad_message")
        if isinstance(message, Join | Hint):  # Dear even if it is refused in the end.
            self._tokens.spend(EXPENSIVE - ONE, self._deps.clock.now())
        if table is None or seat is None or isinstance(message, Join | Ping | Check):
            await self._from_anyone(message)
            return ONE
        await table.settled()
        cost = await self._from_a_seat(message, table, seat)
        self._own_commit = table.in_flight
        return cost

    async def _from_a_seat(self, message: FromASeat, table: LiveTable, seat: int) -> int:
        match message:
            case Play():
                table.play(seat, message)
                return FREE
            case Next(hand):
                return FREE if await table.ready(seat, hand) else ONE
            case Step(turn):
                return FREE if table.step(turn) else ONE
            case Hint(turn):
                self._connection.send(frames.hint(await table.hint(seat, turn)))
            case Rematch():
                await table.rematch(seat)
            case _:
                table.command(seat, message)
        return ONE

    async def _from_anyone(self, message: Message) -> None:
        if isinstance(message, Join):
            await self._join(message)
        elif isinstance(message, Ping):
            self._connection.send(frames.pong(self._deps.clock.now()))
        elif self._table is None:
            raise Refusal("bad_message", "The first message must be a join.")
        elif isinstance(message, Check):
            self._connection.send(
                frames.invite(seat_for(self._table.state, digest(message.invite)))
            )
        else:
            code = "not_your_turn" if isinstance(message, Play) else "not_allowed"
            raise Refusal(code, "You are watching, and have no seat at this table.")

    async def _join(self, join: Join) -> None:
        table = await self._registry.find(self._table_id)
        # Sitting down is a commit, which is itself a check that memory is not behind the store.
        if join.after or not would_sit(table.state, join):
            table = await self._registry.current(self._table_id)
        if self._table not in (None, table):
            raise TableDropped
        self._seat = await table.join(self._connection, join)
        self._table = table
        self._join_timer.cancel()
        await self._sweeper.renew(table)

    async def _leave(self) -> None:
        if self._table:
            self._table.leave(self._connection)
            with suppress(Unavailable):  # The last renewal then stands, which is near enough.
                await self._sweeper.release(self._table)

    def _too_late(self) -> None:
        self._deps.background.start(self._connection.close(WSCloseCode.POLICY_VIOLATION))
