"""A use of a verb with `holdMs`, from its start until it becomes a claim or breaks."""

from typing import Any

from msgspec import Struct


class Hold(Struct, frozen=True):
    id: str
    verb: str
    initiator_id: str
    target_id: str
    params: dict[str, Any]
    since_ms: int
    until_ms: int
    step: str | None  # the key of the step in which it began; it counts only in that step


def hold_key(player_id: str, verb: str, trigger: str) -> str:
    """Its key in `World.holds`. A player has one pressed hold at a time, and one for each `auto` verb."""
    return player_id if trigger == "manual" else f"{player_id}\x1f{verb}"
