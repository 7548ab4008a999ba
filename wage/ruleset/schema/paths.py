"""The syntax of paths such as `same.state.lives`, and of filters' keys."""

from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo

from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.errors.validator_errors import mistake
from wage.ruleset.schema.annotations import TypeLabel

# A tree of what may follow what. `KEY` takes the rest of the path; `<noun>` takes a declared id.
_STATE: dict[str, Any] = {"state": {"KEY": None}}
_RUNNER = {
    "finished": None,
    "run": dict.fromkeys(("number", "isOpen", "startMs", "elapsedMs", "punches", "points")),
}
_TEAM = {**dict.fromkeys(("id", "name", "color", "order")), **_RUNNER, **_STATE}
KEPT_STATE = ("teamState", "playerState")
"""The state that a zone keeps for the team of `same`, and for `same`."""
_ZONE = {
    **dict.fromkeys(("id", "name", "order", "hasHint", "attemptsLeft")),
    **_STATE,
    **{kept: {"KEY": None} for kept in KEPT_STATE},
}
_PLAYER = {
    **dict.fromkeys(("id", "name", "teamId", "isBot", "stale", "metersFromSpot", "kind")),
    **_RUNNER,
    "team": _TEAM,
    **_STATE,
}
ROOTS = {
    "same": _PLAYER,
    "other": _PLAYER,
    "game": {**dict.fromkeys(("phase", "elapsedMs", "remainingMs", "teamCount")), **_STATE},
    "teams": {"<team>": _TEAM},
    "zones": {"<zone>": _ZONE},
    "zone": _ZONE,
    "params": {"KEY": None},
    "options": {"<option>": None},
}
PUBLISHED_STEPS = ("id", "name", "teamId", "state.KEY")
"""What may follow `same` and `other` in the published WAGE format, which has no other paths."""
_KEY_ROOTS = {**ROOTS, "player": {**_PLAYER, "inZone": None}, "team": _TEAM, **_STATE}


def check_path(path: str, tree: Any, declared: Any) -> None:
    """Raise a `mistake` unless the path leads through `tree` to one of its ends."""
    steps = path.split(".")
    for index, step in enumerate(steps):
        so_far = ".".join(steps[:index])
        if tree is None:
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
    if tree is not None:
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
PlayerPath = Annotated[str, _path_from(_PLAYER), TypeLabel("key")]
TeamPath = Annotated[str, _path_from(_TEAM), TypeLabel("key")]
ZonePath = Annotated[str, _path_from(_ZONE), TypeLabel("key")]
Key = Annotated[str, AfterValidator(_key), TypeLabel("key")]
