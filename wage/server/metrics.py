"""This process's Prometheus metrics. No label ever holds a join code, a name or a secret."""

from dataclasses import dataclass

from prometheus_client import CollectorRegistry, Counter, Histogram

REGISTRY = CollectorRegistry()

TICK_LATENESS = Histogram(
    "wage_tick_lateness_seconds",
    "How long after it was due each tick began.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.075, 0.1, 0.25, 0.5, 1, 2.5, 10),
    registry=REGISTRY,
)
TICKS_SKIPPED = Counter(
    "wage_ticks_skipped", "Ticks left out because an earlier one was late.", registry=REGISTRY
)
JOURNAL_ERRORS = Counter("wage_journal_errors", "Failed writes and syncs of journals.", registry=REGISTRY)
# A refusal's code never comes from a client, so the number of label values is bounded.
REFUSALS = Counter("wage_refusals", "Errors sent over HTTP and websockets.", ["code"], registry=REGISTRY)
PUSHES = Counter("wage_pushes", "Notifications posted to push services.", ["outcome"], registry=REGISTRY)


@dataclass(slots=True)
class Traffic:
    """Plain numbers, since these change with every message and a `Counter` takes a lock."""

    sockets: int = 0
    messages_sent: int = 0
    bytes_sent: int = 0
    messages_received: int = 0


TRAFFIC = Traffic()
