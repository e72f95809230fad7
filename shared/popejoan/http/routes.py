"""Mounting a handler on one of the protocol's routes."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar, overload

from aiohttp import web
from msgspec import Struct

from popejoan.http.bodies import json_response, read_json
from popejoan.protocol.routes import NUMBERS, NotJson, Route

Body = TypeVar("Body", bound=Struct)


@overload
def mount(
    app: web.Application,
    route: Route[None] | Route[NotJson],
    handler: Callable[[web.Request], Awaitable[object]],
) -> None: ...
@overload
def mount(
    app: web.Application,
    route: Route[type[Body]],
    handler: Callable[[web.Request, Body], Awaitable[object]],
) -> None: ...
def mount(
    app: web.Application, route: Route[Any], handler: Callable[..., Awaitable[object]]
) -> None:
    """The handler is given the route's JSON body, if it has one, already decoded.

    It returns a response, or else a value to send as JSON with the route's usual status.
    """
    usual_status = next(iter(route.answers))

    async def serve(request: web.Request) -> web.StreamResponse:
        body = [await read_json(request, route.body)] if isinstance(route.body, type) else []
        answer = await handler(request, *body)
        if isinstance(answer, web.StreamResponse):
            return answer
        return json_response(answer, usual_status)

    method, path = route.method_and_path.split()
    for name in NUMBERS:
        path = path.replace(f"{{{name}}}", f"{{{name}:[0-9]{{1,9}}}}")
    if method == "GET":
        app.router.add_get(path, serve, name=route.name, allow_head=route.allow_head)
    else:
        app.router.add_route(method, path, serve, name=route.name)
