"""What may be written in each field, read from the models' types."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from wage.ruleset.schema.annotations import Addition, Also, Sort, annotation_of
from wage.ruleset.schema.fields import ONE_OR_MORE
from wage.ruleset.schema.model import Model

EXTENDS = "The id or path of a ruleset to start from. What this file says is laid over it."

Shape = Literal["string", "number", "integer", "boolean", "words", "list", "mapping", "model", "anything"]

_SHAPES: dict[Any, Shape] = {str: "string", float: "number", int: "integer", bool: "boolean", Any: "anything"}
_BOUNDS = ("gt", "ge", "le", "min_length", "max_length")


@dataclass(frozen=True)
class Form:
    shape: Shape
    sort: str = ""
    """What authors call it, if not by its shape."""
    words: tuple[str, ...] = ()
    model: type[Model] = Model
    part: "Form | None" = None
    """What a list or a mapping holds."""
    takes_one: bool = False
    """Whether a single part may stand for the list."""
    bounds: dict[str, float] = field(default_factory=dict)
    also: "Form | None" = None
    addition: Addition | None = None

    def models(self) -> Iterator[type[Model]]:
        if self.shape == "model":
            yield self.model
        if self.part:
            yield from self.part.models()


@dataclass(frozen=True)
class Entry:
    """One field of a model."""

    keys: tuple[str, ...]
    form: Form
    required: bool
    default: Any
    meaning: str

    @property
    def is_addition(self) -> bool:
        return self.form.addition is not None and not self.form.addition.words


def entries(model: type[Model]) -> list[Entry]:
    return [
        Entry(
            model.keys_by_field()[name],
            form_of(annotation_of(info), model),
            info.is_required(),
            None if info.is_required() else info.default,
            " ".join((info.description or "").split()),
        )
        for name, info in model.model_fields.items()
        if not info.exclude
    ]


def paragraphs(model: type[Model]) -> list[str]:
    return [" ".join(part.split()) for part in inspect.cleandoc(model.__doc__ or "").split("\n\n")]


def form_of(annotation: Any, owner: type[Model]) -> Form:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        form = form_of(parts[0], owner)
        for trait in parts[1:]:
            form = _with(trait, form, owner)
        return form
    if origin in (Union, UnionType):
        (only,) = (part for part in parts if part is not NoneType)
        return form_of(only, owner)
    if origin is Literal:
        return Form("words", words=parts)
    if origin in (list, dict):
        return Form("list" if origin is list else "mapping", part=form_of(parts[-1], owner))
    if annotation in _SHAPES:
        return Form(_SHAPES[annotation])
    # A model that holds more of its own sort names it in quotes.
    return Form("model", model=owner if isinstance(annotation, str | ForwardRef) else annotation)


def _with(trait: Any, form: Form, owner: type[Model]) -> Form:
    if isinstance(trait, FieldInfo):
        for inner in trait.metadata:
            form = _with(inner, form, owner)
        return form
    if isinstance(trait, Sort):
        return replace(form, sort=trait.name)
    if isinstance(trait, Also):
        return replace(form, also=form_of(trait.annotation, owner))
    if isinstance(trait, Addition):
        return replace(form, addition=trait)
    if trait is ONE_OR_MORE:
        return replace(form, takes_one=True)
    return replace(form, bounds=form.bounds | {b: getattr(trait, b) for b in _BOUNDS if hasattr(trait, b)})
