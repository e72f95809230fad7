"""Puts the clubs' parts together."""

from collections.abc import Callable, Collection

from aiohttp import web

from popejoan.runtime.clock import Clock
from popejoan.runtime.periodic import Periodic
from popejoan.store import Store
from popejoan_lobby.clubs.following import RETRY_EVERY, ResultFollower
from popejoan_lobby.clubs.live import ClubRegistry
from popejoan_lobby.clubs.routes import ClubRoutes

FOLLOW_EVERY = 300


class ClubService:
    def __init__(
        self,
        store: Store,
        clock: Clock,
        periodic: Periodic,
        levels: Collection[str],
        site: Callable[[web.Request], str],
    ) -> None:
        registry = ClubRegistry(store, clock)
        follower = ResultFollower(registry)
        self._routes = ClubRoutes(registry, levels, site)
        periodic.every(FOLLOW_EVERY, follower.catch_up)
        periodic.every(RETRY_EVERY, follower.retry)

    def mount(self, app: web.Application) -> None:
        self._routes.mount(app)
