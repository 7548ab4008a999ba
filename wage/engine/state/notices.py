"""A game's notices: phone events, log lines and alerts. They are output, not state; a replay remakes them."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Event:
    """An event for one player's phone. It holds nothing that the player may not see."""

    to: str
    event: dict[str, Any]
    by_rule: bool = False


@dataclass(frozen=True, slots=True)
class Log:
    """A line for the host's log."""

    elapsed_ms: int
    text: str
    player_ids: tuple[str, ...] = ()
    by_rule: bool = False
    undoable: bool = False
    """Whether the line describes the input itself, an action or a correction, which can be undone."""
    dispute_id: str | None = None
    """The line tells of a close call that the host may count."""
    photo_id: str | None = None
    """The line tells of the verdict on this photo."""


@dataclass(frozen=True, slots=True)
class Alert:
    """Something about a person that the host should look into; or, with `resolved`, that it is over."""

    kind: Literal["stale", "out_of_area", "jump"]
    player_id: str
    resolved: bool = False


Notice = Event | Log | Alert
