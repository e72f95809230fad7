"""The host's public key, held in memory so that the pages still load while the database is down."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from aiohttp import web

from popejoan.durations import SECOND
from popejoan.runtime.background import Background
from popejoan.runtime.clock import Clock
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.periodic import PeriodicTask
from popejoan.store import Store
from popejoan.store.host_keys import host_key

READ_EVERY = 2 * SECOND
_FIRST_READ_SECONDS = 2


class PublicKey:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.background = Background()
        self._store = store
        self._clock = clock
        self._key: str | None = None
        self._has_tried = asyncio.Event()

    async def get(self) -> str | None:
        """None only if the database has not answered since this process started."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_FIRST_READ_SECONDS):
                await self._has_tried.wait()
        return self._key

    async def kept_current(self, _: web.Application) -> AsyncIterator[None]:
        """For `cleanup_ctx`. The first read makes the key, if there is none."""
        reading = PeriodicTask(self._clock, self.background, READ_EVERY, self._read)
        reading.start()
        yield
        reading.stop()
        await self.background.finish()

    async def _read(self) -> None:
        with suppress(Unavailable):  # The requests that fail report it.
            self._key = (await host_key(self._store)).public_key
        self._has_tried.set()
