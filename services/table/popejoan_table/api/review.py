"""`GET /api/tables/ID/review`: a report in JSON Lines, with a line as more hands are reviewed."""

import asyncio
import re
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing, suppress
from time import monotonic

import msgspec
from aiohttp import web

from popejoan.http import costs
from popejoan.http import quota as quotas
from popejoan.http.bodies import LINES_HEADERS
from popejoan.http.quota import QUOTA, Quota
from popejoan.http.routes import mount
from popejoan.protocol.records import FirstReviewLine, ReviewLine, ReviewStatus
from popejoan.protocol.routes import Records
from popejoan.refusals import Refusal
from popejoan.review import HandReview, report
from popejoan.runtime.errors import Unavailable
from popejoan.store import Store
from popejoan_table.reviews.excerpt import Excerpt, read_excerpt
from popejoan_table.reviews.hand_reviews import HandReviews
from popejoan_table.reviews.reviewers import NoWorker, ReviewFailed

LONGEST_SECONDS = 90
"""An answer ends before a proxy would give up on it. The client then asks again."""

# Without this header, nginx would hold the lines back until the last.
_HEADERS = LINES_HEADERS | {"X-Accel-Buffering": "no"}


class ReviewRoute:
    def __init__(self, store: Store, reviews: HandReviews) -> None:
        self._store = store
        self._reviews = reviews

    def mount(self, app: web.Application) -> None:
        mount(app, Records.REVIEW, self._review)

    async def _review(self, request: web.Request) -> web.StreamResponse:
        quota, hand = request[QUOTA], _hand_asked_for(request)
        if quota.reviews_left <= 0:
            message = f"One address may wait for {quotas.REVIEWS} reviews at a time."
            raise Refusal("too_many_reviews", message)
        quota.reviews_left -= 1
        try:
            excerpt = await read_excerpt(self._store, request.match_info["table"], quota.jobs, hand)
            if not excerpt.hands:
                raise Refusal("hand_not_ended")
            stored = await self._reviews.stored(excerpt, *excerpt.hands)
            response = web.StreamResponse(headers=_HEADERS)
            await response.prepare(request)
            # It is too late to refuse. The last line says `thinking`, so the client asks again.
            with suppress(Unavailable):
                async with aclosing(self._lines(excerpt, stored, quota)) as lines:
                    async for line in lines:
                        await response.write(line)
            return response
        finally:
            quota.reviews_left += 1

    async def _lines(
        self, excerpt: Excerpt, stored: dict[int, HandReview], quota: Quota
    ) -> AsyncGenerator[bytes]:
        lines, end = _Lines(excerpt), monotonic() + LONGEST_SECONDS
        missing = [hand for hand in excerpt.hands if hand not in stored]
        async with self._reviews.asking(excerpt, missing, quota.reviewing) as tasks:
            while True:
                # Hands that arrive during the wait for a turn go in the same line.
                cost = costs.REVIEW_LINE + len(excerpt.events) * costs.REVIEWED_EVENT
                async with quota.jobs.turn(cost, may_refuse=False):
                    status, waiting = _status(tasks), [each for each in tasks if not each.done()]
                    new = [each.result() for each in tasks if each.done() and not each.exception()]
                    line = lines.next(status, [*stored.values(), *new])
                yield line
                if status != "thinking" or monotonic() >= end:
                    return
                left = end - monotonic()
                await asyncio.wait(waiting, timeout=left, return_when=asyncio.FIRST_COMPLETED)


def _hand_asked_for(request: web.Request) -> int | None:
    hand = request.query.get("hand")
    if hand is not None and not re.fullmatch("[1-9][0-9]{0,8}", hand):
        raise Refusal("bad_hand_number")
    return int(hand) if hand else None


def _status(tasks: list[asyncio.Task[HandReview]]) -> ReviewStatus:
    errors = [error for task in tasks if task.done() and (error := task.exception())]
    for error in errors:
        if isinstance(error, NoWorker):
            return "no_worker"
        if not isinstance(error, ReviewFailed):
            raise error
    if not all(task.done() for task in tasks):
        return "thinking"
    return "failed" if errors else "done"


class _Lines:
    def __init__(self, excerpt: Excerpt) -> None:
        self._excerpt = excerpt
        self._sent: tuple[int, ...] | None = None

    def next(self, status: ReviewStatus, reviews: Iterable[HandReview]) -> bytes:
        excerpt, sent = self._excerpt, self._sent or ()
        so_far = report(excerpt.events, reviews)
        line: ReviewLine = {
            "status": status,
            "hands": so_far.hands,
            "seats": so_far.seats,
            "leads": [lead for lead in so_far.leads if lead.hand not in sent],
            "by_others": [lead for lead in so_far.by_others if lead.hand not in sent],
        }
        if self._sent is None:
            line = FirstReviewLine(
                **line,
                wanted=list(excerpt.hands),
                first_hand=excerpt.finished[0],
                last_hand=excerpt.finished[-1],
                events=excerpt.events,
            )
        self._sent = so_far.hands
        return msgspec.json.encode(line) + b"\n"
