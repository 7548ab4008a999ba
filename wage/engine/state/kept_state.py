"""The state that a zone keeps for each team and for each player."""

from collections.abc import Mapping
from typing import Any

from wage.engine.state.layout import Zone
from wage.engine.state.scalars import number
from wage.engine.state.world import KeptState, Player, World

WRONG_ANSWERS, HINTED, PHOTO = "wrongAnswers", "hinted", "photo"
"""The keys of a team's that the engine itself uses."""


def keeper_of(player: Player, kept_for: str = "team") -> str:
    """Whose state it is. Someone without a team is a team of their own."""
    if kept_for == "team":
        return f"team {player.team_id}" if player.team_id else f"alone {player.id}"
    return f"player {player.id}"


def read(world: World, zone: Zone, player: Player, kept_for: str = "team") -> Mapping[str, Any]:
    kept = world.kept_states.get(_id(zone, player, kept_for))
    return kept.state if kept else {}


def holder(world: World, zone: Zone, player: Player, kept_for: str = "team") -> KeptState:
    """For writing. It is made on first use, so the world holds none for a zone that nobody has reached."""
    id = _id(zone, player, kept_for)
    return world.kept_states.setdefault(id, KeptState(id, {}))


def attempts_left(world: World, zone: Zone, player: Player) -> int | None:
    """None if the zone does not limit them."""
    challenge = zone.spec.challenge
    if challenge is None or challenge.attempts is None:
        return None
    return max(0, challenge.attempts - int(number(read(world, zone, player).get(WRONG_ANSWERS))))


def parts_of(id: str) -> tuple[str, str]:
    """The ids of the zone, and of the team or the player."""
    zone_id, _, keeper = id.rpartition("\x1f")
    return zone_id, keeper.partition(" ")[2]


def _id(zone: Zone, player: Player, kept_for: str) -> str:
    return f"{zone.id}\x1f{keeper_of(player, kept_for)}"
