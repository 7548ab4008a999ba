"""A game's results: the standings, and what each player did."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from msgspec import Struct
from msgspec.structs import replace

from wage.engine import GM
from wage.engine.inspector import Inspector
from wage.engine.outcome import Outcome, ScoringStyle, Standing, TeamLabel
from wage.engine.state.scalars import spelled_as_time
from wage.engine.state.world import Result, Status
from wage.journal.salvage import stored_outcome
from wage.results.history import Line, Story
from wage.results.participant import Participant
from wage.results.playback import Flaw

MAX_EVENTS = 50
_FROM_THE_RECORD = "The result and the standings are those that were stored when the game ended."


class Event(Struct, rename="camel"):
    elapsed_ms: int
    text: str


class PlayerResult(Struct, rename="camel"):
    id: str
    name: str
    companions: list[str]
    is_bot: bool
    team_id: str | None
    standing: str
    won: bool
    score: float | None
    rank: int | None
    distance_meters: int
    played_ms: int
    actions: dict[str, int]
    events: list[Event]


class Results(Struct, rename="camel"):
    name: str
    game_number: int | None
    started_at: str | None
    status: Status
    elapsed_ms: int
    result: Result | None
    scoring: ScoringStyle
    teams: list[TeamLabel]
    standings: list[Standing]
    players: list[PlayerResult]
    flaw: Flaw | None

    def team_name(self, player: PlayerResult) -> str | None:
        return next((team["name"] for team in self.teams if team["id"] == player.team_id), None)


def results_of(story: Story, flaw: Flaw | None = None, game_number: int | None = None) -> Results:
    world, setup = story.game.world, story.game.setup(GM)
    by_team = setup["scoring"]["by"] == "team"
    standings = {standing.id: standing for standing in _standings(story, by_team=by_team)}
    about = defaultdict[str, list[Line]](list)
    for line in story.log:
        for player_id in line.player_ids if line.fate in (None, "played") else ():
            about[player_id].append(line)
    players = []
    for id, one in story.cast.items():
        entrant = one.team_id if by_team else id
        standing = standings.get(entrant or "") if one.standing == "playing" else None
        players.append(
            PlayerResult(
                id=id,
                name=one.player.name,
                companions=story.companions.get(id, []),
                is_bot=one.player.is_bot,
                team_id=one.team_id,
                standing=one.standing,
                won=world.result is not None and id in world.result.winners,
                score=standing.score if standing else None,
                rank=standing.rank if standing else None,
                distance_meters=round(one.odometer.meters),
                played_ms=one.played_ms,
                actions=_actions(story, one),
                events=_main_events(about[id]),
            )
        )
    is_dated = story.header.created_at and story.tick_times_ms
    replayed = Results(
        name=setup["name"],
        game_number=game_number,
        started_at=in_iso(story.tick_times_ms[0]) if is_dated else None,
        status=world.status,
        elapsed_ms=world.elapsed_ms,
        result=world.result,
        scoring=setup["scoring"],
        teams=setup["teams"],
        standings=list(standings.values()),
        players=_in_order(players),
        flaw=flaw,
    )
    if flaw is None or story.stored_outcome is None:
        return replayed
    partial = f"Distances and events cover only the first {spelled_as_time(world.elapsed_ms)}."
    flaw = replace(flaw, message=f"{flaw.message} {_FROM_THE_RECORD} {partial}")
    return _from_outcome(story.stored_outcome, flaw, game_number, replayed.started_at, players)


def stored_results(data: bytes, cause: str, game_number: int | None = None) -> Results | None:
    """A finished game's results without a replay, which failed for `cause`. None if the journal has none."""
    if (outcome := stored_outcome(data)) is None:
        return None
    message = f"{cause.rstrip('.')}. {_FROM_THE_RECORD} Distances and events are missing."
    return _from_outcome(outcome, Flaw("unplayable", message), game_number, None, [])


def _from_outcome(
    outcome: Outcome, flaw: Flaw, game_number: int | None, started_at: str | None, seen: list[PlayerResult]
) -> Results:
    """`seen` is what a partial replay has told of the players."""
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
            standing="playing",
            won=one.id in winners,
            score=row.score if row else None,
            rank=row.rank if row else None,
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
        players=_in_order(players.values()),
        flaw=flaw,
    )


def _in_order(players: Iterable[PlayerResult]) -> list[PlayerResult]:
    return sorted(players, key=lambda player: (not player.won, player.rank is None, player.rank))


def in_iso(epoch_ms: int) -> str | None:
    """None for a time that no calendar has."""
    try:
        moment = datetime.fromtimestamp(0, UTC) + timedelta(milliseconds=epoch_ms)
    except OverflowError:
        return None
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")


def _standings(story: Story, *, by_team: bool) -> list[Standing]:
    world = story.game.world
    if world.status == "lobby":
        return []
    if by_team:
        names = {id: team.name for id, team in world.teams.items()}
    else:
        names = world.names | {id: one.player.name for id, one in story.cast.items()}
    winners = (world.result.teams if by_team else world.result.winners) if world.result else []
    return [
        Standing(row["id"], names[row["id"]], row["score"], row["rank"], row["id"] in winners)
        for row in story.game.view(GM)["scoreboard"]
    ]


def _actions(story: Story, one: Participant) -> dict[str, int]:
    counts = defaultdict[str, int](int)
    for verb, count in one.player.used.items():
        counts[Inspector(story.game).verb_label(verb)] += count
    return dict(counts)


def _main_events(lines: list[Line]) -> list[Event]:
    """Where there are too many, the game's own news is kept before a player's doings, and the later first."""
    best = sorted(range(len(lines)), key=lambda index: lines[index].main)[-MAX_EVENTS:]
    return [Event(lines[index].elapsed_ms, lines[index].text) for index in sorted(best)]
