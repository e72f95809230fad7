"""The table service's end of the reviews' queue."""

import asyncio
import logging
import secrets
from collections.abc import Sequence
from contextlib import suppress
from math import inf
from time import monotonic

import msgspec

from popejoan.bus import Bus
from popejoan.bus.messages import read_or_drop
from popejoan.bus.review_messages import (
    PROGRESS_SECONDS,
    REVIEW_SECONDS,
    REVIEWS_QUEUE,
    ReviewReply,
    ReviewRequest,
)
from popejoan.review import HandReview, fits
from popejoan.review.hands import PublicEvent

log = logging.getLogger(__name__)

ASK_AGAIN_SECONDS: float = 2 * PROGRESS_SECONDS
"""A hand is asked for again after this long with no word of it. If nothing is heard of any hand
for twice as long, there is no worker."""
BAD_ANSWERS = 3
HANDS_AT_ONCE = 16
"""A worker takes at least this many from RabbitMQ at a time, so none expires in the queue."""


class NoWorker(Exception):
    """No worker is taking reviews."""


class ReviewFailed(Exception):
    """The workers gave only bad answers, or took too long."""


class Reviewers:
    """Its waits are in real time, as the workers' are."""

    def __init__(self, bus: Bus) -> None:
        self._bus = bus
        self._reply_to = f"popejoan.reviewed.{secrets.token_hex(8)}"
        self._awaited: dict[str, asyncio.Queue[ReviewReply]] = {}
        self._slots = asyncio.Semaphore(HANDS_AT_ONCE)
        self._heard_at = self._no_worker_until = -inf

    async def start(self) -> None:
        await self._bus.consume(self._reply_to, self._receive)

    async def review(self, game: str, hand: Sequence[PublicEvent]) -> HandReview:
        """Raises `NoWorker` or `ReviewFailed`."""
        async with self._slots:
            # One hand has just found that there is no worker, so the others need not wait too.
            if monotonic() < self._no_worker_until:
                raise NoWorker
            token = secrets.token_hex(16)
            self._awaited[token] = asyncio.Queue(maxsize=64)
            try:
                async with asyncio.timeout(REVIEW_SECONDS):
                    return await self._ask(token, game, hand)
            except TimeoutError:
                raise ReviewFailed from None
            finally:
                del self._awaited[token]

    async def _ask(self, token: str, game: str, hand: Sequence[PublicEvent]) -> HandReview:
        began, bad_answers = monotonic(), 0
        while bad_answers < BAD_ANSWERS:
            reply_to = self._bus.address(self._reply_to)
            request = ReviewRequest(reply_to, token, game, [dict(event) for event in hand])
            await self._bus.publish(REVIEWS_QUEUE, msgspec.json.encode(request))
            if answer := await self._answer(token):
                if answer.review and (review := read_review(answer.review, hand)):
                    return review
                log.warning("A worker's review was missing, malformed, or of another hand.")
                bad_answers += 1
            elif monotonic() - max(began, self._heard_at) > 1.5 * ASK_AGAIN_SECONDS:
                self._no_worker_until = monotonic() + ASK_AGAIN_SECONDS
                raise NoWorker
        raise ReviewFailed

    async def _answer(self, token: str) -> ReviewReply | None:
        """None if no worker holds the hand."""
        with suppress(TimeoutError):
            while True:
                async with asyncio.timeout(ASK_AGAIN_SECONDS):
                    reply = await self._awaited[token].get()
                if reply.status != "thinking":
                    return reply
        return None

    async def _receive(self, body: bytes) -> None:
        reply = read_or_drop(body, ReviewReply)
        if reply and (replies := self._awaited.get(reply.token)):
            self._heard_at = monotonic()
            with suppress(asyncio.QueueFull):
                replies.put_nowait(reply)


def read_review(encoded: msgspec.Raw | str, hand: Sequence[PublicEvent]) -> HandReview | None:
    """None unless it is a well-formed review of this very hand."""
    try:
        review = msgspec.json.decode(encoded, type=HandReview)
    except (ValueError, RecursionError):
        return None
    return review if fits(review, hand) else None
