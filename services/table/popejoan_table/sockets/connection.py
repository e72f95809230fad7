"""One WebSocket: reading it, sending on it and closing it, all by callbacks and with no task."""

import asyncio
from collections.abc import AsyncIterator
from typing import Protocol, cast

from websockets import CloseCode, Frame, ServerProtocol, State
from websockets.frames import Opcode

from popejoan.http import costs
from popejoan.http.quota import Quota
from popejoan_table.domain import limits
from popejoan_table.sockets.frames import PING
from popejoan_table.sockets.sockets import Sockets

CHECKS_TO_A_PING = 2
"""With more than one check to a ping, a client that is playing is never pinged."""

_CLOSING_SECONDS = 2
_CHARGED_IN_STEPS_OF = 100e-6


class Listener(Protocol):
    def on_message(self, message: str | bytes | None) -> None:
        """None is a ping or a pong, which needs no answer."""

    def on_close(self) -> None:
        """No more messages will come, and nothing more can be sent."""


class Connection(asyncio.Protocol):
    # Each card touches every connection at its table, and slots mean fewer cache misses.
    __slots__ = (
        "_backed_up",
        "_deadline",
        "_fragments",
        "_holding",
        "_listener",
        "_most_unsent",
        "_protocol",
        "_sockets",
        "_transport",
        "_uncharged",
        "_unsent",
        "quota",
        "silent_checks",
    )

    def __init__(self, protocol: ServerProtocol, quota: Quota, sockets: Sockets) -> None:
        self.quota = quota
        self.silent_checks = 0
        """The calls to `check_alive` since the client last showed any sign of life."""
        self._protocol = protocol
        self._sockets = sockets
        self._listener: Listener | None = None
        """It is None once either side has begun to close."""
        self._fragments: tuple[Opcode, bytes] | None = None
        self._unsent = b""
        self._most_unsent = limits.UNSENT_BYTES
        self._uncharged = 0.0
        self._holding = False
        self._backed_up: asyncio.Event | None = None
        """While the client is not keeping up, this is an event for when it has."""
        self._deadline: asyncio.TimerHandle | None = None

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    # Sending

    def send(self, frame: bytes) -> None:
        """Never waits and never fails. A client that stops reading is cut off, and may rejoin."""
        if not self._unsent:
            self._unsent = frame
            self._sockets.flush_soon(self)
        elif len(self._unsent) > self._most_unsent:
            self._transport.abort()
        else:
            self._unsent += frame

    def flush(self) -> None:
        """Write the frames that are waiting, in one system call."""
        if self._unsent and not self._holding:
            frames, self._unsent = self._unsent, b""
            if self._listener:
                self._write(frames)

    def send_history(self, frame: bytes) -> None:
        """A history takes time to read, so it does not count towards the unsent limit."""
        self._most_unsent = limits.UNSENT_BYTES + len(frame)
        self.send(frame)

    def hold(self) -> None:
        """Keep back whatever is sent from now until `send_in_fragments` has finished."""
        self.flush()
        self._holding = True

    async def send_in_fragments(self, fragments: AsyncIterator[bytes]) -> None:
        """Send one long message, asking for each part only when the client has read the last."""
        async for fragment in fragments:
            if not self._listener or self._transport.is_closing():
                return
            self._transport.write(fragment)
            if self._backed_up:
                await self._backed_up.wait()
        self.silent_checks, self._holding = 0, False
        self.flush()

    def check_alive(self) -> None:
        """Ping a client that has gone quiet, and disconnect one that does not answer."""
        if self._holding:
            # Pings are being held back. If the client stops reading, the guard cuts it off.
            return
        self.silent_checks += 1
        if self.silent_checks == CHECKS_TO_A_PING:
            self.send(PING)
        elif self.silent_checks >= 2 * CHECKS_TO_A_PING:
            self._transport.abort()

    def close(self, code: int = CloseCode.SERVICE_RESTART) -> None:
        """By default, this tells the client to join again."""
        if self._listener and self._protocol.state is State.OPEN:
            self._protocol.send_close(code)
            self._send_control_frames(self._protocol.data_to_send())

    # For the transport

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._sockets.opened(self)

    def data_received(self, data: bytes) -> None:
        self.silent_checks = 0
        protocol = self._protocol
        protocol.receive_data(data)
        for frame in protocol.events_received():
            if self._listener:
                self._on_frame(cast(Frame, frame), self._listener)
        if answers := protocol.data_to_send():
            self._send_control_frames(answers)

    def pause_writing(self) -> None:
        self._backed_up = asyncio.Event()

    def resume_writing(self) -> None:
        if self._backed_up:
            self._backed_up.set()
            self._backed_up = None

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_listening()
        self.resume_writing()
        if self._deadline:
            self._deadline.cancel()
        self._sockets.closed(self)

    def _on_frame(self, frame: Frame, listener: Listener) -> None:
        opcode, data = frame.opcode, frame.data
        if opcode is Opcode.CONT and self._fragments:
            opcode, data = self._fragments[0], self._fragments[1] + data
        if not frame.fin:
            self._fragments = (opcode, bytes(data))
        elif opcode is Opcode.TEXT:
            try:
                text = str(data, "utf-8")
            except UnicodeDecodeError:
                self.close(CloseCode.INVALID_DATA)
            else:
                listener.on_message(text)
        elif opcode is not Opcode.CLOSE:
            listener.on_message(b"" if opcode is Opcode.BINARY else None)

    def _send_control_frames(self, frames: list[bytes]) -> None:
        """These are pongs and Close frames. An empty one stands for the end of the stream."""
        self.flush()
        for frame in frames:
            self._write(frame)
        if self._listener and self._protocol.state is not State.OPEN:
            self._stop_listening()
            loop = asyncio.get_running_loop()
            self._deadline = loop.call_later(_CLOSING_SECONDS, self._transport.abort)

    def _write(self, data: bytes) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        if self._backed_up and transport.get_write_buffer_size() > self._most_unsent:
            transport.abort()
        elif data:
            transport.write(data)
            self._uncharged += costs.SOCKET_WRITE + len(data) * costs.SOCKET_BYTE_OUT
            if self._uncharged > _CHARGED_IN_STEPS_OF:
                self.quota.play.charge(self._uncharged)
                self._uncharged = 0
        else:
            transport.write_eof()

    def _stop_listening(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            # The caller may be part of the way through telling a table's sockets something.
            asyncio.get_running_loop().call_soon(listener.on_close)
