"""Setting up a session's first game, and each one after it."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from wage.engine import Game
from wage.engine.inputs import Bench, Input, Join, SetTeams
from wage.engine.state.world import Player
from wage.i18n import tr
from wage.journal import Recorder
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Ruleset
from wage.server.session.state import teams
from wage.server.storage.records import Lineup


def first_game(ruleset: Ruleset, seed: int | None, options: dict[str, Any]) -> Recorder:
    # Players' codes come from the seed, so it must be too long to find from one's own code by search.
    return Recorder(Game(ruleset, secrets.randbits(63) if seed is None else seed, options))


def set_up(recorder: Recorder, inputs: Sequence[Input]) -> None:
    """Feed a game that no session is playing yet."""
    if refusal := recorder.apply(inputs, at_ms=0):
        raise refusal


def next_game(
    last: Game,
    lineup: Lineup | None,
    ruleset: Ruleset | None,
    options: dict[str, Any],
    sides: Literal["keep", "shuffle", "swap"],
    translates: Ruleset | None = None,
) -> Recorder:
    """A game on the same venue with the same people. The same rules keep their options and bots too.

    `translates` is a ruleset that `ruleset` differs from in no more than its language.
    """
    if last.world.status in ("running", "paused"):
        raise Refusal(RefusalCode.NOT_ENDED, tr("End this game before moving on to the next."))
    ruleset = ruleset or last.ruleset
    is_rematch = translates is last.ruleset or ruleset.document == last.ruleset.document
    recorder = first_game(ruleset, None, {**last.world.options, **options} if is_rematch else options)
    set_up(recorder, last.venue_inputs(last.ruleset if is_rematch else ruleset))
    if last.world.host_teams and ruleset.has_interchangeable_teams:
        set_up(recorder, [SetTeams(last.world.host_teams)])
    new_teams = teams.team_mapping(last, recorder.game)
    chosen = lineup.teams if lineup else {}
    for person in _next_order(last):
        team_id = new_teams.get(chosen.get(person.id, person.team_id) or "")
        set_up(recorder, [Join(person.id, person.name, team_id, invited=person.invited)])
        if person.standing == "benched":
            set_up(recorder, [Bench(person.id)])
    if recorder.game.has_open_teams and sides != "keep":
        set_up(recorder, (teams.shuffled if sides == "shuffle" else teams.swapped)(recorder.game))
    for bots in last.bot_inputs() if is_rematch else ():
        with suppress(Refusal):  # New options may leave no room for them.
            set_up(recorder, [bots])
    return recorder


def _next_order(last: Game) -> list[Player]:
    """Roles are dealt in the order of joining, so whoever played first goes to the back."""
    people = teams.people(last)
    first = next((person for person in people if person.standing == "playing"), None)
    if first and last.world.status == "ended":
        people.remove(first)
        people.append(first)
    return people
