"""A club's public view. It is built once for each change, however many screens ask for it."""

import asyncio
from time import thread_time

from msgspec import json

from popejoan.durations import SECOND
from popejoan.runtime.share import Share
from popejoan_lobby.assets import Asset
from popejoan_lobby.clubs.domain import views
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub

_LASTS = SECOND
"""A view is checked this often, since rooms are deleted and presence lapses with no event."""


class Scoreboard:
    def __init__(self) -> None:
        self._building = asyncio.Lock()
        self._club: Club | None = None
        self._checked_at = 0
        self._outside_the_log: object = None

    async def of(self, live: LiveClub, share: Share) -> Asset:
        """Whoever asks first after a change pays for the view."""
        head = (await live.current()).head
        async with self._building:
            is_recent = live.clock.elapsed() - self._checked_at < _LASTS
            if not (self._club and self._club.head >= head and is_recent):
                await self._build(live, share)
        return self._asset

    async def _build(self, live: LiveClub, share: Share) -> None:
        club = await live.current()
        rooms = set(await live.store.heads(views.rooms_in(club.recent_rounds)))
        now, began = live.clock.now(), thread_time()
        here = [member.is_here(now) for member in club.members.values()]
        outside_the_log = (rooms, here, club.is_evening_over(now))
        if club is not self._club or outside_the_log != self._outside_the_log:
            self._asset = Asset(
                json.encode(views.of_club(club, rooms, now)), ".json", compression=1
            )
        self._club, self._outside_the_log = club, outside_the_log
        self._checked_at = live.clock.elapsed()
        share.charge(thread_time() - began)
