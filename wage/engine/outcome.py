"""How a game came out, as data that can be read without the engine. Journals store it by field name."""

from typing import Self

from msgspec import Struct

from wage.engine.state.play import Play
from wage.engine.state.world import Result
from wage.engine.wire.setup import Scoring, Team
from wage.engine.wire.snapshot import Absence, Score


class Finisher(Struct, frozen=True, rename="camel", omit_defaults=True):
    """A person or a bot who is in the game's result."""

    id: str
    name: str
    is_bot: bool
    team_id: str | None
    standing: Absence | None = None
    """None if they were in play as the game ended."""


class Standing(Struct, omit_defaults=True):
    """A row of the scoreboard: a player's, or a team's where the game ranks teams."""

    id: str
    name: str
    score: int | float
    rank: int
    won: bool
    standing: Absence | None = None
    """Left out for a player who is in play, and for a team that has one."""

    @classmethod
    def of(cls, row: Score, name: str, *, won: bool) -> Self:
        return cls(row["id"], name, row["score"], row["rank"], won, row.get("standing"))


class Outcome(Struct, frozen=True, rename="camel"):
    name: str
    elapsed_ms: int
    result: Result
    scoring: Scoring
    teams: list[Team]
    standings: list[Standing]
    players: list[Finisher]


def outcome_of(play: Play) -> Outcome | None:
    """None until the game has ended."""
    world, scoring = play.world, play.rules.scoring
    if (result := world.result) is None:
        return None
    if scoring.by == "team":
        names, winners = {id: team.name for id, team in world.teams.items()}, set(result.teams)
    else:
        names, winners = world.names, set(result.winners)
    bots = {player.id for player in world.players.values() if player.is_bot}
    return Outcome(
        name=play.rules.spec.name,
        elapsed_ms=world.elapsed_ms,
        result=result,
        scoring={
            "label": str(scoring.label),
            "by": scoring.by or "player",
            "order": scoring.order,
            "format": scoring.format,
        },
        teams=[{"id": team.id, "name": team.name, "color": team.color} for team in world.teams.values()],
        standings=[Standing.of(row, names[row["id"]], won=row["id"] in winners) for row in world.standings],
        players=[
            Finisher(id, name, id in bots, world.sides[id], world.absent.get(id))
            for id, name in world.names.items()
        ],
    )
