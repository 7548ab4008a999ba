"""Actions on who is in the game, on which side, and in whose sight."""

from typing import Any

from pydantic import Field

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit
from wage.engine.mechanics import past_reveals, roster
from wage.engine.mechanics.scheduled import check_capacity
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.engine.state.scalars import duration, number
from wage.engine.state.world import Reveal
from wage.ruleset.schema.fields import BotClassId, TeamRef
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.selectors import Selector


@action("set_team", addition=True)
class SetTeam(Action):
    """Move players to another team, keeping their state."""

    target: Selector
    """Who moves."""
    team_id: TeamRef
    """Their new team."""

    def compile(self, scope: Scope) -> Effect:
        targets, read = scope.who(self.target), scope.value(self.team_id)

        def run(play: Play, binding: Binding) -> None:
            team_id = read(play, binding)
            if isinstance(team_id, str) and team_id in play.world.teams:
                for player in targets.all(play, binding):
                    roster.set_team(play, player, team_id)

        return run


@action("mark_spot", addition=True)
class MarkSpot(Action):
    """Remember where players stand, so that `metersFromSpot` can tell if they walk off."""

    target: Selector
    """Whose spot."""

    def compile(self, scope: Scope) -> Effect:
        targets = scope.who(self.target)

        def run(play: Play, binding: Binding) -> None:
            for player in targets.all(play, binding):
                player.spot = player.position

        return run


@action("spawn_bot", addition=True)
class SpawnBot(Action):
    """Add bots, up to their class's `maxCount`."""

    class_id: BotClassId
    """Which sort."""
    count: Value = Lit(lit=1)
    """How many."""

    def compile(self, scope: Scope) -> Effect:
        class_id, count = self.class_id, scope.value(self.count)

        def run(play: Play, binding: Binding) -> None:
            wanted = min(int(number(count(play, binding))), roster.room_for_bots(play, class_id))
            play.spend(len(play.players) // 4 + 10 * max(wanted, 0))
            roster.make_bots(play, class_id, wanted)

        return run


@action("remove_bot", addition=True)
class RemoveBot(Action):
    """Take the bots among those selected out of the game."""

    target: Selector
    """Which bots."""

    def compile(self, scope: Scope) -> Effect:
        targets = scope.who(self.target)

        def run(play: Play, binding: Binding) -> None:
            for player in targets.all(play, binding):
                if player.is_bot and player.standing != "left":
                    play.spend(len(play.players) // 4)
                    roster.remove(play, player)

        return run


@action("reveal", addition=True)
class RevealPlayers(Action):
    """Show some players to others for a while, whatever `visibility` says."""

    who: Selector
    """Who is shown."""
    to: Selector
    """Who sees them."""
    for_ms: Value | None = None
    """For how many milliseconds. With `live: false` it may be left out, for until the next one."""
    live: bool = True
    """With false, they are shown where they are at this moment, with its age, and are not followed."""
    trail: int = Field(default=0, ge=0, le=past_reveals.MAX_TRAIL)
    """With `live: false`, how many of each player's earlier sightings stay on the map."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        # Release 0.1.0 read an empty `forMs` as no time at all.
        is_empty = isinstance(data, dict) and data.get("forMs", ...) is None and "live" not in data
        return data | {"forMs": 0} if is_empty else data

    def check(self) -> None:
        if self.live and not self.has("for_ms"):
            raise mistake("a reveal needs forMs, unless it has live: false")
        if self.live and self.trail:
            raise mistake("trail needs live: false", "trail")

    def compile(self, scope: Scope) -> Effect:
        targets, viewers, length = scope.who(self.who), scope.who(self.to), scope.value(self.for_ms)

        def record(play: Play, binding: Binding) -> None:
            until_ms = play.world.elapsed_ms + duration(length(play, binding)) if self.for_ms else None
            past_reveals.record(
                play, targets.all(play, binding), viewers.all(play, binding), until_ms, self.trail
            )

        def run(play: Play, binding: Binding) -> None:
            target_ids, viewer_ids = ([p.id for p in who.all(play, binding)] for who in (targets, viewers))
            until_ms = play.world.elapsed_ms + duration(length(play, binding))
            # A rule that reveals on every tick renews one entry.
            reveals = [
                old
                for old in play.world.reveals
                if (old.target_ids, old.viewer_ids) != (target_ids, viewer_ids) or old.until_ms > until_ms
            ]
            play.spend(len(reveals) // 4)
            check_capacity(reveals, past_reveals.MAX_REVEALS)
            play.world.reveals = [*reveals, Reveal(target_ids, viewer_ids, until_ms)]

        return run if self.live else record
