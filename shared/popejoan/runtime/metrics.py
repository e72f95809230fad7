"""What `/metrics` reports. Counts and times only: nothing here names a table or a person."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from prometheus_client import REGISTRY, Counter, Gauge, Histogram
from prometheus_client.core import HistogramMetricFamily
from prometheus_client.registry import Collector

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class _Timings(Collector):
    """A histogram for the event loop alone. The library's takes two locks for each card."""

    def __init__(self, name: str, about: str) -> None:
        self._name, self._about = name, about
        self._counts, self._sum = [0] * (len(_SECONDS) + 1), 0.0
        REGISTRY.register(self)

    def observe(self, seconds: float) -> None:
        self._counts[bisect_left(_SECONDS, seconds)] += 1
        self._sum += seconds

    def collect(self) -> Iterator[HistogramMetricFamily]:
        bounds = [*(str(float(bound)) for bound in _SECONDS), "+Inf"]
        buckets = list(zip(bounds, accumulate(self._counts), strict=True))
        yield HistogramMetricFamily(self._name, self._about, buckets, self._sum)


TABLES = Gauge("popejoan_tables", "Tables in memory.")
SOCKETS = Gauge("popejoan_sockets", "Open WebSockets.")
OLDEST_COMPUTER_TURN = Gauge(
    "popejoan_oldest_computer_turn_seconds", "The longest that any table has waited for a worker."
)
COMMAND_TIME = _Timings(
    "popejoan_command_seconds", "From deciding on a command until all are told."
)
COMMIT_TIME = Histogram("popejoan_commit_seconds", "One group commit.", buckets=_SECONDS)
COMMIT_SIZE = Histogram(
    "popejoan_commit_tables", "Tables in one group commit.", buckets=[2**n for n in range(11)]
)
COMMIT_FAILURES = Counter("popejoan_commit_failures", "Tables whose commit failed.", ["cause"])
MOVES = Counter("popejoan_worker_moves", "Turns that this worker has answered.", ["level"])
