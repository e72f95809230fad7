"""Reading a request's body within limits, and JSON in and out."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from difflib import get_close_matches
from typing import TypeVar

import msgspec
import orjson
from aiohttp import web

from popejoan.protocol.opening import NewTable
from popejoan.refusals import Refusal
from popejoan.rules.games import OPTIONS

T = TypeVar("T")

PRIVATE_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
LINES_HEADERS = PRIVATE_HEADERS | {"Content-Type": "application/x-ndjson; charset=utf-8"}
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


async def read_json(request: web.Request, shape: type[msgspec.Struct]) -> msgspec.Struct:
    """Decode a request's body, and refuse by name any field that `shape` does not have."""
    data = await read_body(request, MAX_BODY_BYTES, BODY_SECONDS)
    fields = parse(msgspec.json.Decoder(dict[str, object]), data, "malformed_body")
    known = list(shape.__struct_fields__)
    if issubclass(shape, NewTable):
        known = [*(name for name in known if name != "options"), *OPTIONS]
    if unknown := [name for name in fields if name not in known]:
        close = get_close_matches(unknown[0][:40].lower(), known, n=1)
        advice = f"Did you mean `{close[0]}`?" if close else f"The fields are: {', '.join(known)}."
        raise Refusal("unknown_field", f"There is no field {unknown[0][:40]!r}. {advice}")
    body = parse(msgspec.json.Decoder(shape), data, "malformed_body")
    # Any game's options are let through here. The rules refuse those that are not this game's.
    options = {name: fields[name] for name in OPTIONS if fields.get(name) is not None}
    return msgspec.structs.replace(body, options=options) if options else body


def parse(decoder: msgspec.json.Decoder[T], data: bytes | str, reason: str) -> T:
    """Decode what a client sent, or refuse it for `reason`."""
    try:
        return decoder.decode(data.decode("utf-8-sig") if isinstance(data, bytes) else data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal(reason, f"{error}.") from None
    except RecursionError:
        raise Refusal(reason, "The JSON is nested too deeply.") from None


@asynccontextmanager
async def streaming_lines(request: web.Request) -> AsyncIterator[web.StreamResponse]:
    """A failure cuts the connection, since a part of the lines must not look like all of them."""
    response = web.StreamResponse(headers=LINES_HEADERS)
    await response.prepare(request)
    try:
        yield response
    except BaseException:
        if request.transport:
            request.transport.abort()
        raise


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=orjson.dumps(body, msgspec.to_builtins),
        status=status,
        content_type="application/json",
        headers=PRIVATE_HEADERS,
    )
