"""Puts the clubs' parts together, and starts and stops them."""

from collections.abc import AsyncIterator, Callable, Collection

from aiohttp import web

from popejoan.runtime.background import Background
from popejoan.runtime.clock import Clock
from popejoan.runtime.periodic import PeriodicTask
from popejoan.store import Store
from popejoan_lobby.clubs.following import ResultFollower
from popejoan_lobby.clubs.live import ClubRegistry
from popejoan_lobby.clubs.routes import ClubRoutes

FOLLOW_EVERY = 300
RETRY_EVERY = 1000


class ClubService:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        levels: Collection[str],
        site: Callable[[web.Request], str],
    ) -> None:
        registry = ClubRegistry(store, clock)
        follower = ResultFollower(registry)
        self.background = Background()
        self._routes = ClubRoutes(registry, levels, site)
        self._tasks = [
            PeriodicTask(clock, self.background, FOLLOW_EVERY, follower.catch_up),
            PeriodicTask(clock, self.background, RETRY_EVERY, follower.retry_backlog),
        ]

    def mount(self, app: web.Application) -> None:
        self._routes.mount(app)
        app.cleanup_ctx.append(self._running)

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        for task in self._tasks:
            task.start()
        yield
        for task in self._tasks:
            task.stop()
        await self.background.finish()
