"""Actions on secret teams and on players' codes."""

from wage.engine.expressions.scope import Scope
from wage.engine.interactions import player_codes
from wage.engine.mechanics import secret_teams
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.ruleset.schema.fields import TeamRef
from wage.ruleset.schema.registry import Action, action
from wage.ruleset.schema.selectors import Selector


@action("disclose_team", addition=True)
class DiscloseTeam(Action):
    """Let everyone see who is on a secret team, from now on."""

    team_id: TeamRef
    """Which team."""

    def compile(self, scope: Scope) -> Effect:
        read = scope.value(self.team_id)

        def run(play: Play, binding: Binding) -> None:
            if isinstance(team_id := read(play, binding), str):
                secret_teams.disclose(play, team_id)

        return run


@action("renew_code", addition=True)
class RenewCode(Action):
    """Give players new codes for the verbs with `byCode`. The old ones stop working."""

    target: Selector
    """Whose codes."""

    def compile(self, scope: Scope) -> Effect:
        targets = scope.who(self.target)

        def run(play: Play, binding: Binding) -> None:
            for player in targets.all(play, binding):
                player_codes.renew(player)

        return run
