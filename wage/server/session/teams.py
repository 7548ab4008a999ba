"""Dealing people out to teams. The chance is the server's, so the game is told only how it came out."""

import random

from wage.engine import Game
from wage.engine.inputs import Assign, Input
from wage.engine.state.world import Player


def are_open(game: Game) -> bool:
    """Whether there are teams, and the ruleset leaves it to the people who is on which."""
    return game.play.book.spec.has_open_teams


def successors(last: Game, following: Game) -> dict[str, str]:
    """The team that each becomes: itself; or, among as many teams with other ids, the one in its place."""
    old, new = last.world.teams, following.world.teams
    if not are_open(following):
        return {}
    if are_open(last) and len(old) == len(new) and old.keys() != new.keys():
        return dict(zip(old, new, strict=True))
    return {team_id: team_id for team_id in old if team_id in new}


def people(game: Game) -> list[Player]:
    """In the order in which they joined, with those who sit out."""
    return [p for p in game.world.players.values() if not p.is_bot and p.standing != "left"]


def shuffled(game: Game) -> list[Input]:
    team_ids, everyone = list(game.world.teams), people(game)
    random.shuffle(team_ids)
    random.shuffle(everyone)
    # Those who sit out are dealt last, so that the teams in play are even.
    ids = [person.id for person in sorted(everyone, key=lambda person: person.standing != "playing")]
    return [Assign(ids[nth :: len(team_ids)], team_id) for nth, team_id in enumerate(team_ids)]


def swapped(game: Game) -> list[Input]:
    """Each team takes the place of the next."""
    team_ids, everyone = list(game.world.teams), people(game)
    return [
        Assign([person.id for person in everyone if person.team_id == old], new)
        for old, new in zip(team_ids, [*team_ids[1:], team_ids[0]], strict=True)
    ]
