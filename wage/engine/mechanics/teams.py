"""A game's teams: the ruleset's, or those that the host has set in their place."""

from collections import Counter
from collections.abc import Sequence

from wage.engine.mechanics.roster import MAX_NAME_LENGTH, present
from wage.engine.state.play import Play
from wage.engine.state.world import Team, TeamEntry
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.fields import is_color
from wage.typed_text import comparison_key, is_blank, is_longer, is_one_line

MAX_TEAMS = 100
COLORS = ("#dc2626", "#2563eb", "#16a34a", "#d97706", "#9333ea", "#0891b2", "#db2777", "#57534e")


def make_teams(play: Play) -> None:
    """Give the game its teams, with their first state. One that the host added copies the first team's."""
    world, declared = play.world, play.rules.spec.teams
    entries = world.host_teams or [
        TeamEntry(team.id, team.name or team.id, team.color or COLORS[index % len(COLORS)])
        for index, team in enumerate(declared)
    ]
    states = {team.id: team.state for team in declared}
    world.teams = {
        one.id: Team(one.id, one.name, one.color, {**states.get(one.id, declared[0].state)})
        for one in entries
    }
    play.roster_edition += bool(play.rules.secret_teams or play.disguises.members)
    sizes = Counter(player.team_id for player in play.players)
    for player in present(play):
        if player.team_id is not None and player.team_id not in world.teams:
            player.team_id = min(world.teams, key=lambda team_id: sizes[team_id])
            sizes[player.team_id] += player.standing == "playing"
            play.roster_edition += 1


def check_entries(entries: Sequence[TeamEntry]) -> None:
    """Raises the refusal `bad_team` unless these can be a game's teams."""
    if not 1 <= len(entries) <= MAX_TEAMS:
        message = tr(
            "A game takes from 1 to {limit} teams, not {given}.", limit=MAX_TEAMS, given=len(entries)
        )
        raise Refusal(RefusalCode.BAD_TEAM, message, limit=MAX_TEAMS)
    for index, team in enumerate(entries):
        if problem := _problem(index + 1, team, entries[:index]):
            raise Refusal(RefusalCode.BAD_TEAM, problem, index=index)


def _problem(number: int, team: TeamEntry, earlier: Sequence[TeamEntry]) -> str | None:
    if is_blank(team.name) or not is_one_line(team.name):
        return tr("Team number {number} needs a name.", number=number)
    if is_longer(team.name, MAX_NAME_LENGTH):
        return tr(
            "Team number {number} has a name of more than {limit} characters.",
            number=number,
            limit=MAX_NAME_LENGTH,
        )
    if not is_color(team.color):
        return tr(
            'Team number {number} has the colour {color}; write one such as "#cc2222".',
            number=number,
            color=quoted(team.color),
        )
    for other in earlier:
        if other.id == team.id:
            return tr("Team number {number} has the same id as {team}.", number=number, team=other.name)
        if comparison_key(other.name) == comparison_key(team.name):
            return tr(
                "Team number {number} has the same name as another, {team}.", number=number, team=other.name
            )
        if other.color.lower() == team.color.lower():
            return tr("Team number {number} has the same colour as {team}.", number=number, team=other.name)
    return None
