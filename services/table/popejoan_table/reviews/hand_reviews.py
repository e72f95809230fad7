"""Each hand's review: from the store, or else from a worker, once however many ask."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import TypeAlias

import msgspec

from popejoan.review import HandReview
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store
from popejoan.store.reviews import reviews_of, save_review
from popejoan_table.reviews.excerpt import Excerpt
from popejoan_table.reviews.reviewers import Reviewers, read_review

Slot: TypeAlias = AbstractAsyncContextManager[object]
"""Held while a hand is with the workers, so that no one caller can take up all their time."""


class HandReviews:
    def __init__(self, store: Store, reviewers: Reviewers) -> None:
        self._store = store
        self._reviewers = reviewers
        self._running: dict[tuple[str, int], asyncio.Task[HandReview]] = {}
        self._closed = False

    async def close(self) -> None:
        self._closed = True
        for task in self._running.values():
            task.cancel()
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def stored(self, excerpt: Excerpt, *hands: int) -> dict[int, HandReview]:
        stored = await reviews_of(self._store, excerpt.table, min(hands), max(hands))
        found = (read_review(stored[hand], excerpt.hands[hand]) for hand in hands if hand in stored)
        return {review.hand: review for review in found if review}

    @asynccontextmanager
    async def asking(
        self, excerpt: Excerpt, hands: list[int], slot: Slot
    ) -> AsyncIterator[list[asyncio.Task[HandReview]]]:
        """A task that runs `get` for each hand."""
        tasks = [asyncio.create_task(self.get(excerpt, hand, slot)) for hand in hands]
        try:
            yield tasks
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def get(self, excerpt: Excerpt, hand: int, slot: Slot) -> HandReview:
        """Raises `NoWorker`, `ReviewFailed` or `Unavailable`. Once begun, a hand is finished."""
        key = (excerpt.table, hand)
        # A hand is shared only once it has a slot, so nobody waits in another address's line.
        async with AsyncExitStack() as held:
            if key not in self._running:
                await held.enter_async_context(slot)
            if key not in self._running and not self._closed:
                work = self._review(excerpt, hand, held.pop_all())
                self._running[key] = asyncio.create_task(work)
                self._running[key].add_done_callback(lambda task: self._forget(key, task))
            task = self._running.get(key)
        if task:
            await asyncio.wait([task])  # Unlike a plain `await`, it cancels nobody else's work.
        if not task or task.cancelled():
            raise Unavailable("table service", "it is stopping")
        return task.result()

    async def _review(self, excerpt: Excerpt, hand: int, held: AsyncExitStack) -> HandReview:
        async with held:
            if stored := await self.stored(excerpt, hand):  # It came while this one waited.
                return stored[hand]
            review = await self._reviewers.review(excerpt.game, excerpt.hands[hand])
            await save_review(
                self._store, excerpt.table, hand, msgspec.json.encode(review).decode()
            )
            return review

    def _forget(self, key: tuple[str, int], task: asyncio.Task[HandReview]) -> None:
        del self._running[key]
        if not task.cancelled():
            task.exception()  # Those who asked may all have left.
