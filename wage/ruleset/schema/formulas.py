"""The field that holds a formula, and formulas inside text."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator, ValidationInfo

from wage.ruleset.formulas.parser import parse_formula
from wage.ruleset.formulas.reading import read
from wage.ruleset.schema.annotations import TypeLabel
from wage.ruleset.schema.model import mistake
from wage.ruleset.schema.registry import Value

_SAME_OUTSIDE_QUOTES = re.compile(r"""'[^']*'|"[^"]*"|(?<![.\w])(same)\b""")


def _formula(data: Any, info: ValidationInfo) -> Any:
    if isinstance(data, list) or (isinstance(data, dict) and data.keys() & {"kind", "key", "left"}):
        raise mistake(
            'a formula belongs here, such as "same.state.lives > 0 and not same.state.it"; '
            "a rule's condition goes under when"
        )
    return read(Value, parse_formula, data, info.context) if isinstance(data, str) else data


Formula = Annotated[Value, BeforeValidator(_formula), TypeLabel("formula")]
"""Written as text, and kept as the nested value that it spells."""


def reads_same(formula: Any) -> bool:
    """Whether a formula, as it is written in a document, names `same`."""
    text = formula.get("formula") if isinstance(formula, dict) else formula
    return isinstance(text, str) and any(found[1] for found in _SAME_OUTSIDE_QUOTES.finditer(text))
