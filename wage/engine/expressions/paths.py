"""Reading paths such as `same.state.lives`."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from wage.engine.state import kept_state, local_time
from wage.engine.state.binding import Binding, Reader
from wage.engine.state.play import Play
from wage.engine.state.runs import Run
from wage.engine.state.world import Player, Team
from wage.ruleset.schema.paths import KEPT_STATE

_ATTRIBUTES = {
    "teamId": "team_id",
    "isBot": "is_bot",
    "metersFromSpot": "meters_from_spot",
    "hasHint": "has_hint",
}
_GAME: dict[str, Callable[[Play], Any]] = {
    "phase": attrgetter("phase_id"),
    "elapsedMs": attrgetter("world.elapsed_ms"),
    "remainingMs": attrgetter("remaining_ms"),
    "teamCount": lambda play: len(play.world.teams),
    "timeOfDay": lambda play: local_time.time_of_day(play.world),
    "hour": lambda play: local_time.hour(play.world),
    "weekday": lambda play: local_time.weekday(play.world),
}
_RUN: dict[str, Callable[[Play, Run], Any]] = {
    "number": lambda play, run: run.number,
    "isOpen": Play.is_run_open,
    "startMs": lambda play, run: run.start_ms,
    "elapsedMs": lambda play, run: run.elapsed_ms(play.world.elapsed_ms),
    "punches": lambda play, run: len(run.punches),
    "points": lambda play, run: run.points,
}


def field_reader(path: str) -> Callable[[Play, Any], Any]:
    """Compile a path that is relative to a player, item, team or zone.

    A missing field or owner reads as null.
    """
    first, _, rest = path.partition(".")
    if first == "state":
        return lambda play, owner: state.get(rest) if (state := getattr(owner, "state", None)) else None
    if first == "team":
        read = field_reader(rest)
        return lambda play, owner: read(play, play.world.teams.get(getattr(owner, "team_id", None) or ""))
    if first == "run":
        return _run_reader(rest)
    if first == "order":
        return _order_of
    attribute = _ATTRIBUTES.get(first, first)
    return lambda play, owner: getattr(owner, attribute, None)


def _run_reader(field: str) -> Callable[[Play, Any], Any]:
    of_run = _RUN[field]

    def read(play: Play, owner: Any) -> Any:
        run = play.world.run_of(owner) if isinstance(owner, Player | Team) else None
        return of_run(play, run) if run else None

    return read


def _order_of(play: Play, owner: Any) -> int | None:
    return (
        list(play.world.teams).index(owner.id) + 1
        if isinstance(owner, Team)
        else getattr(owner, "order", None)
    )


def path_reader(path: str) -> Reader:
    root, _, rest = path.partition(".")
    if root == "params":
        return lambda play, binding: binding.params.get(rest)
    if root == "options":
        return lambda play, binding: play.world.options.get(rest)
    if root == "game" and rest in _GAME:
        of_game = _GAME[rest]
        return lambda play, binding: of_game(play)
    if root in ("teams", "zones"):
        owner_id, _, rest = rest.partition(".")
    if is_about_same(path):
        named = owner_id if root == "zones" else None
        return _kept_reader(named, *rest.partition(".")[::2])
    read = field_reader(rest)
    if root == "game":
        return lambda play, binding: read(play, play.world)
    if root == "teams":
        return lambda play, binding: read(play, play.world.teams.get(owner_id))
    if root == "zones":
        return lambda play, binding: read(play, play.layout.zone(owner_id))
    bound = attrgetter(root)
    # Formulas read these of every player in a count, so each takes one call and not two or three.
    if rest.startswith("state."):
        key = rest.removeprefix("state.")
        return lambda play, binding: (
            state.get(key) if (state := getattr(bound(binding), "state", None)) else None
        )
    if rest.startswith("team.state."):
        key = rest.removeprefix("team.state.")
        return lambda play, binding: (
            team.state.get(key)
            if (team := play.world.teams.get(getattr(bound(binding), "team_id", None) or ""))
            else None
        )
    if rest in ("id", "teamId"):
        attribute = _ATTRIBUTES.get(rest, rest)
        return lambda play, binding: getattr(bound(binding), attribute, None)
    return lambda play, binding: read(play, bound(binding))


def is_about_same(path: str) -> bool:
    """Whether it is a path from a zone that reads differently for each team or player."""
    root, *steps = path.split(".")
    first = steps[root == "zones" :][:1]
    return root in ("zone", "zones") and any(step in (*KEPT_STATE, "attemptsLeft") for step in first)


def _kept_reader(zone_id: str | None, field: str, key: str) -> Reader:
    kept_for = field.removesuffix("State")

    def read(play: Play, binding: Binding) -> Any:
        zone = play.layout.zone(zone_id) if zone_id else binding.zone
        if zone is None or binding.same is None:
            return None
        if field == "attemptsLeft":
            return kept_state.attempts_left(play.world, zone, binding.same)
        return kept_state.read(play.world, zone, binding.same, kept_for).get(key)

    return read
