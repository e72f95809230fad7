"""The host's public key, held in memory so that the pages still load while the database is down."""

import asyncio
from contextlib import suppress

from popejoan.audit.signing import HostKey
from popejoan.durations import SECOND
from popejoan.runtime.errors import Unavailable
from popejoan.runtime.periodic import Periodic
from popejoan.store import Store
from popejoan.store.host_keys import host_key

READ_EVERY = 2 * SECOND
_FIRST_READ_SECONDS = 2


class PublicKey:
    def __init__(self, store: Store, periodic: Periodic) -> None:
        self._store = store
        self._key: HostKey | None = None
        self._has_tried = asyncio.Event()
        periodic.every(READ_EVERY, self._read)

    async def host_key(self) -> HostKey | None:
        """The key is None only if the database has not answered since this process started."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_FIRST_READ_SECONDS):
                await self._has_tried.wait()
        return self._key

    async def _read(self) -> None:
        """The first read makes the key, if there is none."""
        with suppress(Unavailable):  # Other requests fail in an outage, and report it.
            self._key = await host_key(self._store)
        self._has_tried.set()
