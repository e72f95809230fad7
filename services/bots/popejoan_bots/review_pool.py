"""Reviewing many hands on every core."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Future, ProcessPoolExecutor

from popejoan.review import HandReview
from popejoan.review.hands import PublicEvent
from popejoan.runtime.child import end_with_parent
from popejoan_bots.review import review_hand


def review_hands(
    hands: Iterable[tuple[str, Sequence[PublicEvent]]], jobs: int | None
) -> Generator[HandReview, None, None]:
    """Each hand comes with its game's name. The reviews come in the same order."""
    jobs = jobs or os.cpu_count() or 1
    # Not `pool.map`, which would take every hand into memory at once.
    waiting: deque[Future[HandReview]] = deque()
    with ProcessPoolExecutor(jobs, initializer=end_with_parent) as pool:
        for game, hand in hands:
            waiting.append(pool.submit(review_hand, game, hand))
            if len(waiting) > 3 * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
