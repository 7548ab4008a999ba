"""Teams whose members are known only to one another and to the host.

Rules see the true teams. Everything that is worked out for one player, such as their screen or the filters
of their verbs, runs inside `as_known_to`, where the others' `team_id` is the team that they appear to be on.
So no filter, count or colour needs to know about secrecy.
"""

from collections.abc import Callable
from typing import TypeVar

from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.i18n import tr

T = TypeVar("T")


def is_secret(play: Play, team_id: str | None) -> bool:
    """Whether the team's members are still hidden. The end of the game discloses every team."""
    world = play.world
    return team_id in play.rules.secret_teams and team_id not in world.disclosed_teams and not world.result


def secret_team_of(play: Play, player: Player | None) -> str | None:
    """Players for whom this is the same know the same about who is on which team."""
    return player.team_id if player and is_secret(play, player.team_id) else None


def apparent_team(play: Play, player: Player, viewer: Player | None = None) -> str | None:
    """The team that the player seems to be on, to the viewer or else to the public."""
    team_id = secret_team_of(play, player)
    if team_id is None or (viewer and viewer.team_id == team_id):
        return player.team_id
    return play.rules.secret_teams[team_id]


def disclose(play: Play, team_id: str) -> None:
    if is_secret(play, team_id):
        play.world.disclosed_teams.append(team_id)
        play.roster_edition += 1
        play.log(tr("Everyone now knows who is in {team}", team=play.world.teams[team_id].name))


def as_known_to(play: Play, viewer: Player | None, work: Callable[..., T], *arguments: object) -> T:
    """Call `work` on the game as the viewer, or else the public, knows it. It must change nobody's team."""
    disguises = play.disguises
    if not play.rules.secret_teams or disguises.are_on or play.world.result:
        return work(*arguments)
    if disguises.roster_edition != play.roster_edition:
        everyone = (*play.world.players.values(), *play.world.leavers.values())
        disguises.members = [(one, team_id) for one in everyone if (team_id := secret_team_of(play, one))]
        disguises.roster_edition = play.roster_edition
    own_team_id, memo = secret_team_of(play, viewer), play.memo
    try:
        disguises.are_on, play.memo = True, {}
        for player, team_id in disguises.members:
            if team_id != own_team_id:
                player.team_id = play.rules.secret_teams[team_id]
        return play.sharing(play.results and play.results.part(own_team_id), work, *arguments)
    finally:
        disguises.take_off()
        play.memo = memo
