"""`/api/openapi.json` and `/api/asyncapi.json`, each built when it is first asked for."""

import asyncio
from collections.abc import Callable
from functools import partial

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler

from popejoan.http import routes
from popejoan.protocol.routes import Host
from popejoan_lobby.assets import Asset


def mount(app: web.Application, public_url: str | None) -> None:
    routes.mount(app, Host.OPENAPI, _built_once(_openapi))
    routes.mount(app, Host.ASYNCAPI, _built_once(partial(_asyncapi, public_url)))


def _built_once(build: Callable[[], object]) -> Handler:
    building: asyncio.Future[Asset] | None = None

    def encoded() -> Asset:
        return Asset(orjson.dumps(build()).decode(), ".json")

    async def serve(request: web.Request) -> web.Response:
        nonlocal building
        # It is built in a thread so that play goes on, and shielded so that a client that hangs up
        # does not cancel it.
        building = building or asyncio.ensure_future(asyncio.to_thread(encoded))
        return (await asyncio.shield(building)).response(request)

    return serve


def _openapi() -> object:
    from popejoan_cli.specs import openapi

    return openapi.document()


def _asyncapi(public_url: str | None) -> object:
    from popejoan_cli.specs import asyncapi

    return asyncapi.document(public_url)
