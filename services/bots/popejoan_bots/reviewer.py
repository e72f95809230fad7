"""A worker's reviews. They run in child processes, and give way to live turns and hints."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

import msgspec

from popejoan.bus import Bus
from popejoan.bus.messages import read_or_drop
from popejoan.bus.review_messages import (
    PROGRESS_SECONDS,
    REVIEW_SECONDS,
    ReviewReply,
    ReviewRequest,
)
from popejoan.runtime.child import CORES, NoAnswer, in_child, one_of
from popejoan_bots.levels import load_expert
from popejoan_bots.loading import where
from popejoan_bots.review import review_hand

log = logging.getLogger(__name__)

GIVE_WAY_SECONDS = 1
"""The longest that a hand waits for live turns. Otherwise one fast table could stop all reviews."""
THINKING_SECONDS = 20


class Cores:
    """Counts the child processes that are thinking, so that a review can wait for a free core."""

    def __init__(self) -> None:
        self._busy = 0
        self._freed = asyncio.Event()

    @contextmanager
    def using_one(self) -> Iterator[None]:
        self._busy += 1
        try:
            yield
        finally:
            self._busy -= 1
            self._freed.set()

    async def until_one_is_free(self) -> None:
        while self._busy >= CORES:
            self._freed.clear()
            await self._freed.wait()


class Reviewer:
    def __init__(self, bus: Bus, cores: Cores) -> None:
        self._bus = bus
        self._cores = cores
        self._processes = asyncio.Semaphore(max(1, CORES - 1))  # A core is left for live turns.
        self._in_progress: set[str] = set()

    async def answer(self, body: bytes) -> None:
        request = read_or_drop(body, ReviewRequest)
        if not request or request.token in self._in_progress:
            return

        async def reply(message: ReviewReply) -> None:
            await self._bus.publish(request.reply_to, msgspec.json.encode(message))

        self._in_progress.add(request.token)
        thinking = asyncio.create_task(self._think(request))
        try:
            while not thinking.done():
                await reply(ReviewReply(request.token, "thinking"))
                await asyncio.wait([thinking], timeout=PROGRESS_SECONDS)
        finally:
            self._in_progress.remove(request.token)
        if isinstance(outcome := thinking.result(), bytes):
            await reply(ReviewReply(request.token, "done", msgspec.Raw(outcome)))
        else:
            log.warning("Could not review a hand: %s.", outcome)
            await reply(ReviewReply(request.token, "failed"))

    async def _think(self, request: ReviewRequest) -> bytes | str:
        """The review in JSON, or what went wrong."""
        try:
            async with one_of(self._processes, REVIEW_SECONDS):
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._cores.until_one_is_free(), GIVE_WAY_SECONDS)
                with self._cores.using_one():
                    return await in_child(partial(_review, request), THINKING_SECONDS, load_expert)
        except NoAnswer as error:
            return f"it {error}"


def _review(request: ReviewRequest) -> bytes | str:
    try:
        return msgspec.json.encode(review_hand(request.game, request.events))
    except Exception as error:
        return f"{type(error).__name__} at {where(error)}"
