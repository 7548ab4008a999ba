"""What a field's type says about it, beyond what validation needs: for lint, the schema and the reference."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar, get_args, get_origin

from pydantic.fields import FieldInfo


@dataclass(frozen=True)
class TypeLabel:
    """What authors call a type, where `text` or `number` would say too little."""

    name: str


@dataclass(frozen=True)
class AlternativeForm:
    """Another way to write a field, which a validator turns into its own type."""

    annotation: Any


@dataclass(frozen=True)
class Addition:
    """Not part of the published WAGE format: the whole field, or only some of the words that it takes."""

    words: tuple[str, ...] = ()


@dataclass(frozen=True)
class Shown:
    """Marks a field as text that people read, which a game's catalogs translate."""

    context: str | None = None
    """Keeps its entry apart from others with the same text. `{id}` stands for its model's id."""
    default: Callable[[dict[str, Any]], object] | None = None
    """What is shown if the field is left out, worked out from its model's mapping."""
    keywords: tuple[str, ...] = ()
    """Values that mean something to the engine, and so are never translated."""


def shown_or_id(context: str | None = None) -> Shown:
    """For a name or a label that defaults to its model's id."""
    return Shown(context, default=lambda data: data.get("id"))


T = TypeVar("T")
Added = Annotated[T, Addition()]
PlainText = Annotated[str, Shown()]
"""Shown as it is written, with no placeholders."""


def annotation_of(field: FieldInfo) -> Any:
    """A field's type, with the `Annotated` metadata that pydantic split off."""
    return Annotated[(field.annotation, *field.metadata)] if field.metadata else field.annotation


def traits(annotation: Any) -> Iterator[object]:
    """All that a type and its parts are annotated with, outermost first."""
    parts = get_args(annotation)
    if get_origin(annotation) is Annotated:
        yield from reversed(parts[1:])
        parts = parts[:1]
    for part in parts:
        yield from traits(part)
