"""Dealing people out to teams. The server does the shuffling, so the game is given only the outcome."""

import random

from wage.engine import Game
from wage.engine.inputs import Assign, Input
from wage.engine.state.world import Player


def team_mapping(last: Game, following: Game) -> dict[str, str]:
    """Each old team's id in the next game: the same, or with as many teams under other ids, by position."""
    old, new = last.world.teams, following.world.teams
    if not following.spec.has_open_teams:
        return {}
    if last.spec.has_open_teams and len(old) == len(new) and old.keys() != new.keys():
        return dict(zip(old, new, strict=True))
    return {team_id: team_id for team_id in old if team_id in new}


def people(game: Game) -> list[Player]:
    """In the order in which they joined, with those on the bench."""
    return [p for p in game.world.players.values() if not p.is_bot and p.standing != "left"]


def shuffled(game: Game) -> list[Input]:
    team_ids, everyone = list(game.world.teams), people(game)
    random.shuffle(team_ids)
    random.shuffle(everyone)
    # Those on the bench are dealt last, so that the teams in play are even.
    ids = [person.id for person in sorted(everyone, key=lambda person: person.standing != "playing")]
    return [Assign(ids[nth :: len(team_ids)], team_id) for nth, team_id in enumerate(team_ids)]


def swapped(game: Game) -> list[Input]:
    """Each team takes the place of the next."""
    team_ids, everyone = list(game.world.teams), people(game)
    return [
        Assign([person.id for person in everyone if person.team_id == old], new)
        for old, new in zip(team_ids, [*team_ids[1:], team_ids[0]], strict=True)
    ]
