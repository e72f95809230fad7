"""A server process from start to signal."""

import asyncio
import gc
import resource
import signal
from collections.abc import Collection
from contextlib import AsyncExitStack, suppress

import click
import uvloop
from aiohttp import web
from yarl import URL

from popejoan.runtime.errors import Unavailable
from popejoan_cli.server.addresses import home_network_address
from popejoan_cli.server.logs import set_up_logging
from popejoan_cli.server.wiring import wire
from popejoan_cli.settings import Settings, cannot_use


def run(settings: Settings, services: Collection[str]) -> None:
    set_up_logging()
    _allow_many_sockets()
    try:
        uvloop.run(_serve(settings, services))
    except Unavailable as error:
        raise cannot_use(error, settings.broker) from None


async def _serve(settings: Settings, services: Collection[str]) -> None:
    async with AsyncExitStack() as closing:
        app = await wire(settings, services, closing)
        # No access log: anyone who learns a table's URL can watch it.
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=5)
        await runner.setup()
        closing.push_async_callback(runner.cleanup)

        stop = asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
        where = f" at {await _listen(runner, settings)}" if settings.port is not None else ""
        click.echo(f"popejoan ({', '.join(services)}) is running{where}")
        # Start-up objects are never freed and play creates no cycles, so collect garbage rarely.
        # Pauses grow with the objects scanned: keep generation 1 small and full collections rare.
        gc.freeze()
        gc.set_threshold(20_000, 1, 200)
        await stop.wait()


async def _listen(runner: web.AppRunner, settings: Settings) -> URL:
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=4096).start()
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).rpartition(": ")[2]
        message = f"Cannot listen on {settings.host!r}, port {settings.port}: {cause}."
        raise click.ClickException(f"{message} Choose another with --host or --port.") from None
    host, port = runner.addresses[0][:2]
    return URL.build(scheme="http", host=home_network_address(host) or host, port=port)


def _allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files is only 250 rooms."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError):  # macOS reports no limit, and then refuses that.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
