"""Limits on a TCP connection, applied below aiohttp: before any byte is parsed or buffered."""

import asyncio
from typing import Any, cast

from aiohttp import web

from popejoan.http import costs
from popejoan.http.quota import Quota, Quotas
from popejoan.runtime.share import OverShare, Share, Unlimited

FIRST_REQUEST_SECONDS = 10
STALLED_READER_SECONDS = 30

# The buffer is small so that one read brings a bounded amount of work. All connections can share
# it, because each read is copied out at once.
_BUFFER = memoryview(bytearray(4096))


class _HttpTransport:
    """The transport as aiohttp has it. aiohttp closes that when it has answered a WebSocket's
    handshake, and is then told that the connection has gone, so that its 15 KiB are freed.
    """

    def __init__(self, transport: asyncio.Transport, aiohttp: asyncio.Protocol) -> None:
        self.is_handed_over = False
        self._transport = transport
        self._aiohttp: asyncio.Protocol | None = aiohttp

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def close(self) -> None:
        if not self.is_handed_over:
            self._transport.close()
        elif aiohttp := self._aiohttp:
            self._aiohttp = None  # It closes its transport again when it is told.
            aiohttp.connection_lost(None)


class Guard(asyncio.BufferedProtocol):
    """Passes a connection's data to aiohttp, no faster than its address's share allows."""

    def __init__(self, server: web.Server, quotas: Quotas) -> None:
        self._server = server
        self._quotas = quotas
        self._protocol = asyncio.Protocol()
        self._quota: Quota | None = None
        self._share: Share = Unlimited()
        self._byte_cost = costs.HTTP_BYTE_IN
        self._held: list[bytes] = []
        self._deadline: asyncio.TimerHandle | None = None

    @staticmethod
    def of(request: web.Request) -> "Guard":
        if request.transport is None:
            raise ConnectionResetError
        return cast(Guard, request.transport.get_protocol())

    def request_began(self) -> None:
        self._cancel_deadline()

    def hand_over(self, protocol: asyncio.Protocol, share: Share) -> None:
        """From now on the connection is a WebSocket, and its data goes to `protocol`."""
        self._share, self._byte_cost = share, costs.SOCKET_BYTE_IN
        self._http_transport.is_handed_over = True
        del self._http_transport
        self._protocol = protocol
        protocol.connection_made(self._transport)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        # A trusted proxy carries many clients, so it must limit their connections itself.
        if address := peer and self._quotas.addresses.of_peer(peer[0]):
            self._quota = self._quotas.of(address)
            self._quota.connections_left -= 1
            self._share = self._quota.requests
            if self._quota.connections_left < 0 or self._delay_for(costs.CONNECTION) is None:
                self._transport.abort()
                return
        self._set_deadline(FIRST_REQUEST_SECONDS + self._share.delay)
        self._protocol = self._server()
        self._http_transport = _HttpTransport(self._transport, self._protocol)
        self._protocol.connection_made(cast(asyncio.Transport, self._http_transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        if self._quota:
            self._quota.connections_left += 1
        self._protocol.connection_lost(exc)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data = _BUFFER[:nbytes].tobytes()
        delay = self._delay_for(nbytes * self._byte_cost)
        if delay is None:
            self._transport.abort()
        elif delay or self._held:
            self._held.append(data)
            self._transport.pause_reading()
            asyncio.get_running_loop().call_later(delay, self._pass_on_held)
        else:
            self._protocol.data_received(data)

    def pause_writing(self) -> None:
        self._set_deadline(STALLED_READER_SECONDS)
        self._protocol.pause_writing()

    def resume_writing(self) -> None:
        self._cancel_deadline()
        self._protocol.resume_writing()

    def _delay_for(self, cost: float) -> float | None:
        try:
            return self._share.reserve(cost)
        except OverShare:
            return None

    def _pass_on_held(self) -> None:
        data = self._held.pop(0)
        if not self._transport.is_closing():
            if not self._held:
                # Reading resumes before the data is passed on, since aiohttp may pause it again.
                self._transport.resume_reading()
            self._protocol.data_received(data)

    def _set_deadline(self, seconds: float) -> None:
        self._cancel_deadline()
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None
