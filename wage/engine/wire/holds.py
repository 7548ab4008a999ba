"""The uses of verbs that take time."""

from typing import TypedDict


class Hold(TypedDict):
    """A use of a verb that counts at `untilMs`, unless it breaks first."""

    id: str
    verb: str
    label: str
    initiatorId: str
    targetId: str
    sinceMs: int
    """The `elapsedMs` at which it began."""
    untilMs: int
    pressed: bool
    """It began with a press, so its initiator can cancel it: a `deny` with this `id` as the `claimId`."""


class WithHolds(TypedDict, total=False):
    holds: list[Hold]
    """A player gets their own, and then those on them by someone in sight. Left out if there are none."""
