"""What the HTTP side of every service shares: JSON in and out, refusals, health, metrics."""

import logging
from typing import TypeVar

import msgspec
import orjson
from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client.aiohttp import make_aiohttp_handler

from popejoan.http import health
from popejoan.rules import Refusal
from popejoan.runtime.errors import Unavailable

log = logging.getLogger(__name__)

T = TypeVar("T")

MAX_BODY_BYTES = 4096
PRIVATE_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}

_STATUS = {"newer_table": 403, "unknown_table": 404, "too_large": 413, "too_many_requests": 429}


def application(check_ready: health.Check) -> web.Application:
    """An application that is ready while `check_ready` does not raise `Unavailable`."""
    app = web.Application(middlewares=[_refusals], client_max_size=MAX_BODY_BYTES)
    health.mount(app, check_ready)
    app.router.add_get("/metrics", make_aiohttp_handler())
    return app


def json_response(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=orjson.dumps(body),
        status=status,
        content_type="application/json",
        headers=PRIVATE_HEADERS,
    )


def parse(decoder: msgspec.json.Decoder[T], data: bytes | str, code: str) -> T:
    """Decode what a client sent, or refuse it under `code`."""
    try:
        return decoder.decode(data.decode("utf-8-sig") if isinstance(data, bytes) else data)
    except (msgspec.MsgspecError, UnicodeError) as error:
        raise Refusal(code, f"{error}.") from None
    except RecursionError:
        raise Refusal(code, "The JSON is nested too deeply.") from None


@web.middleware
async def _refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return _refuse(_STATUS.get(refusal.code, 400), refusal.code, refusal.message)
    except Unavailable as error:
        return _refuse(503, "unavailable", f"The {error.what} is not available just now.")
    except web.HTTPRequestEntityTooLarge:
        return _refuse(413, "too_large", f"A body may be up to {MAX_BODY_BYTES:,} bytes.")
    except (web.RequestPayloadError, ConnectionResetError):
        return _refuse(400, "bad_request", "The body is not what its headers say.")
    except web.HTTPClientError as error:
        response = _refuse(error.status, error.reason.lower().replace(" ", "_"), f"{error.reason}.")
        if allowed := error.headers.get("Allow"):
            response.headers["Allow"] = allowed
        return response
    except Exception:
        log.exception("A request failed.", extra={"table": request.match_info.get("table")})
        return _refuse(503, "server_fault", "The server has a fault, which it has logged.")


def _refuse(status: int, code: str, message: str) -> web.Response:
    return json_response({"code": code, "message": message}, status)
