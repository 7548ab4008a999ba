"""The bookkeeping of `mechanics.secret_teams`, which changes players' teams for a moment. It is not saved."""

from dataclasses import dataclass, field

from wage.engine.state.world import Player


@dataclass(slots=True)
class Disguises:
    members: list[tuple[Player, str]] = field(default_factory=list)
    """The players whose team is still secret, each with that team, as of `roster_edition`."""
    roster_edition: int = -1
    are_on: bool = False
    """Whether some of `members` have another `team_id` just now."""

    def take_off(self) -> None:
        """Put back the true teams. It is safe to repeat, since the watchdog can interrupt it."""
        if self.are_on:
            for player, team_id in self.members:
                player.team_id = team_id
            self.are_on = False
