"""Reading a formula or an assignment into a model, with each problem at its own column."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from wage.ruleset.errors.source_positions import Mark, Offset, SourceNode, locate
from wage.ruleset.errors.validator_errors import combine_errors, flatten_errors, mistake
from wage.ruleset.formulas.nodes import Node, as_document
from wage.ruleset.formulas.tokens import MAX_LENGTH, FormulaError
from wage.ruleset.limits import MAX_FORMULA_CHARACTERS

M = TypeVar("M", bound=BaseModel)
Parse = Callable[[str], Node]

_OFFSETS = [Mark("", 0, offset) for offset in range(MAX_LENGTH + 1)]


def read(model: type[M], parse: Parse, text: str, context: Any, start: int = 0) -> M:
    """Validate the nested form of `text`, which begins `start` characters into its YAML scalar."""
    if context is not None and len(text) <= MAX_LENGTH:
        context.formula_characters += len(text)
        if context.formula_characters > MAX_FORMULA_CHARACTERS:
            context.failures_left = 0
            raise mistake(
                f"the formulas have more than the limit of {MAX_FORMULA_CHARACTERS:,} characters in all"
            )
    try:
        nested = as_document(node := parse(text), _OFFSETS)
        return model.model_validate(nested, context=context)
    except FormulaError as error:
        raise mistake(str(error), Offset(start + error.offset)) from None
    except ValidationError as failure:
        errors = []
        for one in flatten_errors(failure.errors(include_url=False)):
            route = (*one["loc"], *one.get("ctx", {}).get("route", ()))
            offset = locate(nested, route).column if isinstance(nested, dict) else node.offset
            errors.append(mistake(one["msg"], Offset(start + offset)))
        raise combine_errors(errors, text) from None


def expanded(parse: Parse, text: str, mark: Mark, start: int = 0) -> SourceNode:
    """The nested form of a text that has been read already, with the position in its file of each part."""
    node, marks = parse(text), mark.of_characters(start, start + len(text) + 1)
    return SourceNode(as_document(node, marks), marks[node.offset])
