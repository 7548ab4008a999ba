"""Making teams and dealing people out to them. The server chooses, and the game is given only the outcome."""

import random
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from wage.engine import Game
from wage.engine.inputs import Assign, Input, SetTeams
from wage.engine.inspector import Inspector
from wage.engine.state.world import Player, TeamEntry
from wage.server.session.state.team_colors import unused_colors
from wage.typed_text import comparison_key, one_line, without_controls


class WantedTeam(NamedTuple):
    name: str
    id: str | None = None
    color: str | None = None


def ids_by_name(game: Game) -> dict[str, str]:
    """The teams' ids, by the `comparison_key` of their names."""
    return {comparison_key(team.name): team.id for team in game.world.teams.values()}


def setting(game: Game, wanted: Sequence[WantedTeam]) -> SetTeams:
    """The input that makes these the teams. Raises a `Refusal`.

    One with no id is the present team of that name, or else is new. An id is never made from a name, since
    an anonymous copy keeps ids.
    """
    present, given_ids = game.world.teams, {team.id for team in wanted}
    for team_id in given_ids:
        if team_id is not None:
            game.require_team(team_id)
    names = [one_line(without_controls(one_line(team.name))) for team in wanted]
    namesakes = {key: id for key, id in ids_by_name(game).items() if id not in given_ids}
    ids = [t.id or namesakes.pop(comparison_key(name), None) for t, name in zip(wanted, names, strict=True)]
    # A ruleset may give several teams one colour, which only one of them keeps.
    kept = {id: color for color, id in {team.color: team.id for team in present.values()}.items()}
    colors = [team.color or kept.get(id or "") for team, id in zip(wanted, ids, strict=True)]
    used_ids = {*present, *(team.id for team in game.spec.teams)}
    new_ids = (id for number in count(1) if (id := f"team{number}") not in used_ids)
    new_colors = unused_colors(filter(None, colors))
    return SetTeams(
        [
            TeamEntry(id or next(new_ids), name, color or next(new_colors))
            for id, name, color in zip(ids, names, colors, strict=True)
        ]
    )


def team_mapping(last: Game, following: Game) -> dict[str, str]:
    """Each old team's id in the next game: the same, or with as many teams under other ids, by position."""
    old, new = Inspector(last).public_team_ids, Inspector(following).public_team_ids
    if not following.has_open_teams:
        return {}
    if last.has_open_teams and len(old) == len(new) and set(old) != set(new):
        return dict(zip(old, new, strict=True))
    return {team_id: team_id for team_id in old if team_id in new}


def people(game: Game) -> list[Player]:
    """In the order in which they joined, with those on the bench."""
    return [p for p in game.world.players.values() if not p.is_bot and p.standing != "left"]


def shuffled(game: Game) -> list[Input]:
    team_ids, everyone = Inspector(game).public_team_ids, people(game)
    random.shuffle(team_ids)
    random.shuffle(everyone)
    # Those on the bench are dealt last, so that the teams in play are even.
    ids = [person.id for person in sorted(everyone, key=lambda person: person.standing != "playing")]
    return [Assign(ids[nth :: len(team_ids)], team_id) for nth, team_id in enumerate(team_ids)]


def swapped(game: Game) -> list[Input]:
    """Each team takes the place of the next."""
    team_ids, everyone = Inspector(game).public_team_ids, people(game)
    return [
        Assign([person.id for person in everyone if person.team_id == old], new)
        for old, new in zip(team_ids, [*team_ids[1:], team_ids[0]], strict=True)
    ]
