"""Limits on a TCP connection, applied below aiohttp: before any byte is parsed or buffered."""

import asyncio
from collections import deque
from typing import cast

from aiohttp import web

from popejoan.http import costs
from popejoan.http.quota import Quota, Quotas
from popejoan.runtime.share import OverShare, Share, Unlimited

FIRST_REQUEST_SECONDS = 10
STALLED_READER_SECONDS = 30

# The buffer is small so that one read brings a bounded amount of work. All connections can share
# it, because each read is copied out at once.
_BUFFER = memoryview(bytearray(4096))


class Guard(asyncio.BufferedProtocol):
    """Passes a connection's data to aiohttp, no faster than its address's share allows."""

    def __init__(self, server: web.Server, quotas: Quotas) -> None:
        self._server = server
        self._quotas = quotas
        self._protocol = asyncio.Protocol()
        self._quota: Quota | None = None
        self._share: Share = Unlimited()
        self._byte_cost = costs.HTTP_BYTE_IN
        self._bytes_of_request = 0
        self._held: deque[bytes] = deque()
        self._deadline: asyncio.TimerHandle | None = None

    @staticmethod
    def of(request: web.Request) -> "Guard":
        if request.transport is None:
            raise ConnectionResetError
        return cast(Guard, request.transport.get_protocol())

    def request_began(self) -> None:
        self._cancel_deadline()

    def request_ended(self) -> None:
        self._bytes_of_request = 0

    def became_socket(self, request: web.Request, share: Share) -> None:
        self._share, self._byte_cost = share, costs.SOCKET_BYTE_IN
        # Frames that were sent before the handshake ended have been charged only as HTTP.
        headers = sum(len(name) + len(value) + 4 for name, value in request.raw_headers)
        handshake = len(f"GET {request.raw_path} HTTP/1.1\r\n\r\n") + headers
        share.charge(max(0, self._bytes_of_request - handshake) * costs.SOCKET_BYTE_IN)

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
        self._protocol.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._cancel_deadline()
        if self._quota:
            self._quota.connections_left += 1
        self._protocol.connection_lost(exc)

    def get_buffer(self, sizehint: int) -> memoryview:
        return _BUFFER

    def buffer_updated(self, nbytes: int) -> None:
        data = _BUFFER[:nbytes].tobytes()
        self._bytes_of_request += nbytes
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
        data = self._held.popleft()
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
