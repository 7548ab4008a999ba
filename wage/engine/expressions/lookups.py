"""The kinds of value that read a player, a team or a zone whose id is worked out in play."""

from wage.engine.expressions.paths import field_reader, path_reader
from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Reader
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.fields import TeamRef, ZoneRef
from wage.ruleset.schema.paths import PlayerPath, TeamPath, ZonePath
from wage.ruleset.schema.registry import Value, value


@value("player", addition=True)
class OfPlayer(Value):
    """Something about the player whose id a value holds, such as their `name` or `state.lives`."""

    player: Value
    get: PlayerPath

    def survey(self, site: AnalysisContext) -> None:
        site.reads("get")

    def compile(self, scope: Scope) -> Reader:
        player_id, read = scope.value(self.player), field_reader(self.get)
        return lambda play, binding: read(play, play.world.players.get(str(player_id(play, binding))))


@value("ofTeam", addition=True)
class OfTeam(Value):
    """Something about the team whose id a value holds, such as its `color`."""

    of_team: TeamRef
    get: TeamPath

    def survey(self, site: AnalysisContext) -> None:
        site.reads("get", owner="team")

    def compile(self, scope: Scope) -> Reader:
        team_id, read = scope.value(self.of_team), field_reader(self.get)
        return lambda play, binding: read(play, play.world.teams.get(str(team_id(play, binding))))


@value("ofZone", addition=True)
class OfZone(Value):
    """Something about the zone whose id a value holds, such as its `name`."""

    of_zone: ZoneRef
    get: ZonePath

    def survey(self, site: AnalysisContext) -> None:
        site.reads("get", owner="zone")

    def compile(self, scope: Scope) -> Reader:
        zone_id, read = scope.value(self.of_zone), path_reader(f"zone.{self.get}")
        return lambda play, binding: (
            read(play, binding.with_zone(zone))
            if (zone := play.layout.zone(zone_id(play, binding)))
            else None
        )
