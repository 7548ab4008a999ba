"""Scores and rankings."""

from collections.abc import Sequence
from typing import NamedTuple

from wage.engine.rules.actions.state import IncrementState
from wage.engine.state.play import Play
from wage.engine.state.scalars import is_number, normalize_number, number
from wage.engine.state.world import Player
from wage.engine.wire import snapshot as wire
from wage.i18n import tr
from wage.ruleset.schema.spec import Scoring, Spec

_DEFAULT_LABEL = tr("Score")


def scoring_of(spec: Spec) -> Scoring:
    """The ruleset's scoring, with its defaults filled in."""
    scoring = spec.scoring or Scoring()
    settled: dict[str, str] = {"by": (scoring.by or "team") if spec.teams else "player"}
    if "label" not in scoring.model_fields_set:
        settled["label"] = _DEFAULT_LABEL
    # Where a point for the team is written to every member, a sum would favour the larger team.
    if spec.scoring is None and any(
        isinstance(part, IncrementState) and part.key == scoring.key and part.target.by_team
        for _, part in spec.walk()
    ):
        settled["team_total"] = "max"
    return scoring.model_copy(update=settled)


class RankedScore(NamedTuple):
    points: float
    tiebreak: float
    absence: wire.Absence | None = None

    @property
    def value(self) -> tuple[float, float]:
        return self.points, self.tiebreak


def benched(play: Play) -> list[Player]:
    """Those on the bench who have played some of this game."""
    players = play.world.players
    if len(players) == len(play.players):
        return []
    return [player for player in players.values() if player.standing == "benched" and player.keeps_score]


def contenders(play: Play) -> Sequence[Player]:
    """Those in play, and those who have finished even if they have since left, in join order."""
    everyone = participants(play)
    if everyone is play.players:
        return everyone
    return [player for player in everyone if player.standing_in_result == "playing"]


def participants(play: Play) -> Sequence[Player]:
    """Everyone who has played some of this game, in join order, less the bots that were removed."""
    players = play.world.players
    out_of_play = players.values() if len(players) > len(play.players) else ()
    finished = {one.id: one for one in out_of_play if one.finished and one.standing == "playing"}
    leavers = (one for one in play.world.leavers.values() if not (play.player(one.id) or one.id in finished))
    absent = [*benched(play), *finished.values(), *leavers]
    return sorted([*play.players, *absent], key=lambda player: player.number) if absent else play.players


def entrant_of(play: Play, player: Player) -> str:
    """The id of a player's row of the scoreboard."""
    return (player.team_id or "") if play.rules.scoring.by == "team" else player.id


def scores(play: Play) -> dict[str, RankedScore]:
    """Each player's score, or that of each team with members: the best first, and equals in join order.

    Those who cannot win come last.
    """
    scoring, players = play.rules.scoring, participants(play)
    points = _totals(play, players, scoring.key)
    if scoring.unscored == "unranked":
        scored = {entrant_of(play, player) for player in players if _has_score(play, player)}
        points = {entrant: total for entrant, total in points.items() if entrant in scored}
    tiebreaks = _totals(play, players, scoring.tiebreak) if scoring.tiebreak else {}
    absences = _absences(play, players)
    found = [
        (entrant, RankedScore(total, tiebreaks.get(entrant, 0), absences.get(entrant)))
        for entrant, total in points.items()
    ]
    found.sort(key=lambda entry: entry[1].value, reverse=scoring.order == "high")
    if absences:
        found.sort(key=lambda entry: not can_win(play, entry[1].absence))
    return dict(found)


def can_win(play: Play, absence: wire.Absence | None) -> bool:
    """A leaver cannot. Nor can someone benched where a low score wins, since sitting out keeps it low."""
    return absence is None or (absence == "benched" and play.rules.scoring.order == "high")


def ranking(play: Play) -> list[wire.Score]:
    """The whole scoreboard, on which equal scores share a rank. Empty in a game that keeps no score."""
    key = play.rules.scoring.key
    if play.rules.spec.scoring is None and not any(key in player.state for player in participants(play)):
        return []
    ranks: dict[object, int] = {}
    rows: list[wire.Score] = []
    for place, (entrant, score) in enumerate(scores(play).items(), start=1):
        rank = ranks.setdefault((score.value, can_win(play, score.absence)), place)
        rows.append({"id": entrant, "score": score.points, "rank": rank})
        if score.absence:
            rows[-1]["standing"] = score.absence
    return rows


def _has_score(play: Play, player: Player) -> bool:
    scoring, team = play.rules.scoring, play.world.teams.get(player.team_id or "")
    holder = team if team and (scoring.by, scoring.team_total) == ("team", "teamState") else player
    return is_number(holder.state.get(scoring.key))


def _absences(play: Play, players: Sequence[Player]) -> dict[str, wire.Absence]:
    """The entrants who have nobody in play. A team has left only if all its members have."""
    if players is play.players:
        return {}
    in_play = {entrant_of(play, player) for player in contenders(play)}
    on_bench = {entrant_of(play, player) for player in benched(play)}
    absent = {entrant_of(play, player) for player in players} - in_play
    return {entrant: "benched" if entrant in on_bench else "left" for entrant in absent}


def _totals(play: Play, players: Sequence[Player], key: str) -> dict[str, float]:
    scoring = play.rules.scoring
    if scoring.by == "player":
        return {player.id: number(player.state.get(key)) for player in players}
    found = {}
    for team in play.world.teams.values():
        if own := [number(player.state.get(key)) for player in players if player.team_id == team.id]:
            totals = {"sum": sum(own), "max": max(own), "teamState": number(team.state.get(key))}
            found[team.id] = normalize_number(totals[scoring.team_total])
    return found
