"""One WebSocket's stay at a table, from the receiving side."""

from contextlib import suppress

import msgspec
from aiohttp import WSMessage, WSMsgType

from popejoan.clock import Clock
from popejoan.errors import Unavailable
from popejoan.messages import Check, Hint, Join, Message, Ping, Play, Rematch, Step
from popejoan.rules import Refusal
from popejoan.rules.shuffle import digest
from popejoan.web import parse
from popejoan_table import frames
from popejoan_table.client import Client
from popejoan_table.hall import Hall
from popejoan_table.live import Gone, LiveTable
from popejoan_table.seating import seat_for
from popejoan_table.sweeper import Sweeper

_MESSAGES: msgspec.json.Decoder[Message] = msgspec.json.Decoder(Message)


class Visit:
    def __init__(
        self, client: Client, table_id: str, hall: Hall, sweeper: Sweeper, clock: Clock
    ) -> None:
        self._clock = clock
        self._client = client
        self._table_id = table_id
        self._hall = hall
        self._sweeper = sweeper
        self._table: LiveTable | None = None
        self._seat: int | None = None

    async def run(self) -> None:
        try:
            async for frame in self._client.socket:
                try:
                    await self._handle(frame)
                except Refusal as refusal:
                    await self._client.send(frames.error(refusal))
        except Unavailable:
            pass  # No `error`, which would promise that nothing changed.
        finally:
            await self._leave()
            await self._client.close()

    async def _handle(self, frame: WSMessage) -> None:
        if frame.type is not WSMsgType.TEXT:
            raise Refusal("bad_message", "Send one JSON object in a text frame.")
        message = parse(_MESSAGES, frame.data, "bad_message")
        if isinstance(message, Join):
            await self._join(message)
        elif isinstance(message, Ping):
            await self._client.send(frames.pong(self._clock.now()))
        elif self._table is None:
            raise Refusal("bad_message", "The first message must be a join.")
        elif isinstance(message, Check):
            seat = seat_for(self._table.state, digest(message.invite))
            await self._client.send(frames.invite(seat))
        elif self._seat is None:
            code = "not_your_turn" if isinstance(message, Play) else "not_allowed"
            raise Refusal(code, "You are watching, and have no seat at this table.")
        elif isinstance(message, Step):
            await self._table.step(message.turn)
        elif isinstance(message, Hint):
            await self._client.send(frames.hint(await self._table.hint(self._seat, message.turn)))
        elif isinstance(message, Rematch):
            await self._table.rematch(self._seat)
        else:
            await self._table.command(self._seat, message)

    async def _join(self, join: Join) -> None:
        table = await self._hall.current(self._table_id)
        if self._table not in (None, table):
            raise Gone
        self._seat = await table.join(self._client, join)
        self._table = table
        await self._sweeper.renew(table)

    async def _leave(self) -> None:
        if self._table:
            await self._table.leave(self._client)
            with suppress(Unavailable):  # The last renewal then stands, which is near enough.
                await self._sweeper.release(self._table)
