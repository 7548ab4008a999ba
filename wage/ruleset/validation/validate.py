"""Reading a document into a model, with pydantic's errors reworded for a ruleset's author."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from wage.ruleset.errors.problems import MAX_PROBLEMS, Problem, RulesetError, advice, nearest, quoted
from wage.ruleset.errors.source_positions import UNMARKED, Route, SourceNode, locate, option_named
from wage.ruleset.errors.validator_errors import flatten_errors
from wage.ruleset.formulas.time_units import unit_of
from wage.ruleset.formulas.tokens import MILLISECONDS
from wage.ruleset.schema.model import Model, UnknownKey

M = TypeVar("M", bound=Model)

_EXPECTED = {
    "bool_type": "true or false",
    "dict_type": "a mapping of keys to values",
    "finite_number": "a number",
    "float_type": "a number",
    "int_type": "a whole number",
    "list_type": "a list",
    "model_type": "a mapping of keys to values",
    "string_type": "text",
}
# What authors write in place of a key, where the spelling is too different for `nearest` to match.
_SYNONYMS = {
    "do": re.compile("then|actions?|effects?", re.I),
    "else": re.compile("otherwise", re.I),
    "when": re.compile("if|conditions?", re.I),
    "countdownSeconds": re.compile(
        "(game|round|max|total)?_?(time_?(limit|out)?|timer|duration|length|minutes|seconds)"
        "_?(ms|seconds|minutes)?",
        re.I,
    ),
}
_BOUNDS = {"gt": "more than", "ge": "at least", "lt": "less than", "le": "at most"}


def validate(model: type[M], data: Any, marked: Any, context: Any = None) -> M:
    """Validate `data`. `marked` is the same document with its source positions.

    A number where text is wanted is replaced, in both documents, by the text that the author typed.
    """
    failures_left = context.failures_left if context else 0
    while True:
        try:
            return model.model_validate(data, context=context)
        except ValidationError as failure:
            errors = list(flatten_errors(failure.errors(include_url=False)))
        if not sum(_number_to_text(error, data, marked) for error in errors):
            errors = [error for error in errors[: 4 * MAX_PROBLEMS] if not _is_unfilled(data, error["loc"])]
            raise RulesetError(_problems(errors[: 2 * MAX_PROBLEMS], marked))
        if context:
            context.formula_characters = 0
            # Numbers in place of text are not problems, so they do not count as failures. If they used up
            # the allowance there may be many more, so raise it to keep the number of passes small.
            context.failures_left = failures_left = failures_left * (20 if context.failures_left <= 0 else 1)


def _is_unfilled(data: Any, route: Route) -> bool:
    """Whether a route passes through an `{option: id}` that was not filled in, which is reported already."""
    place = SourceNode(data, UNMARKED)
    return any(option_named(place.at(*route[:end]).part) is not None for end in range(len(route) + 1))


def _number_to_text(error: ErrorDetails, data: Any, marked: Any) -> bool:
    if error["type"] != "string_type" or not isinstance(error["input"], int | float):
        return False
    text = locate(marked, error["loc"]).typed or quoted(error["input"])
    replaced = _replace(data, error["loc"], text)
    _replace(marked, error["loc"], text)
    return replaced


def _replace(document: Any, route: Route, text: str) -> bool:
    for step in route:
        if (isinstance(document, dict) and step in document) or (
            isinstance(document, list) and isinstance(step, int)
        ):
            holder: Any = document
            document = holder[step]
            if isinstance(document, int | float):
                holder[step] = text
                return True
    return False


def _problems(errors: list[ErrorDetails], marked: Any) -> Iterator[Problem]:
    # A misspelt key is one problem, not an unknown key and a missing one.
    misspelt = {
        (*error["loc"][:-1], _intended_key(str(error["loc"][-1]), _free_keys(error, marked)))
        for error in errors
        if isinstance(error["input"], UnknownKey)
    }
    for error in errors:
        route = (*error["loc"], *error.get("ctx", {}).get("route", ()))
        if error["type"] == "extra_forbidden":
            yield locate(marked, route, key=True).problem(_unknown_key(error, marked))
        elif error["type"] != "missing":
            yield locate(marked, route).problem(_message(error))
        elif route not in misspelt:
            yield locate(marked, route).problem(f"missing key {quoted(route[-1])}")


def _unknown_key(error: ErrorDetails, marked: Any) -> str:
    key = str(error["loc"][-1])
    if not isinstance(error["input"], UnknownKey):
        return f"{quoted(key)} is another spelling of a key that is already given; keep one"
    free = _free_keys(error, marked)
    if meant := _intended_key(key, free):
        return f"unknown key {quoted(key)}; did you mean {quoted(meant)}?"
    if " " in key:
        return f"unknown key {quoted(key)}; inside {{ }}, text with a comma in it needs quotes"
    return f"unknown key {quoted(key)}{advice(key, free) if free else '; remove it'}"


def _free_keys(error: ErrorDetails, marked: Any) -> list[str]:
    """The keys that an unknown key could have meant: those not yet set, or set only in an extended file."""
    *route, key = error["loc"]
    holder = SourceNode(marked, UNMARKED).at(*route)
    file = holder.key(str(key)).mark.file
    given = holder.part if isinstance(holder.part, dict) else ()
    return [
        name
        for name in error["input"].known
        if name != "word" and not (name in given and holder.key(name).mark.file == file)
    ]


def _intended_key(key: str, free: list[str]) -> str | None:
    aliased = (name for name, words in _SYNONYMS.items() if name in free and words.fullmatch(key))
    return next(aliased, None) or nearest(key, free)


def _message(error: ErrorDetails) -> str:
    kind, given, facts = error["type"], error["input"], error.get("ctx", {})
    name = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "this")
    if error["loc"] and isinstance(error["loc"][-1], int):
        name = f"each of {name}"
    if kind == "mistake":
        return str(facts["message"])
    if kind == "literal_error":
        choices = re.findall("'(.*?)'", facts["expected"])
        return f"{name} cannot be {quoted(given)}{advice(given, choices)}"
    if kind in _EXPECTED:
        found = "but it is empty" if given is None else f"not {quoted(given)}"
        return f"{name} must be {_EXPECTED[kind]}, {found}{_type_hint(name, kind, given)}"
    for bound, words in _BOUNDS.items():
        if bound in facts:
            return f"{name} must be {words} {facts[bound]:,.15g}, not {quoted(given)}"
    if kind == "too_short":
        return f"{name} needs at least {facts['min_length']}, and has {facts['actual_length']}"
    if kind == "too_long":
        return f"{name} takes at most {facts['max_length']}, and has {facts['actual_length']}"
    if kind == "string_too_short":
        least = facts["min_length"]
        return f"{name} needs at least {least} characters" if least > 1 else f"{name} cannot be empty"
    return f"{name}: {error['msg']}"


def _type_hint(key: str, kind: str, given: Any) -> str:
    if kind in ("int_type", "float_type") and isinstance(given, str) and unit_of(key):
        return f"; write a number, or a time such as 90s or 5min, in one of {', '.join(MILLISECONDS)}"
    if kind == "dict_type" and isinstance(given, str) and key in ("notify", "event"):
        return "; for a message, write {type: toast, text: …}"
    if kind == "bool_type" and str(given).lower() in ("yes", "no", "on", "off", "y", "n"):
        return "; in YAML that word is only text"
    if kind == "string_type" and isinstance(given, dict):
        return "; text that starts with { or has a colon in it needs quotes"
    if kind in ("int_type", "float_type") and isinstance(given, str) and given[:1].isdigit():
        return "; write digits alone, with no quotes, unit, comma or leading zero"
    if kind == "list_type" and isinstance(given, dict):
        return "; start each entry with a dash"
    return ""
