"""Types and defaults, as the reference words them."""

import json
import re
from typing import Any

from wage.lab.language.field_types import Entry, Form
from wage.ruleset import Spec
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Value, family_of
from wage.ruleset.schema.selectors import Selector

PLUS = "\uff0b"

_SHAPES = {"string": "text", "integer": "whole number", "boolean": "`true` or `false`"}
_IN_THE_PREFACE = ("id", "template", "colour", "state", "state key", "key", "scalar", "phone event")
_VAST = 1_000_000  # bounds from here on only keep out nonsense, and would be noise on the page


def marked(text: str, is_ours: bool) -> str:
    return PLUS + text if is_ours else text


def title_of(model: type[Model]) -> str:
    if family := family_of(model):
        return family.noun.capitalize()
    words = re.sub("(?<=.)(?=[A-Z])", " ", model.__name__).capitalize()
    return "Ruleset" if model is Spec else re.sub("^(Gps|Hud)", lambda found: found[0].upper(), words)


def anchor(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def type_of(form: Form) -> str:
    text = _shape_of(form) + _bounds_of(form)
    if form.also and form.also.words:
        return f"{text}, {_words(form.also.words, form)}"
    return f"{text}, or {type_of(form.also)}" if form.also else text


def default_of(entry: Entry) -> str:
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


def _shape_of(form: Form) -> str:
    if form.sort in _IN_THE_PREFACE:
        return f"[{form.sort}](#types)"
    if form.sort == "path":
        return "[path](#paths)"
    if form.shape == "model":
        title = title_of(form.model)
        name = title.lower() if title[1].islower() else title
        link = f"[{name}](#{anchor(title)}{'s' * bool(family_of(form.model))})"
        return f"{form.sort} ({link})" if form.sort else link
    if form.words:
        return _words(form.words, form)
    if form.part:
        many = (
            "mapping of names to"
            if form.shape == "mapping"
            else "one or more of"
            if form.takes_one
            else "list of"
        )
        return f"{many} {type_of(form.part)}"
    return form.sort or _SHAPES.get(form.shape, form.shape)


def _words(words: tuple[str, ...], form: Form) -> str:
    ours = form.addition.words if form.addition else ()
    return ", ".join(marked(f"`{word}`", word in ours) for word in words)


def _bounds_of(form: Form) -> str:
    bounds = {name: bound for name, bound in form.bounds.items() if abs(bound) < _VAST}
    least, most = bounds.get("ge", bounds.get("min_length")), bounds.get("le", bounds.get("max_length"))
    if "gt" in bounds:
        return f", above {bounds['gt']:g}"
    if most is not None:
        return f", exactly {most:g}" if least == most else f", {least or 0:g} to {most:g}"
    unit = " characters" if form.shape == "string" else ""
    return f", at least {least:g}{unit}" if least and (least > 1 or not unit) else ""
