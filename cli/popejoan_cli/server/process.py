"""A server process from start to signal."""

import asyncio
import gc
import signal
import sys
from collections.abc import Collection
from contextlib import AsyncExitStack, suppress

import click
from aiohttp import web
from yarl import URL

from popejoan.http.server import Server
from popejoan.runtime.errors import Unavailable
from popejoan_cli.event_loop import run_loop
from popejoan_cli.server.addresses import home_network_address
from popejoan_cli.server.logs import set_up_logging
from popejoan_cli.server.wiring import metrics_application, wire
from popejoan_cli.settings import Settings, cannot_use

if sys.platform != "win32":
    import resource


def run(settings: Settings, services: Collection[str]) -> None:
    set_up_logging()
    _allow_many_sockets()
    try:
        run_loop(_serve(settings, services))
    except Unavailable as error:
        raise cannot_use(error, settings.broker) from None


async def _serve(settings: Settings, services: Collection[str]) -> None:
    async with AsyncExitStack() as closing:
        server = await _started(await wire(settings, services, closing), closing)

        stop, loop = asyncio.Event(), asyncio.get_running_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            if sys.platform == "win32":
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
            else:
                loop.add_signal_handler(number, stop.set)
        where = ""
        if settings.port is not None:
            where = f" at {await _listen(server, settings.host, settings.port, '--port')}"
        if settings.metrics_port is not None:
            metrics = await _started(metrics_application(), closing)
            url = await _listen(metrics, settings.host, settings.metrics_port, "--metrics-port")
            where += f" with metrics at {url}/metrics"
        click.echo(f"popejoan ({', '.join(services)}) is running{where}")
        _collect_garbage_rarely()
        await stop.wait()


async def _started(app: web.Application, closing: AsyncExitStack) -> Server:
    server = Server(app)
    await server.start()
    closing.push_async_callback(server.stop)
    return server


async def _listen(server: Server, host: str, port: int, flag: str) -> URL:
    try:
        host, port = await server.listen(host, port)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).rpartition(": ")[2]
        message = f"Cannot listen on {host!r}, port {port}: {cause}."
        raise click.ClickException(f"{message} Choose another with --host or {flag}.") from None
    return URL.build(scheme="http", host=home_network_address(host) or host, port=port)


def _collect_garbage_rarely() -> None:
    """Play creates no cycles, and a collection pauses every table for longer the more there are.

    So the growth that starts one is in proportion to the memory in use.
    """

    def set_threshold(phase: str, _: object) -> None:
        if phase == "stop":
            gc.set_threshold(max(20_000, sys.getallocatedblocks() // 16), 1, 10)

    gc.freeze()  # What start-up has made is never freed.
    set_threshold("stop", None)
    gc.callbacks.append(set_threshold)


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files is only 250 rooms."""
    if sys.platform != "win32":
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, and then refuses more than 10,240.
        with suppress(ValueError):
            soft = 10_240 if most == resource.RLIM_INFINITY else most
            resource.setrlimit(resource.RLIMIT_NOFILE, (soft, most))
