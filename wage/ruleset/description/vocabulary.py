"""What JSON Schema has no keyword for: paths, formulas, and where a ruleset declares its names.

It travels in the schema as `x-vocabulary`, and each type's name as `x-sort`. The console's editor reads both.
"""

from typing import Any

from wage.ruleset.description.field_types import paragraphs
from wage.ruleset.formulas.functions import FUNCTIONS
from wage.ruleset.schema.paths import BRANCH_MEANINGS, ROOTS, TREES
from wage.ruleset.schema.registry import value
from wage.ruleset.schema.selectors import REFERENCES
from wage.ruleset.validation.declarations import DECLARING_LISTS

Step = dict[str, Any]

# Whose state it is, by a step of a path, a word of a holder, or the top-level key above a first state.
_OWNERS = {
    "player": (
        *("same", "other", "any", "player", "players", "byId", "byTeam", "where"),
        *("playerJoinStates", "bots"),
    ),
    "team": ("team", "teams"),
    "zone": ("zone", "zones", "map"),
    "game": ("game", "gameState", "phases"),
}
_STATE_SORTS = {word: f"{owner} state" for owner, words in _OWNERS.items() for word in words}
_ANY_STATE = "state key"
_CONSTANTS = {"true": "Passes as a test.", "false": "Fails as a test.", "null": "No value. Fails as a test."}


def vocabulary() -> dict[str, Any]:
    states = [f"{owner} state" for owner in _OWNERS]
    declared = {".".join(map(str, (*route, key))): noun for noun, route, key in DECLARING_LISTS}
    return {
        "paths": _paths(),
        "functions": {
            name: {"signature": function.signature(name), "description": _meaning(function.kind)}
            for name, function in FUNCTIONS.items()
        },
        "formulaWords": {word: _meaning(word) for word in ("and", "or", "not")} | _CONSTANTS,
        # The sort of name that is declared at each route of keys.
        "declarations": declared | {"map.zones.tags": "zone tag", "interactions.params.id": "param"},
        "stateSorts": _STATE_SORTS,
        # The sorts that take names of several others. An `argument` is quoted text in a function's brackets.
        "unions": {
            "zone or tag": ["zone", "zone tag"],
            "place": ["zone", "point"],
            "argument": ["zone", "zone tag", "item kind", "point"],
            **{sort: [sort, _ANY_STATE] for sort in states},
            **dict.fromkeys((_ANY_STATE, "key"), (*states, _ANY_STATE)),
        },
        # The sort of id that a path with this last step holds.
        "comparedWith": {path.rpartition(".")[2]: noun for path, noun in REFERENCES.items()},
    }


def _meaning(kind: str) -> str:
    return paragraphs(value.kinds[kind])[0]


def _paths() -> dict[str, Step]:
    """For each sort of field that holds a path, the step before its first."""
    paths = {sort: _step(tree, _STATE_SORTS.get(sort.split()[0], _ANY_STATE)) for sort, tree in TREES.items()}
    paths["key"]["steps"]["teamId"] = paths["player path"]["steps"]["teamId"]
    roots = paths["path"]["steps"]
    lookups = {
        "players": {"description": "`players[…]` is the player whose id is in the brackets."}
        | {"named": roots["same"] | {"sort": "player", "isFree": False}, "isIndexed": True},
        "points": {"description": "A point, by its id, as a place."}
        | {"named": {"description": "That point.", "sort": "point", "isFree": False}},
    }
    name = {"description": f"Short for `same.name`. {ROOTS['same']['name']}"}
    return paths | {
        "formula": {"steps": roots | lookups},
        "template": {"steps": roots | {"player": name}},
        "format": {"steps": {"time": {"description": "Shows milliseconds as a clock, such as `1:29`."}}},
    }


def _step(tree: dict[str, Any] | str, sort: str, name: str = "") -> Step:
    """`sort` is that of the state keys, or the params, below this step."""
    if isinstance(tree, str):
        return {"description": tree}
    sort = "param" if name == "params" else _STATE_SORTS.get(name, sort)
    step: Step = {"description": BRANCH_MEANINGS.get(name, "")}
    for word, below in tree.items():
        if word == "KEY" or word.startswith("<"):
            is_free = word == "KEY"
            step["named"] = _step(below, sort) | {"sort": sort if is_free else word[1:-1], "isFree": is_free}
        else:
            step.setdefault("steps", {})[word] = _step(below, sort, word)
    return step
