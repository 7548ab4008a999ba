"""Results from the outcome that a journal stores, for when its replay fails or stops early."""

from msgspec.structs import replace

from wage.engine.outcome import Outcome
from wage.engine.state.scalars import format_duration
from wage.i18n import joined, tr
from wage.journal.salvage import stored_outcome
from wage.results.models import PlayerResult, Results, ranked
from wage.results.playback import Flaw

_STORED_OUTCOME_NOTE = tr("The result and the standings are those that were stored when the game ended.")


def with_stored_outcome(
    replayed: Results, outcome: Outcome, flaw: Flaw, players: list[PlayerResult]
) -> Results:
    """A partial replay's results, corrected by the stored outcome. `players` are in join order."""
    partial = tr(
        "Distances and events cover only the first {duration}.", duration=format_duration(replayed.elapsed_ms)
    )
    flaw = replace(flaw, message=joined([flaw.message, _STORED_OUTCOME_NOTE, partial]))
    results = _from_outcome(outcome, flaw, replayed.game_number, replayed.started_at, players)
    return replace(results, no_positions=replayed.no_positions)


def stored_results(data: bytes, cause: str, game_number: int | None = None) -> Results | None:
    """A finished game's results without a replay, which failed for `cause`. None if the journal has none."""
    if (outcome := stored_outcome(data)) is None:
        return None
    sentence = cause if cause.endswith(".") else joined([cause, "."], "")
    message = joined([sentence, _STORED_OUTCOME_NOTE, tr("Distances and events are missing.")])
    return _from_outcome(outcome, Flaw("unplayable", message), game_number, None, [])


def _from_outcome(
    outcome: Outcome, flaw: Flaw, game_number: int | None, started_at: str | None, seen: list[PlayerResult]
) -> Results:
    """`seen` has the players' results from a partial replay, if there was one."""
    standings, winners = {row.id: row for row in outcome.standings}, set(outcome.result.winners)
    players = {
        one.id: replace(
            one, standing=one.standing.replace("playing", "left"), won=False, score=None, rank=None
        )
        for one in seen
    }
    for one in outcome.players:
        row = standings.get((one.team_id or "") if outcome.scoring["by"] == "team" else one.id)
        earlier = players.get(one.id)
        players[one.id] = PlayerResult(
            id=one.id,
            name=one.name,
            companions=earlier.companions if earlier else [],
            is_bot=one.is_bot,
            team_id=one.team_id,
            standing=one.standing or "playing",
            won=one.id in winners,
            score=row.score if row else None,
            rank=row.rank if row and one.standing != "left" else None,
            distance_meters=earlier.distance_meters if earlier else 0,
            played_ms=earlier.played_ms if earlier else 0,
            actions=earlier.actions if earlier else {},
            events=earlier.events if earlier else [],
        )
    return Results(
        name=outcome.name,
        game_number=game_number,
        started_at=started_at,
        status="ended",
        elapsed_ms=outcome.elapsed_ms,
        result=outcome.result,
        scoring=outcome.scoring,
        teams=outcome.teams,
        standings=outcome.standings,
        players=ranked(players.values()),
        flaw=flaw,
    )
