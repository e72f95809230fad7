"""The feed's work inside a table service. Any number of processes may do it at once."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from popejoan.durations import SECOND
from popejoan.feed.follower import Follower
from popejoan.feed.items import Item
from popejoan.feed.listing import Listing
from popejoan.feed.stream import Feed
from popejoan.runtime.periodic import Job, Periodic

PUBLISH_EVERY = 600
NUMBER_EVERY = SECOND
"""Readers who may not write cannot number new items. With an exchange, publishing numbers them."""
LIST_EVERY = 3 * SECOND
_AFTER_A_FAULT = 30 * SECOND
_BETWEEN_BUILT_PAGES_SECONDS = 0.2


class Outlet(Protocol):
    async def declare(self) -> object: ...

    async def publish(self, items: Sequence[Item]) -> None: ...


def relaying(feed: Feed, exchange: Outlet | None) -> AbstractAsyncContextManager[None]:
    """Keep the list of rooms up to date, and the exchange if there is one."""
    periodic = Periodic(feed.clock, after_a_fault=_AFTER_A_FAULT)
    periodic.every(LIST_EVERY, _Lister(feed).run)
    if exchange:
        periodic.every(PUBLISH_EVERY, _publishing(feed, exchange))
    else:
        periodic.every(NUMBER_EVERY, feed.extent)
    return periodic.running()


class _Lister:
    def __init__(self, feed: Feed) -> None:
        self._listing = Listing(feed)
        self._built_in_epoch: str | None = None

    async def run(self) -> None:
        epoch = await self._listing.catch_up()
        if epoch != self._built_in_epoch:  # This is so at the start and after each restore.
            async for _ in self._listing.build():
                await asyncio.sleep(_BETWEEN_BUILT_PAGES_SECONDS)
                await self._listing.catch_up()
            self._built_in_epoch = epoch


def _publishing(feed: Feed, exchange: Outlet) -> Job:
    follower = Follower(feed, "exchange", exchange.publish)

    async def run() -> None:
        await follower.catch_up()
        # It is declared even when there is nothing to send, so that consumers can bind to it.
        await exchange.declare()

    return run
