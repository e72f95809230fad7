"""The feed's work inside a table service. Any number of processes may do it at once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Protocol

from popejoan.feed.follower import Follower
from popejoan.feed.items import Item
from popejoan.feed.listing import Listing
from popejoan.feed.stream import Feed
from popejoan.runtime.errors import Unavailable

log = logging.getLogger(__name__)

PUBLISH_EVERY_SECONDS = 0.6
LIST_EVERY_SECONDS = 3
_BETWEEN_BUILT_PAGES_SECONDS = 0.2
_AFTER_AN_OUTAGE_SECONDS = 1
_AFTER_A_FAULT_SECONDS = 30


class Outlet(Protocol):
    async def declare(self) -> object: ...

    async def publish(self, items: Sequence[Item]) -> None: ...


@asynccontextmanager
async def relaying(feed: Feed, exchange: Outlet | None) -> AsyncIterator[None]:
    """Keep the list of rooms up to date, and the exchange if there is one."""
    tasks = [asyncio.create_task(_repeat(_listing_job(feed), LIST_EVERY_SECONDS))]
    if exchange:
        job = _publishing_job(feed, exchange)
        tasks.append(asyncio.create_task(_repeat(job, PUBLISH_EVERY_SECONDS)))
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


def _listing_job(feed: Feed) -> Callable[[], Awaitable[None]]:
    listing, built_in_epoch = Listing(feed), None

    async def job() -> None:
        nonlocal built_in_epoch
        await listing.catch_up()
        if built_in_epoch != (epoch := (await feed.extent()).epoch):
            async for _ in listing.build():
                await asyncio.sleep(_BETWEEN_BUILT_PAGES_SECONDS)
                await listing.catch_up()
            built_in_epoch = epoch

    return job


def _publishing_job(feed: Feed, exchange: Outlet) -> Callable[[], Awaitable[None]]:
    async def publish(items: Sequence[Item]) -> tuple[()]:
        await exchange.publish(items)
        return ()

    follower = Follower(feed, "exchange", publish)

    async def job() -> None:
        await follower.catch_up()
        await exchange.declare()  # Even with nothing to send, so that consumers can bind to it.

    return job


async def _repeat(job: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        try:
            await job()
        except Unavailable:  # Whatever is unavailable has logged that, once.
            await asyncio.sleep(_AFTER_AN_OUTAGE_SECONDS)
        except Exception:
            log.exception("The feed's relay failed, and will try again.")
            await asyncio.sleep(_AFTER_A_FAULT_SECONDS)
        else:
            await asyncio.sleep(seconds)
