"""A game's results from its tally: the standings, and what each player did."""

from collections import defaultdict

from wage.engine import GM
from wage.engine.inspector import Inspector
from wage.engine.outcome import Standing
from wage.i18n import as_english
from wage.results.course_results import course_results
from wage.results.models import PlayerEvent, PlayerResult, Results, ranked
from wage.results.participant import Participant
from wage.results.playback import Flaw
from wage.results.stored_results import with_stored_outcome
from wage.results.tally import Tally
from wage.results.times import iso_time


def results_of(story: Tally, flaw: Flaw | None = None, game_number: int | None = None) -> Results:
    """The results of a live game or a replayed one. A partial replay uses any stored outcome too."""
    return as_english(translatable_results_of(story, flaw, game_number))


def translatable_results_of(history: Tally, flaw: Flaw | None, game_number: int | None) -> Results:
    world, setup = history.game.world, history.game.setup(GM, translatable=True)
    by_team = setup["scoring"]["by"] == "team"
    standings = {standing.id: standing for standing in _standings(history, by_team=by_team)}
    players, scored = [], Inspector(history.game).participant_names()
    for id, one in history.participants.items():
        entrant = one.team_id if by_team else id
        standing = standings.get(entrant or "") if one.standing == "playing" or id in scored else None
        players.append(
            PlayerResult(
                id=id,
                name=one.player.name,
                companions=history.companions.get(id, []),
                is_bot=one.player.is_bot,
                team_id=one.team_id,
                standing=one.standing,
                won=world.result is not None and id in world.result.winners,
                score=standing.score if standing else None,
                rank=standing.rank if standing and one.standing != "left" else None,
                distance_meters=round(one.meters),
                played_ms=one.played_ms,
                actions=_actions(history, one),
                events=[PlayerEvent(line.elapsed_ms, line.text) for line in history.events.of(id)],
            )
        )
    started_ms = history.time_of(0)
    replayed = Results(
        name=setup["name"],
        game_number=game_number,
        started_at=None if started_ms is None else iso_time(started_ms),
        status=world.status,
        elapsed_ms=world.elapsed_ms,
        result=world.result,
        scoring=setup["scoring"],
        teams=setup["teams"],
        standings=list(standings.values()),
        players=ranked(players),
        flaw=flaw,
        course=course_results(history, standings),
        no_positions=not history.game.takes_positions,
    )
    if flaw is None or history.stored_outcome is None:
        return replayed
    return with_stored_outcome(replayed, history.stored_outcome, flaw, players)


def _standings(history: Tally, *, by_team: bool) -> list[Standing]:
    world = history.game.world
    if world.status == "lobby":
        return []
    if by_team:
        names = {id: team.name for id, team in world.teams.items()}
    else:
        names = world.names | {id: one.player.name for id, one in history.participants.items()}
    winners = (world.result.teams if by_team else world.result.winners) if world.result else []
    return [
        Standing.of(row, names[row["id"]], won=row["id"] in winners)
        for row in history.game.view(GM, translatable=True)["scoreboard"]
    ]


def _actions(history: Tally, one: Participant) -> dict[str, int]:
    counts = defaultdict[str, int](int)
    for verb, count in one.player.used.items():
        counts[Inspector(history.game).verb_label(verb)] += count
    return dict(counts)
