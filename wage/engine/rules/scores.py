"""Scores and rankings."""

from typing import NamedTuple

from wage.engine.rules.actions.state import IncrementState
from wage.engine.state.play import Play
from wage.engine.state.scalars import normalize_number, number
from wage.engine.wire import snapshot as wire
from wage.ruleset.schema.spec import Scoring, Spec


def scoring_of(spec: Spec) -> Scoring:
    """The ruleset's scoring, with its defaults filled in."""
    scoring = spec.scoring or Scoring()
    settled: dict[str, str] = {"by": (scoring.by or "team") if spec.teams else "player"}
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


def scores(play: Play) -> dict[str, RankedScore]:
    """Each player's score, or that of each team with members: the best first, and equals in join order."""
    scoring = play.rules.scoring
    points = _totals(play, scoring.key)
    tiebreaks = _totals(play, scoring.tiebreak) if scoring.tiebreak else {}
    found = [(entrant, RankedScore(total, tiebreaks.get(entrant, 0))) for entrant, total in points.items()]
    return dict(sorted(found, key=lambda entry: entry[1], reverse=scoring.order == "high"))


def ranking(play: Play) -> list[wire.Score]:
    """The whole scoreboard, on which equal scores share a rank. Empty in a game that keeps no score."""
    key = play.rules.scoring.key
    if play.rules.spec.scoring is None and not any(key in player.state for player in play.players):
        return []
    ranks: dict[RankedScore, int] = {}
    return [
        {"id": entrant, "score": score.points, "rank": ranks.setdefault(score, place)}
        for place, (entrant, score) in enumerate(scores(play).items(), start=1)
    ]


def _totals(play: Play, key: str) -> dict[str, float]:
    scoring = play.rules.scoring
    if scoring.by == "player":
        return {player.id: number(player.state.get(key)) for player in play.players}
    found = {}
    for team in play.world.teams.values():
        if own := [number(player.state.get(key)) for player in play.players if player.team_id == team.id]:
            totals = {"sum": sum(own), "max": max(own), "teamState": number(team.state.get(key))}
            found[team.id] = normalize_number(totals[scoring.team_total])
    return found
