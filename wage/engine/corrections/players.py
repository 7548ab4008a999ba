"""Corrections of state, teams and positions."""

from collections.abc import Sequence

from wage.engine.corrections.base import (
    A_CORRECTION,
    Change,
    Correction,
    CorrectionText,
    Phrasing,
    Position,
    a_correction_for,
    correction,
    correction_scope,
    describe_selector,
    invariant,
    selected_players,
)
from wage.engine.interactions import player_codes
from wage.engine.mechanics import roster, secret_teams
from wage.engine.spatial.positions import checked_position
from wage.engine.spatial.walls import wall_against
from wage.engine.state.binding import NOBODY, StateHolder
from wage.engine.state.forms import field_problem
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.scalars import format_duration, format_value, is_number, normalize_number
from wage.engine.state.world import Player, Team
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.fields import Scalar, StateKey
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.selectors import Holder, Selector

MAX_TEXT_LENGTH = 500


@correction("set_state")
class SetStateCorrection(Correction):
    """Write a value, within the key's `stateLimits`."""

    target: Holder
    key: StateKey
    value: Scalar

    def check(self) -> None:
        if max(len(self.key), len(format_value(self.value))) > MAX_TEXT_LENGTH:
            raise mistake(f"a key or a value can have at most {MAX_TEXT_LENGTH} characters")

    def words(self, play: Play) -> CorrectionText:
        holders = self._holders(play)
        if self.target.owner == "player":
            who = describe_selector(play, self.target)
            is_public = self.key in play.rules.spec.public_state or self._is_on_scoreboard(play)
            players = [holder for holder in holders if isinstance(holder, Player)]
            return CorrectionText(
                self._phrasing(play, who), None if is_public else a_correction_for(who), players
            )
        owner = holders[0].name if isinstance(holders[0], Team | Zone) else None
        # The public text does not name a zone, which may be hidden.
        public = a_correction_for(owner) if owner and self.target.owner == "team" else A_CORRECTION
        return CorrectionText(self._phrasing(play, owner), None if self._is_on_scoreboard(play) else public)

    def plan(self, play: Play) -> Change:
        holders, value = (
            self._holders(play),
            normalize_number(self.value) if is_number(self.value) else self.value,
        )
        if (limit := play.rules.spec.state_limits.get(self.key)) and (problem := limit.problem_with(value)):
            raise invariant(field_problem(self._label(play), problem), key=self.key)

        def write() -> None:
            for holder in holders:
                holder.state[self.key] = value
                if isinstance(holder, Player) and play.world.status == "lobby":
                    holder.given[self.key] = value  # or `reset_initial_states` would lose it

        return write

    def _phrasing(self, play: Play, owner: str | None) -> Phrasing:
        key, value = self._label(play), self._spelled(play)
        if owner is None:
            return Phrasing(
                tr("The host set {key} to {value} for the game", key=key, value=value),
                tr("a correction that set {key} to {value} for the game", key=key, value=value),
            )
        return Phrasing(
            tr("The host set {key} to {value} for {owner}", key=key, value=value, owner=owner),
            tr("a correction that set {key} to {value} for {owner}", key=key, value=value, owner=owner),
        )

    def _label(self, play: Play) -> str:
        return play.rules.spec.state_labels.get(self.key, self.key)

    def _is_on_scoreboard(self, play: Play) -> bool:
        """Whether every phone shows this value. A member's share of a team's total is not shown."""
        scoring = play.rules.scoring
        is_shown = scoring.by == "player" or scoring.team_total == "teamState"
        return self.key == scoring.key and self.target.owner == scoring.by and is_shown

    def _spelled(self, play: Play) -> str:
        """The value formatted as the console shows it, since players read this text too."""
        if isinstance(self.value, bool):
            return tr("yes") if self.value else tr("no")
        if isinstance(self.value, str) and (player := play.world.players.get(self.value)):
            return player.name
        is_time = self.key.endswith("Ms") and is_number(self.value) and self.value >= 0
        return format_duration(self.value) if is_time else format_value(self.value) or tr("nothing")

    def _holders(self, play: Play) -> Sequence[StateHolder]:
        if self.target.owner == "player":
            return selected_players(play, self.target)
        if holders := correction_scope().holders(self.target)(play, NOBODY):
            return holders
        raise Refusal(RefusalCode.BAD_CORRECTION, f"This game has no such {self.target.owner}.")


@correction("set_team")
class SetTeamCorrection(Correction):
    """Move players to a team that exists."""

    target: Selector
    team_id: str

    def words(self, play: Play) -> CorrectionText:
        who, team = describe_selector(play, self.target), self._team(play).name
        text = Phrasing(
            tr("The host moved {players} to {team}", players=who, team=team),
            tr("a correction that moved {players} to {team}", players=who, team=team),
        )
        players = selected_players(play, self.target)
        # The others hear only of what they can see: a move to a public team, from another that they knew of.
        if play.rules.secret_teams and (
            secret_teams.is_secret(play, self.team_id)
            or all(secret_teams.apparent_team(play, player) == self.team_id for player in players)
        ):
            return CorrectionText(text, A_CORRECTION, players, is_private=True)
        return CorrectionText(text, about=players)

    def plan(self, play: Play) -> Change:
        players, team = selected_players(play, self.target), self._team(play)

        def move() -> None:
            for player in players:
                roster.set_team(play, player, team.id)

        return move

    def _team(self, play: Play) -> Team:
        teams = play.world.teams
        if self.team_id not in teams:
            raise invariant(roster.no_such_team(play, self.team_id))
        return teams[self.team_id]


@correction("renew_code")
class RenewCodeCorrection(Correction):
    """Give players new codes, as when one has been seen. The old ones stop working."""

    target: Selector

    def words(self, play: Play) -> CorrectionText:
        who = describe_selector(play, self.target)
        text = Phrasing(
            tr("The host gave {players} a new code", players=who),
            tr("a correction that gave {players} a new code", players=who),
        )
        return CorrectionText(text, A_CORRECTION, selected_players(play, self.target), is_private=True)

    def plan(self, play: Play) -> Change:
        if not play.rules.has_player_codes:
            raise invariant(tr("Players have no codes in this game."))
        players = selected_players(play, self.target)

        def renew() -> None:
            for player in players:
                player_codes.renew(player)

        return renew


@correction("put")
class Put(Correction):
    """Put players at a spot that no wall keeps them from. A person's next good fix moves them again."""

    target: Selector
    position: Position

    def words(self, play: Play) -> CorrectionText:
        who = describe_selector(play, self.target)
        text = Phrasing(
            tr("The host moved {players} on the map", players=who),
            tr("a correction that moved {players} on the map", players=who),
        )
        return CorrectionText(text, about=selected_players(play, self.target))

    def plan(self, play: Play) -> Change:
        players, spot = selected_players(play, self.target), checked_position(*self.position)
        for player in players:
            if wall := wall_against(play, player, spot):
                if wall.region.covers(spot):
                    message = tr("{player} cannot enter {zone}.", player=player.name, zone=wall.name)
                else:
                    message = tr("{player} cannot leave {zone}.", player=player.name, zone=wall.name)
                raise invariant(message, zoneId=wall.id)

        def put() -> None:
            for player in players:
                play.put(player, spot)
                player.walled = False
                if player.bot:
                    player.bot.waypoint = None

        return put
