"""Types and defaults, as the reference words them."""

import json
import re
from typing import Any

from wage.ruleset import Spec
from wage.ruleset.description.field_types import FieldType, ModelField
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Value, family_of
from wage.ruleset.schema.selectors import Selector

PLUS = "\uff0b"

_SHAPES = {"string": "text", "integer": "whole number", "boolean": "`true` or `false`"}
_IN_THE_PREFACE = (
    "id",
    "template",
    "colour",
    "picture",
    "state",
    "state key",
    "key",
    "scalar",
    "phone event",
)
_MAX_SHOWN_BOUND = 1_000_000  # bounds from here on are only sanity checks, so the page leaves them out


def marked(text: str, is_addition: bool) -> str:
    return PLUS + text if is_addition else text


def title_of(model: type[Model]) -> str:
    if family := family_of(model):
        return family.noun.capitalize()
    words = re.sub("(?<=.)(?=[A-Z])", " ", model.__name__).capitalize()
    return "Ruleset" if model is Spec else re.sub("^(Gps|Hud)", lambda found: found[0].upper(), words)


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def type_of(field_type: FieldType) -> str:
    text = _shape_of(field_type) + _bounds_of(field_type)
    if field_type.also and field_type.also.words:
        return f"{text}, {_words(field_type.also.words, field_type)}"
    return f"{text}, or {type_of(field_type.also)}" if field_type.also else text


def default_of(entry: ModelField) -> str:
    if entry.required:
        return "required"
    default: Any = entry.default
    if isinstance(default, Value):
        default = default.constant
    elif isinstance(default, Selector):
        default = default.word
    elif isinstance(default, Model):
        default = default.model_dump(by_alias=True, exclude_unset=True)
    if default in (None, "", [], {}):
        return ""
    return f"`{json.dumps(default, ensure_ascii=False)}`".replace('"', "")


def _shape_of(field_type: FieldType) -> str:
    if field_type.sort in _IN_THE_PREFACE:
        return f"[{field_type.sort}](#types)"
    if field_type.sort == "formula":
        return "[formula](#formulas)"
    if field_type.sort.endswith("path"):
        return f"[{field_type.sort}](#paths)"
    if field_type.shape == "model":
        title = title_of(field_type.model)
        name = title.lower() if title[1].islower() else title
        link = f"[{name}](#{anchor(title)}{'s' * bool(family_of(field_type.model))})"
        return f"{field_type.sort} ({link})" if field_type.sort else link
    if field_type.words:
        return _words(field_type.words, field_type)
    if field_type.part:
        many = (
            "mapping of names to"
            if field_type.shape == "mapping"
            else "one or more of"
            if field_type.takes_one
            else "list of"
        )
        return f"{many} {type_of(field_type.part)}"
    return field_type.sort or _SHAPES.get(field_type.shape, field_type.shape)


def _words(words: tuple[str, ...], field_type: FieldType) -> str:
    added_words = field_type.addition.words if field_type.addition else ()
    return ", ".join(marked(f"`{word}`", word in added_words) for word in words)


def _bounds_of(field_type: FieldType) -> str:
    bounds = {name: bound for name, bound in field_type.bounds.items() if abs(bound) < _MAX_SHOWN_BOUND}
    least, most = bounds.get("ge", bounds.get("min_length")), bounds.get("le", bounds.get("max_length"))
    if "gt" in bounds:
        return f", above {bounds['gt']:g}"
    if most is not None:
        return f", exactly {most:g}" if least == most else f", {least or 0:g} to {most:g}"
    unit = " characters" if field_type.shape == "string" else ""
    return f", at least {least:g}{unit}" if least and (least > 1 or not unit) else ""
