"""Reading a request's body within limits, and JSON in and out."""

import asyncio
from typing import TypeVar

import msgspec
import orjson
from aiohttp import web

from popejoan.rules import Refusal

T = TypeVar("T")

PRIVATE_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
MAX_BODY_BYTES = 4096
BODY_SECONDS = 10


async def read_body(request: web.Request, limit: int, seconds: float) -> bytes:
    if request.headers.get("Content-Encoding", "identity").lower() != "identity":
        raise Refusal("compressed_body")
    try:
        if (request.content_length or 0) <= limit:
            async with asyncio.timeout(seconds):
                await request.content.readexactly(limit + 1)
    except asyncio.IncompleteReadError as within_the_limit:
        return within_the_limit.partial
    except TimeoutError:
        raise Refusal("too_slow", f"The body did not arrive within {seconds} s.") from None
    except (web.RequestPayloadError, ConnectionResetError):
        raise Refusal("broken_body") from None
    raise Refusal("too_large", f"A body may be up to {limit:,} bytes.")


def parse(decoder: msgspec.json.Decoder[T], data: bytes | str, reason: str) -> T:
    """Decode what a client sent, or refuse it for `reason`."""
    try:
        return decoder.decode(data.decode("utf-8-sig") if isinstance(data, bytes) else data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal(reason, f"{error}.") from None
    except RecursionError:
        raise Refusal(reason, "The JSON is nested too deeply.") from None


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=orjson.dumps(body),
        status=status,
        content_type="application/json",
        headers=PRIVATE_HEADERS,
    )
