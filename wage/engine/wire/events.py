"""The events that phones know how to show."""

from typing import Literal, NotRequired, TypedDict


class ToastEvent(TypedDict):
    type: Literal["toast"]
    text: str
    correction: NotRequired[bool]
    """It tells of something that the host has corrected or undone."""


CountdownEvent = TypedDict("CountdownEvent", {"type": Literal["countdown"], "from": int})


class AnnouncementEvent(TypedDict):
    """From the host. It stays on the screen until it is dismissed."""

    type: Literal["announcement"]
    text: str


GameEvent = ToastEvent | CountdownEvent | AnnouncementEvent
"""Rules may send any event, with any keys. These are the ones that phones know."""
