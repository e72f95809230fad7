"""What `/metrics` reports. These are only counts and times, and name no table or person."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Counter, Gauge, Histogram
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)


class Times(Collector):
    """A histogram that one thread adds to. The library's locks would add 2% to a card."""

    def __init__(self, name: str, documentation: str) -> None:
        self._name, self._documentation = name, documentation
        self.longest = 0.0
        """Whoever reads this sets it back to 0."""
        self._counts, self._sum = [0] * (len(_SECONDS) + 1), 0.0
        REGISTRY.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._sum += seconds
        if seconds > self.longest:
            self.longest = seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        buckets = list(zip([*map(str, _SECONDS), "+Inf"], accumulate(self._counts), strict=True))
        yield HistogramMetricFamily(self._name, self._documentation, buckets, self._sum)


TABLES = Gauge("popejoan_tables", "Tables in memory.")
SOCKETS = Gauge("popejoan_sockets", "Open WebSockets.")
OLDEST_COMPUTER_TURN = Gauge(
    "popejoan_oldest_computer_turn_seconds", "The longest that any table has waited for a worker."
)
COMMAND_TIME = Times(
    "popejoan_command_seconds", "From reading a command until its events are sent."
)
LOOP_DELAY = Times("popejoan_loop_delay_seconds", "How late the event loop runs a timer.")
COMMIT_TIME = Times("popejoan_commit_seconds", "The database's time for one group commit.")
WORKER_TIME = Times("popejoan_worker_seconds", "From asking for a computer's card until it comes.")
COMMIT_SIZE = Histogram(
    "popejoan_commit_tables", "Tables in one group commit.", buckets=[2**n for n in range(11)]
)
COMMIT_FAILURES = Counter("popejoan_commit_failures", "Tables whose commit failed.", ["cause"])
for cause in ("conflict", "locked", "unavailable"):
    COMMIT_FAILURES.labels(cause)  # A series must start from 0, or its first rise is not seen.
TABLES_MOVED = Counter("popejoan_tables_moved", "Tables sent back through the proxy.")
MOVES = Counter("popejoan_worker_moves", "Turns that this worker has answered.", ["level"])
ROOMS_OPENED = Counter("popejoan_rooms_opened", "Rooms opened, rematches included.")
MATCHES_FINISHED = Counter("popejoan_matches_finished", "Matches played to their end.")
REFUSALS = Counter("popejoan_refusals", "Requests and messages that were refused.", ["code"])
FEED_LAG = Gauge(
    "popejoan_feed_lag_seconds", "How long the oldest item has waited to be handled.", ["follower"]
)
