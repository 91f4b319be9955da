"""What this process counts as it serves. Each costs a microsecond or two."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 5)

MOVES = Counter("solitaire_moves", "Moves and commands appended to games.")
SOCKETS = Gauge("solitaire_sockets", "Open websockets.")
ANSWERS = Histogram(
    "solitaire_socket_answer_seconds", "Time to answer a move on a socket.", buckets=_SECONDS
)
REQUESTS = Histogram(
    "solitaire_request_seconds", "Time to answer a request.", ["route", "status"], buckets=_SECONDS
)
CHANGES_HEARD = Counter("solitaire_changes_heard", "Messages from other processes about changes.")
