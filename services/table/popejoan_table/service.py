"""The table service: puts its parts together, and starts and stops them."""

from collections.abc import AsyncIterator, Collection
from dataclasses import dataclass

from aiohttp import web

from popejoan.bus import Bus
from popejoan.durations import SECOND
from popejoan.runtime import metrics, slow_cards
from popejoan.runtime.clock import Clock, SystemClock
from popejoan.runtime.periodic import Periodic
from popejoan.store import Store
from popejoan_table.api.review import ReviewRoute
from popejoan_table.api.routes import Routes
from popejoan_table.bots.workers import Workers
from popejoan_table.live.balancer import BALANCE_EVERY, Balancer
from popejoan_table.live.dependencies import Dependencies
from popejoan_table.live.registry import TableRegistry
from popejoan_table.live.sweeper import SWEEP_EVERY, Sweeper
from popejoan_table.live.uptime import Uptime
from popejoan_table.reviews.clubs import CHECK_EVERY, ClubReviews
from popejoan_table.reviews.hand_reviews import HandReviews
from popejoan_table.reviews.reviewers import Reviewers
from popejoan_table.sockets.connection import CHECKS_TO_A_PING

# This is also about how soon a process notices that another has taken over one of its tables.
DROP_STALE_EVERY = 2 * SECOND
# The interval is long because a phone on a poor network can take many seconds to answer.
PING_EVERY = 45 * SECOND


@dataclass(frozen=True)
class TableSettings:
    levels: Collection[str]
    keep_for: int | None = None
    """How long a room's log is kept after its end. None is for ever."""


class TableService:
    def __init__(self, store: Store, bus: Bus, clock: Clock, settings: TableSettings) -> None:
        self.deps = Dependencies(store, Workers(bus), clock, Uptime(store, clock), settings.levels)
        self.registry = TableRegistry(self.deps)
        sweeper = Sweeper(self.deps, self.registry, settings.keep_for)
        balancer = Balancer(self.deps, self.registry)
        self._routes = Routes(self.deps, self.registry, sweeper, balancer)
        self.connections = self._routes.sockets
        self._reviewers = Reviewers(bus)
        self._reviews = HandReviews(store, self._reviewers)
        self.club_reviews = ClubReviews(self.deps, self.registry, self._reviews)
        self.periodic = Periodic(clock)
        self.periodic.every(DROP_STALE_EVERY, self.registry.drop_stale)
        self.periodic.every(DROP_STALE_EVERY, store.mark_if_copy)
        self.periodic.every(BALANCE_EVERY, balancer.check)
        self.periodic.every(SWEEP_EVERY, sweeper.sweep)
        self.periodic.every(CHECK_EVERY, self.club_reviews.check)
        # These follow real time, even when a test controls the game's clock.
        self._in_real_time = Periodic(SystemClock())
        self._in_real_time.every(PING_EVERY // CHECKS_TO_A_PING, self.connections.check_alive)
        self._in_real_time.every(0, slow_cards.Watch().check)

    def mount(self, app: web.Application) -> None:
        self._routes.mount(app)
        ReviewRoute(self.deps.store, self._reviews).mount(app)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(self._drain)
        metrics.TABLES.set_function(self.registry.__len__)
        metrics.SOCKETS.set_function(self.connections.__len__)
        metrics.OLDEST_COMPUTER_TURN.set_function(lambda: self.registry.longest_wait / SECOND)

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        await self.deps.workers.start()
        await self._reviewers.start()
        async with self.periodic.running(), self._in_real_time.running():
            yield
        self.deps.messages.cancel()  # Their sockets have closed.
        await self.deps.background.finish()
        await self.deps.workers.finish()

    async def _drain(self, _: web.Application) -> None:
        """Let commits finish, and close every socket so that its client joins elsewhere."""
        self.periodic.stop()
        await self.club_reviews.close()
        await self._reviews.close()
        await self.registry.close()
        await self.connections.close()
