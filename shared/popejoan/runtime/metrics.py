"""What `/metrics` reports. These are only counts and times, and name no table or person."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

TABLES = Gauge("popejoan_tables", "Tables in memory.")
SOCKETS = Gauge("popejoan_sockets", "Open WebSockets.")
OLDEST_COMPUTER_TURN = Gauge(
    "popejoan_oldest_computer_turn_seconds", "The longest that any table has waited for a worker."
)
COMMAND_TIME = Histogram(
    "popejoan_command_seconds",
    "From deciding on a command until its events are sent.",
    buckets=_SECONDS,
)
COMMIT_TIME = Histogram("popejoan_commit_seconds", "One group commit.", buckets=_SECONDS)
COMMIT_SIZE = Histogram(
    "popejoan_commit_tables", "Tables in one group commit.", buckets=[2**n for n in range(11)]
)
COMMIT_FAILURES = Counter("popejoan_commit_failures", "Tables whose commit failed.", ["cause"])
MOVES = Counter("popejoan_worker_moves", "Turns that this worker has answered.", ["level"])
ROOMS_OPENED = Counter("popejoan_rooms_opened", "Rooms opened, rematches included.")
MATCHES_FINISHED = Counter("popejoan_matches_finished", "Matches played to their end.")
REFUSALS = Counter("popejoan_refusals", "Requests and messages that were refused.", ["code"])
FEED_LAG = Gauge(
    "popejoan_feed_lag_seconds", "How long the oldest item has waited to be handled.", ["follower"]
)
