"""The syntax of paths such as `same.state.lives`, and of filters' keys."""

from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo

from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.errors.validator_errors import mistake
from wage.ruleset.schema.annotations import TypeLabel

# A tree of what may follow what, where each path ends in its meaning. `KEY` takes the rest of the path;
# `<noun>` takes a declared id.
_STATE: dict[str, Any] = {"state": {"KEY": "What is kept under that key, or `null`."}}
_RUNNER = {
    "finished": "Whether `finish` has taken them out of play.",
    "run": {
        "number": "Which of their runs it is, from 1.",
        "isOpen": "Whether it is still going on.",
        "startMs": "The game's time when it began.",
        "elapsedMs": "How long it has lasted.",
        "punches": "How many punches it has.",
        "points": "The points of its punches.",
    },
}
_TEAM = {
    "id": "The team's id.",
    "name": "The team's name.",
    "color": "The team's colour.",
    "order": "Its place among the teams, from 1.",
    **_RUNNER,
    **_STATE,
}
KEPT_STATE = ("teamState", "playerState")
"""The state that a zone keeps for the team of `same`, and for `same`."""
_ZONE = {
    "id": "The zone's id.",
    "name": "The zone's name.",
    "order": "Its place, from 1, among the zones with its first tag.",
    "hasHint": "Whether its question has a hint.",
    "attemptsLeft": "How many more times `same` may answer its question.",
    **_STATE,
    **dict.fromkeys(KEPT_STATE, _STATE["state"]),
}
_PLAYER = {
    "id": "The player's id.",
    "name": "The player's name.",
    "teamId": "The id of their team.",
    "isBot": "Whether the server moves them.",
    "stale": "Whether their phone has been silent for `gps.staleMs`.",
    "metersFromSpot": "How far they are from where `mark_spot` last found them.",
    "kind": "For an item, its kind.",
    **_RUNNER,
    "team": _TEAM,
    **_STATE,
}
LOCAL_TIME = {
    "timeOfDay": "The time on the venue's clock, in milliseconds since midnight.",
    "hour": "The hour on the venue's clock, from 0 to 23.",
    "weekday": "The day at the venue, from `monday` to `sunday`.",
}
_GAME = {
    "phase": "The id of the current phase.",
    "elapsedMs": "The game time that has passed.",
    "remainingMs": "The game time that is left, or `null` with no countdown.",
    "teamCount": "How many teams there are.",
    **LOCAL_TIME,
    **_STATE,
}
ROOTS = {
    "same": _PLAYER,
    "other": _PLAYER,
    "game": _GAME,
    "teams": {"<team>": _TEAM},
    "zones": {"<zone>": _ZONE},
    "zone": _ZONE,
    "params": {"KEY": "The value of that name, or `null`."},
    "options": {"<option>": "That option's value."},
}
BRANCH_MEANINGS = {
    "same": "The player whom this is about, such as the one who acts.",
    "other": "The second player of a match, or its item, such as the target of a verb.",
    "game": "The game as a whole.",
    "teams": "A team, by its id.",
    "zones": "A zone, by its id.",
    "zone": "The zone of this match.",
    "params": "What the player filled in for this claim, or what this event was given.",
    "options": "What the host set before the start.",
    "player": "The one being tested.",
    "team": "Their team.",
    "run": "Their latest run, or else their team's. It is `null` before the first.",
    "state": "What the rules keep here, by key.",
    "teamState": "What this zone keeps for the team of `same`, by key.",
    "playerState": "What this zone keeps for `same`, by key.",
}
"""The meaning of each step that a path cannot end with."""
PUBLISHED_STEPS = ("id", "name", "teamId", "state.KEY")
"""What may follow `same` and `other` in the published WAGE format, which has no other paths."""
_TESTED = {**_PLAYER, "inZone": "The id or a tag of a zone that they are in."}
_KEY_ROOTS = {**ROOTS, "player": _TESTED, "team": _TEAM, **_STATE}
TREES = {"path": ROOTS, "key": _KEY_ROOTS, "player path": _PLAYER, "team path": _TEAM, "zone path": _ZONE}
"""The tree of each type of path, by its label."""


def check_path(path: str, tree: Any, declared: Any) -> None:
    """Raise a `mistake` unless the path leads through `tree` to one of its ends."""
    steps = path.split(".")
    for index, step in enumerate(steps):
        so_far = ".".join(steps[:index])
        if not isinstance(tree, dict):
            raise mistake(f"in {quoted(path)}, nothing can follow {quoted(so_far)}")
        first = next(iter(tree))
        if first == "KEY" and step:
            return
        if first.startswith("<"):
            if declared is not None:
                declared.require(first.strip("<>"), step)
            tree = tree[first]
        elif step in tree:
            tree = tree[step]
        else:
            raise mistake(f"no path {quoted(path)}{_path_advice(steps, index, tree)}")
    if isinstance(tree, dict):
        raise mistake(f"the path {quoted(path)} is not complete; go on with .{', .'.join(tree)}")


def _path_advice(steps: list[str], index: int, tree: dict[str, Any]) -> str:
    before, after = steps[:index], steps[index + 1 :]
    hint = advice(steps[index], tree)
    if hint.endswith("?"):
        meant = hint.split('"')[1]
        return f"; did you mean {quoted('.'.join([*before, meant, *after]))}?"
    if "state" in tree:
        return f"; did you mean {quoted('.'.join([*before, 'state', *steps[index:]]))}?"
    return hint


def _path_from(tree: dict[str, Any]) -> AfterValidator:
    def checked(path: str, info: ValidationInfo) -> str:
        check_path(path, tree, info.context)
        return path

    return AfterValidator(checked)


def _key(key: str, info: ValidationInfo) -> str:
    """A key as a path from its subject: bare `x` is `state.x`, and `player.` adds nothing."""
    if "." not in key and key:
        return key if key == "teamId" else f"state.{key}"
    check_path(key, _KEY_ROOTS, info.context)
    return key.removeprefix("player.")


def is_rooted(key: str) -> bool:
    """Whether a key is a whole path, and so reads the same whoever its subject is."""
    return key.partition(".")[0] in ROOTS


Path = Annotated[str, _path_from(ROOTS), TypeLabel("path")]
PlayerPath = Annotated[str, _path_from(_PLAYER), TypeLabel("player path")]
TeamPath = Annotated[str, _path_from(_TEAM), TypeLabel("team path")]
ZonePath = Annotated[str, _path_from(_ZONE), TypeLabel("zone path")]
Key = Annotated[str, AfterValidator(_key), TypeLabel("key")]
