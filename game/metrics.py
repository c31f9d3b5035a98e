"""What each process reports to Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)

ROOMS = Gauge("pensdown_rooms", "Open rooms on the whole site")
SOCKETS = Gauge("pensdown_sockets", "Sockets open to this process")
COMMAND_TIME = Histogram(
    "pensdown_command_seconds", "From receipt to commit", ["command"], buckets=BUCKETS
)
TIMER_LATENESS = Histogram(
    "pensdown_timer_lateness_seconds",
    "From a deadline or a bot's move to its handling",
    buckets=BUCKETS,
)
JUDGE_TIME = Histogram("pensdown_judge_seconds", "To rule on a round's disputes", buckets=BUCKETS)
JUDGE_FAILURES = Counter("pensdown_judge_failures", "Rounds with a dispute left unruled")
