"""`/livez` and `/healthz`."""

from collections.abc import Awaitable, Callable
from typing import Literal, NotRequired, TypeAlias, TypedDict

from aiohttp import web

from popejoan.http.bodies import json_response
from popejoan.rules import Refusal
from popejoan.runtime.errors import Unavailable

Check: TypeAlias = Callable[[], Awaitable[object]]
"""Raises `Unavailable` unless all is well."""

OPTIONAL = web.AppKey[Check]("optional")
"""A check whose failure `/healthz` mentions, while the server stays ready."""


class Health(TypedDict):
    status: Literal["ready", "alive"]
    warning: NotRequired[str]
    """Something is down that rooms of people can play on without."""


def mount(app: web.Application, check_ready: Check) -> None:
    # The answers are public, so they give no cause. The store and the bus log it, once.
    async def healthz(_: web.Request) -> web.Response:
        if message := await _failure(check_ready):
            return json_response(Refusal("unavailable", message).as_json(), 503)
        if OPTIONAL in app and (message := await _failure(app[OPTIONAL])):
            return json_response(Health(status="ready", warning=message))
        return json_response(Health(status="ready"))

    async def livez(_: web.Request) -> web.Response:
        return json_response(Health(status="alive"))

    app.router.add_get("/healthz", healthz)
    app.router.add_get("/livez", livez)


async def _failure(check: Check) -> str | None:
    try:
        await check()
    except Unavailable as error:
        return f"The {error.what} is not available just now."
    return None
