"""One WebSocket, from the sending side."""

import sys
from typing import Literal, Self

from aiohttp import WSCloseCode, WSMsgType, web

from popejoan.messages import MAX_FRAME_BYTES
from popejoan.rules import Refusal
from popejoan_table import limits

# Long, because a phone on a poor network can take many seconds to answer a ping.
HEARTBEAT_SECONDS = 60


class Client:
    def __init__(
        self, request: web.Request, socket: "web.WebSocketResponse[Literal[True]]"
    ) -> None:
        self.socket = socket
        self._transport = request.transport
        self._most_unsent = limits.UNSENT_BYTES

    @classmethod
    async def accept(cls, request: web.Request) -> Self:
        socket = web.WebSocketResponse(
            timeout=2,
            heartbeat=HEARTBEAT_SECONDS,
            max_msg_size=MAX_FRAME_BYTES + 1,  # aiohttp refuses a frame of exactly this size.
            compress=False,  # It would nearly double a frame's cost and take 90 KiB a socket.
            writer_limit=sys.maxsize,  # Never wait for one reader: see `send`.
        )
        try:
            await socket.prepare(request)
        except (web.HTTPBadRequest, ValueError):
            raise Refusal("bad_request", "This address is a WebSocket.") from None
        return cls(request, socket)

    async def send(self, frame: bytes) -> None:
        """Never waits and never fails. A client that stops reading is cut off, and may rejoin."""
        transport = self._transport
        if transport is None or transport.is_closing() or self.socket.closed:
            return
        if transport.get_write_buffer_size() > self._most_unsent:
            transport.abort()
        else:
            await self.socket.send_frame(frame, WSMsgType.TEXT)

    async def send_history(self, frame: bytes) -> None:
        """A long history takes a while to read, and that is no sign of having stopped."""
        self._most_unsent = limits.UNSENT_BYTES + len(frame)
        await self.send(frame)

    async def close(self, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """By default, this tells the client to join again."""
        await self.socket.close(code=code, drain=False)
        if self._transport and self._transport.get_write_buffer_size():
            self._transport.abort()  # Or else it would stay open until the client read the rest.
