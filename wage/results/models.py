"""The shape of a game's results, as the API and `wage replay` give them."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from wage.engine.outcome import Standing
from wage.engine.state.world import Result, Status
from wage.engine.wire.setup import Scoring, Team
from wage.results.playback import Flaw


class PlayerEvent(Struct, rename="camel"):
    elapsed_ms: int
    text: str


class PlayerResult(Struct, rename="camel"):
    id: str
    name: str
    companions: list[str]
    """Those who shared their phone. An exported journal does not record them."""
    is_bot: bool
    team_id: str | None
    standing: Literal["playing", "benched", "left"]
    won: bool
    score: float | None
    """Their own, or their team's. Null in a game that keeps no score."""
    rank: int | None
    """Null for someone who left."""
    distance_meters: int
    played_ms: int
    """Game time for which they were in play."""
    actions: dict[str, int]
    """How many of their actions stand, by the verb's label."""
    events: list[PlayerEvent]
    """The log's lines about them, less what was undone or skipped."""


RunStatus = Literal["finished", "outOfTime", "running", "missingPunch", "didNotFinish", "didNotStart"]


class Split(Struct, rename="camel"):
    at_ms: int
    """From the start of the run."""
    leg_ms: int
    """From the run's previous punch, whichever checkpoint that was."""
    points: int | float


class RunResult(Struct, rename="camel"):
    """One attempt at the course, or the lack of any."""

    id: str
    """The team's or the player's."""
    name: str
    members: list[str]
    """Of a team; or those who shared a player's phone."""
    number: int | None
    """Among their runs. Null if they never started."""
    counts: bool
    """It is their best, or else their latest."""
    status: RunStatus
    """`outOfTime`: it was stopped on a course that has no finish to reach, so its score stands."""
    rank: int | None
    score: int | float | None
    penalty: int | float
    started_at: str | None
    finished_at: str | None
    time_ms: int | None
    """Game time, which leaves out pauses. Null for a run that did not start or did not finish."""
    splits: list[Split | None]
    """One for each checkpoint."""


class CourseResults(Struct, rename="camel"):
    kind: Literal["line", "score"]
    """`line` where the score is a time."""
    checkpoints: list[str]
    """Their names, without the start and the finish."""
    runs: list[RunResult]
    """Those that count, best first, and then the others."""


class Results(Struct, rename="camel", omit_defaults=True):
    """One game's result, its standings, and what each player did."""

    name: str
    """The ruleset's."""
    game_number: int | None
    """Null for an uploaded journal."""
    started_at: str | None
    """In ISO 8601, UTC. Null if the game never started, is anonymised or is `unplayable`."""
    status: Status
    elapsed_ms: int
    result: Result | None
    scoring: Scoring
    teams: list[Team]
    standings: list[Standing]
    """Best first. Empty in a game that keeps no score."""
    players: list[PlayerResult]
    """Winners first, then by rank, then in the order of joining."""
    flaw: Flaw | None
    """Even with one, a finished game's result and standings are complete."""
    ordinal: int | None = None
    """Which of the played games this is, if a lobby that never started makes `gameNumber` higher."""
    discarded: bool = False
    """The host has said that it does not count, so nobody has won it."""
    course: CourseResults | None = None
    """For a game with punches, unless its replay failed."""
    provisional: bool = False
    """Phones that were out of contact at the end are still to report, so the result may change."""
    no_positions: bool = False
    """The game took none, so it has no routes and every distance is 0."""

    def team_name(self, player: PlayerResult) -> str | None:
        return next((team["name"] for team in self.teams if team["id"] == player.team_id), None)


def as_discarded(results: Results) -> Results:
    """The same scores, with no winner."""
    return replace(
        results,
        discarded=True,
        result=results.result and Result(results.result.reason, [], []),
        standings=[replace(row, won=False) for row in results.standings],
        players=ranked(replace(player, won=False) for player in results.players),
    )


def ranked(players: Iterable[PlayerResult]) -> list[PlayerResult]:
    return sorted(players, key=lambda player: (not player.won, player.rank is None, player.rank))
