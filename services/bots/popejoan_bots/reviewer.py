"""A worker's reviews: thought about in child processes, behind live turns and hints."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from anyio import BrokenWorkerProcess, CapacityLimiter, to_process

from popejoan.bus import Bus
from popejoan.bus.messages import read_or_drop
from popejoan.bus.review_messages import (
    PROGRESS_SECONDS,
    REVIEW_SECONDS,
    ReviewReply,
    ReviewRequest,
)
from popejoan.runtime.child import yield_to_parent
from popejoan_bots.levels import load_expert
from popejoan_bots.loading import where
from popejoan_bots.review import review_hand
from popejoan_bots.thinker import CORES
from popejoan_bots.thinking import exiting_after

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
            await asyncio.wait_for(self._processes.acquire(), REVIEW_SECONDS)
        except TimeoutError:
            return "every process was busy"
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(GIVE_WAY_SECONDS):
                    await self._cores.until_one_is_free()
            with self._cores.using_one():
                return await to_process.run_sync(_in_child, request, limiter=CapacityLimiter(1))
        except BrokenWorkerProcess:
            return f"it crashed, or thought for over {THINKING_SECONDS} s"
        finally:
            self._processes.release()


def _in_child(request: ReviewRequest) -> bytes | str:
    load_expert()
    yield_to_parent()
    try:
        with exiting_after(THINKING_SECONDS):
            return msgspec.json.encode(review_hand(request.game, request.events))
    except Exception as error:
        return f"{type(error).__name__} at {where(error)}"
