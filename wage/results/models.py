"""The shape of a game's results, as the API and `wage replay` give them."""

from collections.abc import Iterable

from msgspec import Struct

from wage.engine.outcome import ScoringStyle, Standing, TeamLabel
from wage.engine.state.world import Result, Status
from wage.results.playback import Flaw


class PlayerEvent(Struct, rename="camel"):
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
    events: list[PlayerEvent]


class Results(Struct, rename="camel"):
    """One game's result, its standings, and what each player did."""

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


def ranked(players: Iterable[PlayerResult]) -> list[PlayerResult]:
    return sorted(players, key=lambda player: (not player.won, player.rank is None, player.rank))
