"""One WebSocket: accepting it, sending on it and closing it."""

import struct
from collections.abc import AsyncIterator
from functools import lru_cache
from typing import Self

from aiohttp import WSCloseCode, WSMsgType, web

from popejoan.http import costs
from popejoan.http.guard import Guard
from popejoan.http.quota import QUOTA
from popejoan.protocol.messages import MAX_FRAME_BYTES
from popejoan.refusals import Refusal
from popejoan_table.domain import limits
from popejoan_table.sockets.write_batch import WriteBatch

CHECKS_TO_A_PING = 2
"""With more than one check to a ping, a client that is playing is never pinged."""

_FINAL = 0x80
_FINAL_TEXT = _FINAL | WSMsgType.TEXT
_CHARGED_IN_STEPS_OF = 100e-6


class Connection:
    # Each card touches every connection at its table, and slots mean fewer cache misses.
    __slots__ = (
        "_closing",
        "_drain",
        "_holding",
        "_most_unsent",
        "_transport",
        "_uncharged",
        "_unsent",
        "_writes",
        "quota",
        "silent_checks",
        "socket",
    )

    def __init__(
        self, request: web.Request, socket: web.WebSocketResponse, writes: WriteBatch
    ) -> None:
        assert request.transport
        self.socket = socket
        self.quota = request[QUOTA]
        self.silent_checks = 0
        """The calls to `check_alive` since the client last showed any sign of life."""
        self._writes = writes
        self._uncharged = 0.0
        self._transport = request.transport
        self._drain = request.writer.drain
        self._most_unsent = limits.UNSENT_BYTES
        self._unsent = b""
        self._holding = False
        self._closing = False
        """No frame may follow our Close. After aiohttp's own, `transport.is_closing` is true."""

    @classmethod
    async def accept(cls, request: web.Request, writes: WriteBatch) -> Self:
        socket = web.WebSocketResponse(
            timeout=2,
            # `check_alive` pings, because aiohttp's heartbeat runs a callback after every read.
            autoping=False,
            max_msg_size=MAX_FRAME_BYTES + 1,  # aiohttp refuses a frame of exactly this size.
            # Compression would nearly double a frame's cost, and take 90 KiB a socket.
            compress=False,
        )
        Guard.of(request).became_socket(request, request[QUOTA].play)
        try:
            await socket.prepare(request)
        except (web.HTTPBadRequest, ValueError):
            raise Refusal("not_a_websocket") from None
        return cls(request, socket, writes)

    def send(self, payload: bytes, first_byte: int = _FINAL_TEXT) -> None:
        """Never waits and never fails. A client that stops reading is cut off, and may rejoin."""
        if not self._unsent:
            self._writes.add(self)
        elif len(self._unsent) > self._most_unsent:
            self._transport.abort()
            return
        self._unsent += _framed(first_byte, payload)

    def send_history(self, payload: bytes) -> None:
        """A history takes time to read, so it does not count towards the unsent limit."""
        self._most_unsent = limits.UNSENT_BYTES + len(payload)
        self.send(payload)

    def hold(self) -> None:
        """Keep back whatever is sent from now until `send_in_fragments` has finished."""
        self.flush()
        self._holding = True

    async def send_in_fragments(self, parts: AsyncIterator[bytes]) -> None:
        """Send one long message, asking for each part only when the client has read the last."""
        opcode = WSMsgType.TEXT
        async for part in parts:
            if self._closing or self._transport.is_closing():
                return
            self._transport.write(_framed(opcode, part))
            await self._drain()
            opcode = WSMsgType.CONTINUATION
        self.silent_checks = 0
        self._unsent, self._holding = _framed(_FINAL | opcode, b"") + self._unsent, False
        self.flush()

    def check_alive(self) -> None:
        """Ping a client that has gone quiet, and disconnect one that does not answer."""
        if self._holding:
            # Pings are being held back. If the client stops reading, the guard cuts it off.
            return
        self.silent_checks += 1
        if self.silent_checks == CHECKS_TO_A_PING:
            self.send(b"", _FINAL | WSMsgType.PING)
        elif self.silent_checks >= 2 * CHECKS_TO_A_PING:
            self._transport.abort()

    def pong(self, payload: bytes) -> None:
        self.send(payload, _FINAL | WSMsgType.PONG)

    async def close(self, code: int = WSCloseCode.SERVICE_RESTART) -> None:
        """By default, this tells the client to join again."""
        self.flush()
        self._closing = True
        await self.socket.close(code=code, drain=False)
        if self._transport.get_write_buffer_size():
            # Without this, the connection would stay open until the client read the rest.
            self._transport.abort()

    def flush(self) -> None:
        """Write the frames that are waiting, in one system call."""
        if self._holding or not self._unsent:
            return
        transport, frames, self._unsent = self._transport, self._unsent, b""
        if transport.get_write_buffer_size() > self._most_unsent:
            transport.abort()
        elif not (self._closing or transport.is_closing()):
            transport.write(frames)
            self._uncharged += costs.SOCKET_WRITE + len(frames) * costs.SOCKET_BYTE_OUT
            if self._uncharged > _CHARGED_IN_STEPS_OF:
                self.quota.play.charge(self._uncharged)
                self._uncharged = 0


@lru_cache(maxsize=2)  # Most of a table's sockets are sent the same payload, one after another.
def _framed(first_byte: int, payload: bytes) -> bytes:
    """A WebSocket frame, by section 5.2 of RFC 6455.

    aiohttp can send only by a coroutine that may wait for one slow reader, and that adds a tenth
    to a card's CPU time.
    """
    length = len(payload)
    if length < 126:
        return struct.pack("!BB", first_byte, length) + payload
    if length < 2**16:
        return struct.pack("!BBH", first_byte, 126, length) + payload
    return struct.pack("!BBQ", first_byte, 127, length) + payload
