"""`/livez` and `/healthz`."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from aiohttp import web

Check: TypeAlias = Callable[[], Awaitable[object]]
"""Raises `Unavailable` unless all is well."""

_HEADERS = {"Cache-Control": "no-store"}


def mount(app: web.Application, check_ready: Check) -> None:
    async def healthz(_: web.Request) -> web.Response:
        await check_ready()
        return web.json_response({"status": "ready"}, headers=_HEADERS)

    async def livez(_: web.Request) -> web.Response:
        return web.json_response({"status": "alive"}, headers=_HEADERS)

    app.router.add_get("/healthz", healthz)
    app.router.add_get("/livez", livez)
