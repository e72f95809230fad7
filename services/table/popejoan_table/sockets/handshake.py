"""Turning an HTTP request into a WebSocket."""

from aiohttp import web
from websockets import Headers, InvalidHeader, Request, ServerProtocol, State

from popejoan.protocol.messages import MAX_FRAME_BYTES
from popejoan.refusals import Refusal

# Compression is not offered, since it would nearly double a frame's cost and take 90 KiB a socket.
_READ = ("Connection", "Upgrade", "Sec-WebSocket-Key", "Sec-WebSocket-Version")


def accept(request: web.Request) -> tuple[ServerProtocol, web.Response]:
    """The new socket's protocol, which does no I/O, and the response that opens it."""
    protocol = ServerProtocol(state=State.OPEN, max_size=MAX_FRAME_BYTES)
    try:
        headers = Headers((name, request.headers.get(name, "")) for name in _READ)
    except InvalidHeader:
        raise Refusal("not_a_websocket") from None
    answer = protocol.accept(Request(request.path, headers))
    if protocol.handshake_exc:
        raise Refusal("not_a_websocket")
    response = web.Response(status=answer.status_code, headers=list(answer.headers.raw_items()))
    response.force_close()  # This ends aiohttp's part in the connection.
    return protocol, response
