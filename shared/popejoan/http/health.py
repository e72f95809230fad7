"""`/livez` and `/healthz`."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from aiohttp import web

from popejoan.http.bodies import json_response
from popejoan.http.routes import mount
from popejoan.protocol.host import Health
from popejoan.protocol.routes import Host
from popejoan.refusals import Refusal
from popejoan.runtime.errors import Unavailable

Check: TypeAlias = Callable[[], Awaitable[object]]
"""Raises `Unavailable` unless all is well."""

OPTIONAL = web.AppKey[Check]("optional")
"""A check whose failure `/healthz` mentions, while the server stays ready."""


def mount_checks(app: web.Application, check_ready: Check) -> None:
    # The answers are public, so they give no cause. The store and the bus log it, once.
    async def readiness(_: web.Request) -> Health | web.Response:
        if message := await _failure(check_ready):
            return json_response(Refusal("unavailable", message).as_json(), 503)
        if OPTIONAL in app and (message := await _failure(app[OPTIONAL])):
            return Health(status="ready", warning=message)
        return Health(status="ready")

    async def liveness(_: web.Request) -> Health:
        return Health(status="alive")

    mount(app, Host.READINESS, readiness)
    mount(app, Host.LIVENESS, liveness)


async def _failure(check: Check) -> str | None:
    try:
        await check()
    except Unavailable as error:
        return f"The {error.what} is not available just now."
    return None
