"""Whether a ruleset treats all its teams alike, so that a host may add, rename and remove them."""

import re
from collections.abc import Iterator
from typing import Any

from wage.ruleset.schema.spec import Spec
from wage.ruleset.schema.texts import FORMULA_PREFIX, PLACEHOLDER

# A checkpoint called Owls, or a zone coloured red, does not refer to a team of that id.
_NOT_REFERENCES = ("annotations", "catalog", "challenge", "color", "id", "label", "name", "tags")


def has_interchangeable_teams(spec: Spec, document: dict[str, Any]) -> bool:
    """False if anything names a particular team, or could: an extension's code is not inspected.

    A replay checks this too, so a ruleset that passes must pass in every later release.
    """
    if not spec.teams or spec.extensions or any(team.secret for team in spec.teams):
        return False
    # Text in a team's state names something of its own, such as its base. A new team would have none.
    texts = [{key: v for key, v in team.state.items() if isinstance(v, str)} for team in spec.teams]
    if any(own != texts[0] for own in texts):
        return False
    ids = {team.id for team in spec.teams}
    return not (
        any(_names_a_team(key, text, ids) for key, text in _texts(document, ""))
        or any(_names_a_team(key, text, ids) for key, text in _texts_of_values(spec))
    )


def _names_a_team(key: str, text: str, ids: set[str]) -> bool:
    in_paths = re.findall(r"\bteams\.([^.{}]+)\.", text)
    formulas = [found[1] for found in PLACEHOLDER.finditer(text) if found[1].startswith(FORMULA_PREFIX)]
    quoted = re.findall(r"""['"]([^'"]+)['"]""", " ".join(formulas))
    return (key not in _NOT_REFERENCES and text in ids) or not ids.isdisjoint([*in_paths, *quoted])


def _texts_of_values(spec: Spec) -> Iterator[tuple[str, str]]:
    """The literals and paths, as `_texts` gives them. A document hides those that are inside formulas."""
    for route, part in spec.walk():
        text = getattr(part, "lit", None) or getattr(part, "ref", None)
        if isinstance(text, str):
            yield next((str(step) for step in route if step in _NOT_REFERENCES), ""), text


def _texts(data: Any, key: str) -> Iterator[tuple[str, str]]:
    """Each scalar as text, with the key that it is under."""
    if isinstance(data, dict | list):
        for inner, part in data.items() if isinstance(data, dict) else ((key, part) for part in data):
            yield from _texts(part, key if key in _NOT_REFERENCES else inner)
    else:
        yield key, str(data)
