"""A club's public view. It is built once for each change, however many screens ask for it."""

import asyncio
from collections.abc import Collection
from time import thread_time
from weakref import WeakKeyDictionary

from msgspec import Struct, json

from popejoan.durations import SECOND
from popejoan.runtime.clock import Clock
from popejoan.runtime.share import Share
from popejoan.store import Store
from popejoan_lobby.assets import Asset
from popejoan_lobby.clubs.domain import views
from popejoan_lobby.clubs.domain.state import Club
from popejoan_lobby.clubs.live import LiveClub

_LASTS = SECOND
"""A view is checked this often, since rooms are deleted and presence lapses with no event."""


class _Shown(Struct):
    building: asyncio.Lock
    club: Club | None = None
    at: int = 0
    outside_the_log: object = None
    asset: Asset | None = None


class Scoreboards:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._shown: WeakKeyDictionary[LiveClub, _Shown] = WeakKeyDictionary()

    async def of(self, live: LiveClub, club: Club, share: Share) -> Asset:
        """The view is no older than `club`. Whoever asks first after a change pays for it."""
        shown = self._shown.setdefault(live, _Shown(asyncio.Lock()))
        if not self._is_fresh(shown, club):
            async with shown.building:
                if not self._is_fresh(shown, club):
                    await self._build(shown, await live.current(), share)
        assert shown.asset
        return shown.asset

    def _is_fresh(self, shown: _Shown, club: Club) -> bool:
        is_recent = self._clock.elapsed() - shown.at < _LASTS
        return shown.club is not None and shown.club.head >= club.head and is_recent

    async def _build(self, shown: _Shown, club: Club, share: Share) -> None:
        rooms = await existing(self._store, views.rooms_in(views.shown_rounds(club)))
        now, began = self._clock.now(), thread_time()
        here = [member.is_here(now) for member in club.members.values()]
        outside_the_log = (rooms, here, club.is_evening_over(now))
        if club is not shown.club or outside_the_log != shown.outside_the_log:
            text = json.encode(views.of_club(club, rooms, now)).decode()
            shown.asset = Asset(text, ".json", compression=1)
        shown.club, shown.at, shown.outside_the_log = club, self._clock.elapsed(), outside_the_log
        share.charge(thread_time() - began)


async def existing(store: Store, rooms: Collection[str]) -> set[str]:
    return set(await store.heads(rooms))
