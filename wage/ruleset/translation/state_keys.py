"""The state keys that a ruleset's document names. The apps show a key as words where it has no label."""

import re
from typing import Any

from wage.ruleset.errors.source_positions import mappings

_IN_A_PATH = re.compile(r"\.state\.(\w+)")
_BAGS = {"state", "initialState", "playerJoinStates", "gameState", "set", "stateLimits"}


def state_keys_of(document: dict[str, Any]) -> list[str]:
    """Sorted. The document may be invalid."""
    public = document.get("publicState")
    keys = [*(public if isinstance(public, list) else [public]), *_IN_A_PATH.findall(repr(document))]
    for route, mapping in mappings(document):
        names = [step for step in route if isinstance(step, str)]
        if names and names[-1] in _BAGS:
            keys += mapping
        elif "_state" in str(mapping.get("kind")) or names[-1:] == ["assigns"]:
            keys.append(mapping.get("key"))
    return sorted({key for key in keys if isinstance(key, str) and key.isidentifier()})
