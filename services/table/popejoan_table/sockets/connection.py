"""One WebSocket: accepting it, sending on it and closing it."""

import struct
from functools import lru_cache
from typing import Self

from aiohttp import WSCloseCode, WSMsgType, web

from popejoan.rules import Refusal
from popejoan_table.domain import limits
from popejoan_table.domain.messages import MAX_FRAME_BYTES
from popejoan_table.sockets.write_batch import WriteBatch

_FINAL = 0x80


class Connection:
    def __init__(
        self, request: web.Request, socket: web.WebSocketResponse, writes: WriteBatch
    ) -> None:
        assert request.transport
        self.socket = socket
        self.heard = True
        """Whether anything has come from the client since it was last pinged."""
        self._writes = writes
        self._transport = request.transport
        self._most_unsent = limits.UNSENT_BYTES

    @classmethod
    async def accept(cls, request: web.Request, writes: WriteBatch) -> Self:
        socket = web.WebSocketResponse(
            timeout=2,
            autoping=False,  # We ping: aiohttp's heartbeat runs a callback after every read.
            max_msg_size=MAX_FRAME_BYTES + 1,  # aiohttp refuses a frame of exactly this size.
            compress=False,  # It would nearly double a frame's cost and take 90 KiB a socket.
        )
        try:
            await socket.prepare(request)
        except (web.HTTPBadRequest, ValueError):
            raise Refusal("bad_request", "This address is a WebSocket.") from None
        return cls(request, socket, writes)

    def send(self, payload: bytes, opcode: int = WSMsgType.TEXT) -> None:
        """Never waits and never fails. A client that stops reading is cut off, and may rejoin."""
        self._writes.add(self._write, _framed(payload, opcode))

    def send_history(self, payload: bytes) -> None:
        """A long history takes time to read, so it does not count towards the unsent limit."""
        self._most_unsent = limits.UNSENT_BYTES + len(payload)
        self.send(payload)

    def ping(self) -> None:
        """Disconnects instead if the client has been silent since the last ping."""
        if self.heard:
            self.heard = False
            self.send(b"", WSMsgType.PING)
        else:
            self._transport.abort()

    async def close(self, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """By default, this tells the client to join again."""
        self._writes.flush()
        await self.socket.close(code=code, drain=False)
        if self._transport.get_write_buffer_size():
            self._transport.abort()  # Otherwise it stays open until the client reads the rest.

    def _write(self, frame: bytes) -> None:
        transport = self._transport
        if transport.get_write_buffer_size() > self._most_unsent:
            transport.abort()
        elif not (self.socket.closed or transport.is_closing()):  # No frame may follow a Close.
            transport.write(frame)


@lru_cache(maxsize=2)  # The sockets of a table are mostly sent the same.
def _framed(payload: bytes, opcode: int) -> bytes:
    """A WebSocket frame, by section 5.2 of RFC 6455.

    aiohttp can send only by a coroutine that may wait for one slow reader, and that adds a tenth
    to a card's CPU time.
    """
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", _FINAL | opcode, length) + payload
    if length < 2**16:
        return struct.pack("!BBH", _FINAL | opcode, 126, length) + payload
    return struct.pack("!BBQ", _FINAL | opcode, 127, length) + payload
