"""Which store, which bus, which services: the one place where they are put together."""

from collections.abc import Collection
from contextlib import AsyncExitStack

from aiohttp import web

from popejoan.bus import Bus
from popejoan.clock import DAY, SystemClock
from popejoan.store import open_store
from popejoan.web import application
from popejoan_bots.worker import start_worker
from popejoan_cli import levels
from popejoan_cli.addresses import home_network_address
from popejoan_cli.settings import Settings
from popejoan_lobby.service import LobbyService, LobbySettings
from popejoan_table.service import TableService


async def wire(
    settings: Settings, services: Collection[str], closing: AsyncExitStack
) -> web.Application:
    """Connect, and build the application. Whatever was opened is left on `closing`."""
    offered = levels.offered(settings)
    played = (
        levels.played(settings, beside_the_tables="table" in services) if "bots" in services else {}
    )
    store = bus = None
    if "lobby" in services or "table" in services:
        store = open_store(settings.database or settings.data)
        closing.push_async_callback(store.close)
    if "table" in services or "bots" in services:
        bus = await _open_bus(settings)
        closing.push_async_callback(bus.close)

    # A table service without its broker is still ready: rooms of people play on.
    needed = store or bus
    assert needed
    app, clock = application(needed.ping), SystemClock()
    if store and "lobby" in services:
        lobby = LobbySettings(
            offered,
            settings.rooms_per_minute,
            settings.public_url,
            # Alone, a lobby stands behind a proxy, and its own address is of no use to anyone.
            home_network_address(settings.host) if "table" in services else None,
        )
        LobbyService(store, clock, lobby).mount(app)
    if store and bus and "table" in services:
        keep_for = settings.keep_days and settings.keep_days * DAY
        TableService(store, bus, clock, offered, keep_for).mount(app)
    if bus:
        await start_worker(bus, played)
    return app


async def _open_bus(settings: Settings) -> Bus:
    if settings.broker:
        from popejoan.bus.rabbit import RabbitBus

        return await RabbitBus.connect(settings.broker)
    from popejoan.bus.local import LocalBus

    return LocalBus()
