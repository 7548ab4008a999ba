"""How a game came out, as data that can be read without the engine. Journals store it by field name."""

from msgspec import Struct

from wage.engine.state.play import Play
from wage.engine.state.world import Result
from wage.engine.wire.setup import Scoring, Team


class Finisher(Struct, frozen=True, rename="camel"):
    """A person or a bot who was in play as the game ended."""

    id: str
    name: str
    is_bot: bool
    team_id: str | None


class Standing(Struct):
    """A row of the scoreboard: a player's, or a team's where the game ranks teams."""

    id: str
    name: str
    score: int | float
    rank: int
    won: bool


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
            "label": scoring.label,
            "by": scoring.by or "player",
            "order": scoring.order,
            "format": scoring.format,
        },
        teams=[{"id": team.id, "name": team.name, "color": team.color} for team in world.teams.values()],
        standings=[
            Standing(row["id"], names[row["id"]], row["score"], row["rank"], row["id"] in winners)
            for row in world.standings
        ],
        players=[Finisher(id, name, id in bots, world.sides[id]) for id, name in world.names.items()],
    )
