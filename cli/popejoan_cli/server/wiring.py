"""Which store, which bus, which services: the one place where they are put together."""

import logging
from collections.abc import Awaitable, Collection
from contextlib import AsyncExitStack

import click
from aiohttp import web

from popejoan.bus import Bus
from popejoan.bus.local import LocalBus
from popejoan.durations import DAY
from popejoan.feed import Feed
from popejoan.feed.relay import relaying
from popejoan.http.app import application, mount_health, mount_metrics
from popejoan.http.client_address import ClientAddress
from popejoan.http.quota import Quotas
from popejoan.runtime.clock import SystemClock
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store, open_store
from popejoan_bots.loading import BadStrategy
from popejoan_bots.worker import start_worker
from popejoan_cli.server import levels
from popejoan_cli.server.addresses import home_network_address
from popejoan_cli.settings import Settings, cannot_use, store_place
from popejoan_cli.specs import routes as specs
from popejoan_lobby.service import LobbyService, LobbySettings
from popejoan_table.service import TableService, TableSettings

log = logging.getLogger(__name__)


async def wire(
    settings: Settings, services: Collection[str], closing: AsyncExitStack
) -> web.Application:
    """Connect, and build the application. `closing` gets everything that must be closed."""
    alone = len(services) == 1
    played = levels.played(settings, beside_the_tables=not alone) if "bots" in services else {}
    offered = levels.offered(settings)
    quotas = Quotas(settings.rooms_per_minute, ClientAddress(settings.trusted_proxies))
    store = bus = None
    if "lobby" in services or "table" in services:
        store = await _open_store(settings, closing, wait=alone)
    if "table" in services or "bots" in services:
        bus = await _open_bus(settings, closing, wait=alone)

    # A table service without its broker is still ready: rooms of people play on.
    needed = store or bus
    assert needed
    app, clock = application(quotas), SystemClock()
    mount_health(app, needed.ping, bus.ping if store and bus else None)
    # A cluster's proxy keeps `/metrics` to itself, but any proxy or tunnel may lead to `serve`.
    if alone and settings.metrics_port is None:
        mount_metrics(app)
    tables = None
    if store and bus:
        keep_for = settings.keep_days and settings.keep_days * DAY
        tables = TableService(store, bus, clock, TableSettings(offered, keep_for))
        tables.mount(app)
        await _relay_the_feed(store, settings.broker, closing)
    if store and "lobby" in services:
        # A separate lobby is behind a proxy, so its own address does not belong in links.
        address = None if alone else home_network_address(settings.host)
        lobby = LobbySettings(
            offered, settings.public_url, address, settings.source_url, settings.password
        )
        on_opened = tables.registry.add_new if tables else lambda _: None
        LobbyService(store, clock, lobby, on_opened).mount(app)
        specs.mount(app, settings.public_url)
    if bus:
        try:
            await start_worker(bus, played, settings.turn_seconds)
        except BadStrategy as error:
            raise click.BadParameter(str(error), param_hint="--strategy") from None
    return app


def metrics_application() -> web.Application:
    """For `--metrics-port`, which only the host's own scraper should reach."""
    app = application(Quotas(0, ClientAddress()))
    mount_metrics(app)
    return app


async def _relay_the_feed(store: Store, broker: str | None, closing: AsyncExitStack) -> None:
    exchange = None
    if broker:
        from popejoan.feed.exchange import Exchange

        exchange = Exchange(broker)
        closing.push_async_callback(exchange.close)
    await closing.enter_async_context(relaying(Feed(store), exchange))


async def _open_store(settings: Settings, closing: AsyncExitStack, *, wait: bool) -> Store:
    place = store_place(settings.data, settings.database)
    store = open_store(place)
    closing.push_async_callback(store.close)
    await _reach(store.ping(), place, wait=wait)
    return store


async def _open_bus(settings: Settings, closing: AsyncExitStack, *, wait: bool) -> Bus:
    if not settings.broker:
        local = LocalBus()
        closing.push_async_callback(local.close)
        return local
    from popejoan.bus.rabbit import RabbitBus

    bus = RabbitBus(settings.broker)
    closing.push_async_callback(bus.close)
    await _reach(bus.connect(), settings.broker, wait=wait)
    return bus


async def _reach(attempt: Awaitable[None], place: object, *, wait: bool) -> None:
    """A separate service waits for it, as they start in any order. `serve` fails at once."""
    try:
        await attempt
    except Unavailable as error:
        if error.permanent or not wait:
            raise cannot_use(error, place) from None
        log.warning("%s. Waiting for it.", cannot_use(error, place).message.rstrip("."))
