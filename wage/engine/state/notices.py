"""What a game has to say. Notices are output, not state: a replay makes them again."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True, slots=True)
class Event:
    """For one player's phone, and already cleared for their eyes."""

    to: str
    event: dict[str, Any]
    by_rule: bool = False


@dataclass(frozen=True, slots=True)
class Log:
    """A line for the GM's log."""

    elapsed_ms: int
    text: str
    player_ids: tuple[str, ...] = ()
    by_rule: bool = False
    undoable: bool = False
    """It tells of the input itself, which was an action or a correction."""


@dataclass(frozen=True, slots=True)
class Alert:
    """Something about a person that the GM should look into; or, with `resolved`, that it is over."""

    kind: Literal["stale", "out_of_area", "jump"]
    player_id: str
    resolved: bool = False


Notice = Event | Log | Alert
