"""A semaphore for callbacks."""

from collections.abc import Callable, Hashable


class Slots:
    """Runs at most `size` jobs at a time. The rest start in order, as slots are released."""

    def __init__(self, size: float) -> None:
        self._size = size
        self._running: set[Hashable] = set()
        self._waiting: dict[Hashable, Callable[[], None]] = {}

    def request(self, job: Hashable, start: Callable[[], None]) -> None:
        self._waiting[job] = start
        self._start_next()

    def release(self, job: Hashable) -> None:
        """End a job, whether it is running, waiting or ended already."""
        self._waiting.pop(job, None)
        self._running.discard(job)
        self._start_next()

    def _start_next(self) -> None:
        while self._waiting and len(self._running) < self._size:
            job = next(iter(self._waiting))
            self._running.add(job)
            self._waiting.pop(job)()
