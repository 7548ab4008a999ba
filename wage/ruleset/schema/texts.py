"""The syntax of text with paths and formulas in braces."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, ValidationInfo
from pydantic_core import PydanticCustomError

from wage.ruleset.errors.validator_errors import combine_errors
from wage.ruleset.formulas.parser import parse_formula
from wage.ruleset.formulas.reading import read
from wage.ruleset.schema.annotations import Shown, TypeLabel
from wage.ruleset.schema.paths import ROOTS, check_path
from wage.ruleset.schema.registry import Value

FORMULA_PREFIX = "="
_MAX_PROBLEMS_PER_TEXT = 5
_PATH_START = rf"(?:{'|'.join(ROOTS)})\."
# Only braces with a path or a call in them hold a formula, so that a text such as {=^.^=} stays as typed.
_FORMULA = rf"{FORMULA_PREFIX}(?=[^{{}}]*?(?:{_PATH_START}|\][.]|[a-z]\())[^{{}}]+?"

PLACEHOLDER = re.compile(rf"\{{(player|other|{_PATH_START}[^{{}}:]+|{_FORMULA})(:time)?\}}")


def _text(text: str, info: ValidationInfo) -> str:
    errors = []
    checked = set()
    for found in PLACEHOLDER.finditer(text):
        try:
            if (inside := found[1]).startswith(FORMULA_PREFIX):
                read(Value, parse_formula, inside[1:], info.context, found.start(1) + 1)
            elif "." in inside and inside not in checked:
                checked.add(inside)
                check_path(inside, ROOTS, info.context)
        except PydanticCustomError as error:
            errors.append(error)
            if len(errors) == _MAX_PROBLEMS_PER_TEXT:
                break
    if errors:
        raise combine_errors(errors, text)
    return text


def check_texts(data: Any, info: ValidationInfo) -> Any:
    """Check the placeholders in every text inside free-form data."""
    if isinstance(data, str):
        _text(data, info)
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            check_texts(part, info)
    return data


Template = Annotated[str, AfterValidator(_text), TypeLabel("template")]
"""Filled in, but never shown or translated, as an id is not."""
Text = Annotated[Template, Shown()]
