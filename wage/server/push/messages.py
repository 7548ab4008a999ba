"""A push, and what became of it."""

from typing import Literal, NamedTuple

from wage.server.protocol.push import PushPayload


class Push(NamedTuple):
    payload: PushPayload
    ttl_seconds: int
    """How long the service keeps it for a phone that has no signal."""
    urgency: Literal["normal", "high"]


class Outcome(NamedTuple):
    status: Literal["sent", "gone", "refused", "unavailable"]
    """`gone`: the subscription has ended. `unavailable`: another try may work."""
    retry_seconds: int = 0
