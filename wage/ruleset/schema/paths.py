"""The syntax of paths such as `same.state.lives`, of filters' keys, and of text with paths in braces."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo
from pydantic_core import PydanticCustomError

from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.errors.validator_errors import combine_errors, mistake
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
_MAX_PROBLEMS_PER_TEXT = 5

PLACEHOLDER = re.compile(rf"\{{(player|other|(?:{'|'.join(ROOTS)})\.[^{{}}:]+)(:time)?\}}")


def _follow(path: str, tree: Any, declared: Any) -> None:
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


def _path(path: str, info: ValidationInfo) -> str:
    _follow(path, ROOTS, info.context)
    return path


def _player_path(path: str, info: ValidationInfo) -> str:
    _follow(path, _PLAYER, info.context)
    return path


def _key(key: str, info: ValidationInfo) -> str:
    """A key as a path from its subject: bare `x` is `state.x`, and `player.` adds nothing."""
    if "." not in key and key:
        return key if key == "teamId" else f"state.{key}"
    _follow(key, _KEY_ROOTS, info.context)
    return key.removeprefix("player.")


def _text(text: str, info: ValidationInfo) -> str:
    errors = []
    for path in dict.fromkeys(found[1] for found in PLACEHOLDER.finditer(text) if "." in found[1]):
        try:
            _follow(path, ROOTS, info.context)
        except PydanticCustomError as error:
            errors.append(error)
            if len(errors) == _MAX_PROBLEMS_PER_TEXT:
                break
    if errors:
        raise combine_errors(errors, text)
    return text


def is_rooted(key: str) -> bool:
    """Whether a key is a whole path, and so reads the same whoever its subject is."""
    return key.partition(".")[0] in ROOTS


def check_texts(data: Any, info: ValidationInfo) -> Any:
    """Check the placeholders in every text inside free-form data."""
    if isinstance(data, str):
        _text(data, info)
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            check_texts(part, info)
    return data


Path = Annotated[str, AfterValidator(_path), TypeLabel("path")]
PlayerPath = Annotated[str, AfterValidator(_player_path), TypeLabel("key")]
Key = Annotated[str, AfterValidator(_key), TypeLabel("key")]
Text = Annotated[str, AfterValidator(_text), TypeLabel("template")]
