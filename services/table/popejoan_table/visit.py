"""One WebSocket's stay at a table, from the receiving side."""

from contextlib import suppress
from time import perf_counter
from typing import cast, get_args

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType

from popejoan import metrics
from popejoan.errors import Unavailable
from popejoan.messages import Check, Command, Hint, Join, Message, Next, Ping, Play, Step
from popejoan.rules import Refusal
from popejoan.rules.shuffle import digest
from popejoan.web import parse
from popejoan_table import frames, limits
from popejoan_table.client import Client
from popejoan_table.hall import Hall
from popejoan_table.house import House
from popejoan_table.live import Gone, LiveTable
from popejoan_table.seating import is_invited, seat_for
from popejoan_table.sweeper import Sweeper

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)
_COMMANDS = frozenset(get_args(Command))


class Visit:
    def __init__(
        self, client: Client, table_id: str, house: House, hall: Hall, sweeper: Sweeper
    ) -> None:
        self._client = client
        self._table_id = table_id
        self._house = house
        self._hall = hall
        self._sweeper = sweeper
        self._table: LiveTable | None = None
        self._seat: int | None = None
        self._patience = limits.Patience(house.clock.now())
        self._join_timer = house.clock.call_at(
            house.clock.now() + limits.TIME_TO_JOIN, self._too_late
        )

    async def run(self) -> None:
        code = WSCloseCode.SERVICE_RESTART
        try:
            async for frame in self._client.socket:
                try:
                    cost = await self._handle(frame)
                except Refusal as refusal:
                    cost = 1
                    self._client.send(frames.error(refusal))
                if cost and not self._patience.spend(cost, self._house.clock.now()):
                    refusal_ = Refusal("too_fast", "Too many messages. Join again, and slow down.")
                    self._client.send(frames.error(refusal_))
                    code = WSCloseCode.POLICY_VIOLATION
                    break
        except Unavailable:
            pass  # No `error`, which would promise that nothing changed.
        finally:
            self._join_timer.cancel()
            await self._leave()
            await self._client.close(code)

    async def _handle(self, frame: WSMessage) -> int:
        """Returns what the message costs in patience. Legal play is free."""
        self._client.heard = True
        if frame.type is WSMsgType.TEXT:
            message = parse(_MESSAGES, frame.data, "bad_message")
        elif frame.type is WSMsgType.BINARY:
            raise Refusal("bad_message", "Send one JSON object in a text frame.")
        else:
            if frame.type is WSMsgType.PING:
                self._client.send(frame.data, WSMsgType.PONG)
            return 1

        table, seat = self._table, self._seat
        if table and seat is not None and type(message) in _COMMANDS:
            started = perf_counter()
            await table.command(seat, cast("Command", message))
            metrics.COMMAND_TIME.observe(perf_counter() - started)
            return type(message) is not Play
        if isinstance(message, Join):
            await self._join(message)
            return limits.COST_OF_A_JOIN_OR_HINT
        if isinstance(message, Ping):
            self._client.send(frames.pong(self._house.clock.now()))
            return 1
        if table is None:
            raise Refusal("bad_message", "The first message must be a join.")
        if isinstance(message, Check):
            self._client.send(frames.invite(seat_for(table.state, digest(message.invite))))
            return 1
        if seat is None:
            code = "not_your_turn" if isinstance(message, Play) else "not_allowed"
            raise Refusal(code, "You are watching, and have no seat at this table.")
        if isinstance(message, Next):
            return not await table.ready(seat, message.hand)
        if isinstance(message, Step):
            return not await table.step(message.turn)
        if isinstance(message, Hint):
            self._client.send(frames.hint(await table.hint(seat, message.turn)))
            return limits.COST_OF_A_JOIN_OR_HINT
        await table.rematch(seat)
        return 1

    async def _join(self, join: Join) -> None:
        table = await self._hall.find(self._table_id)
        # Sitting down is a commit, which is itself a check that memory is not behind the store.
        if join.after or not is_invited(table.state, join.invite):
            table = await self._hall.current(self._table_id)
        if self._table not in (None, table):
            raise Gone
        self._seat = await table.join(self._client, join)
        self._table = table
        self._join_timer.cancel()
        await self._sweeper.renew(table)

    async def _leave(self) -> None:
        if self._table:
            self._table.leave(self._client)
            with suppress(Unavailable):  # The last renewal then stands, which is near enough.
                await self._sweeper.release(self._table)

    def _too_late(self) -> None:
        self._house.background.start(self._client.close(WSCloseCode.POLICY_VIOLATION))
