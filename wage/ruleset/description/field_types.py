"""What may be written in each field, read from the models' types."""

import inspect
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from wage.ruleset.schema.annotations import Addition, AlternativeForm, TypeLabel, annotation_of
from wage.ruleset.schema.fields import ONE_OR_MORE
from wage.ruleset.schema.model import Model

EXTENDS = "The id or path of a ruleset to start from. What this file says is laid over it."

Shape = Literal["string", "number", "integer", "boolean", "words", "list", "mapping", "model", "anything"]

_SHAPES: dict[Any, Shape] = {str: "string", float: "number", int: "integer", bool: "boolean", Any: "anything"}
_BOUNDS = ("gt", "ge", "le", "min_length", "max_length")


@dataclass(frozen=True)
class FieldType:
    shape: Shape
    sort: str = ""
    """What authors call it, if not by its shape."""
    words: tuple[str, ...] = ()
    model: type[Model] = Model
    part: "FieldType | None" = None
    """What a list or a mapping holds."""
    takes_one: bool = False
    """Whether a single element may be written in place of the list."""
    bounds: dict[str, float] = field(default_factory=dict)
    also: "FieldType | None" = None
    addition: Addition | None = None

    def models(self) -> Iterator[type[Model]]:
        if self.shape == "model":
            yield self.model
        if self.part:
            yield from self.part.models()


@dataclass(frozen=True)
class ModelField:
    """One field of a model."""

    keys: tuple[str, ...]
    field_type: FieldType
    required: bool
    default: Any
    meaning: str

    @property
    def is_addition(self) -> bool:
        return self.field_type.addition is not None and not self.field_type.addition.words


def model_fields_of(model: type[Model]) -> list[ModelField]:
    return [
        ModelField(
            model.keys_by_field()[name],
            field_type_of(annotation_of(info), model),
            info.is_required() and name not in model.implied_fields,
            None if info.is_required() else info.default,
            " ".join((info.description or "").split()),
        )
        for name, info in model.model_fields.items()
        if not info.exclude
    ]


def paragraphs(model: type[Model]) -> list[str]:
    return [" ".join(part.split()) for part in inspect.cleandoc(model.__doc__ or "").split("\n\n")]


def field_type_of(annotation: Any, owner: type[Model]) -> FieldType:
    origin, parts = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        field_type = field_type_of(parts[0], owner)
        for trait in parts[1:]:
            field_type = _with(trait, field_type, owner)
        return field_type
    if origin in (Union, UnionType):
        (only,) = (part for part in parts if part is not NoneType)
        return field_type_of(only, owner)
    if origin is Literal:
        return FieldType("words", words=parts)
    if origin in (list, dict):
        return FieldType("list" if origin is list else "mapping", part=field_type_of(parts[-1], owner))
    if annotation in _SHAPES:
        return FieldType(_SHAPES[annotation])
    # A recursive model refers to itself by a forward reference.
    return FieldType("model", model=owner if isinstance(annotation, str | ForwardRef) else annotation)


def _with(trait: Any, field_type: FieldType, owner: type[Model]) -> FieldType:
    if isinstance(trait, FieldInfo):
        for inner in trait.metadata:
            field_type = _with(inner, field_type, owner)
        return field_type
    if isinstance(trait, TypeLabel):
        is_formula = trait.name == "formula"
        return FieldType("string", trait.name) if is_formula else replace(field_type, sort=trait.name)
    if isinstance(trait, AlternativeForm):
        return replace(field_type, also=field_type_of(trait.annotation, owner))
    if isinstance(trait, Addition):
        return replace(field_type, addition=trait)
    if trait is ONE_OR_MORE:
        return replace(field_type, takes_one=True)
    return replace(
        field_type, bounds=field_type.bounds | {b: getattr(trait, b) for b in _BOUNDS if hasattr(trait, b)}
    )
