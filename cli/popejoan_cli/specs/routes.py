"""`/api/openapi.json` and `/api/asyncapi.json`, each built when it is first asked for."""

import asyncio
from importlib import import_module

import orjson
from aiohttp import web
from aiohttp.typedefs import Handler

from popejoan.http import routes
from popejoan.protocol.routes import Host
from popejoan_lobby.assets import Asset


def mount(app: web.Application, public_url: str | None) -> None:
    routes.mount(app, Host.OPENAPI, _built_once("openapi"))
    routes.mount(app, Host.ASYNCAPI, _built_once("asyncapi", public_url))


def _built_once(module: str, *arguments: object) -> Handler:
    building: asyncio.Future[Asset] | None = None

    def encoded() -> Asset:
        document = import_module(f"popejoan_cli.specs.{module}").document(*arguments)
        return Asset(orjson.dumps(document).decode(), ".json")

    async def serve(request: web.Request) -> web.Response:
        nonlocal building
        # It is built in a thread so that play goes on, and shielded so that a client that hangs up
        # does not cancel it.
        building = building or asyncio.ensure_future(asyncio.to_thread(encoded))
        return (await asyncio.shield(building)).response(request)

    return serve
