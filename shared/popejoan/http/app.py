"""The application that every service starts from: quotas, refusals in JSON and health checks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import lru_cache
from time import monotonic
from typing import TypeAlias

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client.aiohttp import make_aiohttp_handler

from popejoan.http import costs
from popejoan.http.bodies import json_response
from popejoan.http.guard import Guard
from popejoan.http.quota import QUOTA, QUOTAS, Quotas
from popejoan.http.routes import mount
from popejoan.protocol.host import Health
from popejoan.protocol.routes import Host
from popejoan.refusals import Refusal
from popejoan.runtime import metrics
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.share import OverShare

log = logging.getLogger(__name__)

_STATUS = {
    "unauthorized": 401,
    "newer_table": 403,
    "not_found": 404,
    "unknown_table": 404,
    "unknown_club": 404,
    "unknown_member": 404,
    "unknown_round": 404,
    "unknown_evening": 404,
    "unknown_season": 404,
    "method_not_allowed": 405,
    "too_slow": 408,
    "too_large": 413,
    "compressed_body": 415,
    "too_many_requests": 429,
    "unavailable": 503,
    "server_fault": 503,
}


Check: TypeAlias = Callable[[], Awaitable[object]]
"""Raises `Unavailable` unless all is well."""


def application(quotas: Quotas) -> web.Application:
    app = web.Application(middlewares=[_refusals, _within_quota])
    app[QUOTAS] = quotas
    app.on_response_prepare.append(_without_server_header)
    return app


def mount_metrics(app: web.Application) -> None:
    mount(app, Host.METRICS, make_aiohttp_handler())


def mount_health(app: web.Application, needed: Check, optional: Check | None = None) -> None:
    """`/healthz` mentions a failure of the `optional` check, and stays ready."""

    async def readiness(_: web.Request) -> Health | web.Response:
        if message := await _failure(needed):
            return json_response(Refusal("unavailable", message).as_json(), 503)
        if optional and (message := await _failure(optional)):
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
        return error.in_public
    return None


async def _without_server_header(_: web.Request, response: web.StreamResponse) -> None:
    """The Server header names the versions in use, and is a third of an empty answer."""
    response.headers.pop("Server", None)


@web.middleware
async def _within_quota(request: web.Request, handler: Handler) -> web.StreamResponse:
    Guard.of(request).request_began()
    quotas = request.app[QUOTAS]
    request[QUOTA] = quota = quotas.of(quotas.addresses.address(request))
    cost = costs.BY_ROUTE.get(request.match_info.route.name or "", costs.REQUEST)
    if cost and (delay := quota.requests.reserve(cost)):
        await asyncio.sleep(delay)
    response = await handler(request)
    quota.requests.charge((response.content_length or 0) * costs.HTTP_BYTE_OUT)
    return response


@web.middleware
async def _refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return _refuse(refusal)
    except OverShare:
        response = _refuse(Refusal("over_share"))
        response.force_close()  # Otherwise a client could pipeline refusals, which are not paced.
        return response
    except Unavailable as error:
        _log_once(str(error), minute=monotonic() // 60)
        return _refuse(Refusal("unavailable", error.in_public))
    except ConnectionError:
        return _refuse(Refusal("connection_lost"))
    except web.HTTPNotFound:
        return _refuse(Refusal("not_found"))
    except web.HTTPMethodNotAllowed as error:
        response = _refuse(Refusal("method_not_allowed"))
        response.headers["Allow"] = error.headers["Allow"]
        return response
    except Exception:
        log.exception("A request failed.", extra={"table": request.match_info.get("table")})
        return _refuse(Refusal("server_fault"))


def _refuse(refusal: Refusal) -> web.Response:
    metrics.REFUSALS.labels(refusal.code).inc()
    response = json_response(refusal.as_json(), _STATUS.get(refusal.code, 400))
    if response.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


@lru_cache(maxsize=16)
def _log_once(cause: str, minute: float) -> None:
    """The cache makes this one line for each cause in each minute, however many requests fail."""
    log.warning("Answered 503. %s", cause)
