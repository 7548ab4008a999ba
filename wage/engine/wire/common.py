"""The small types that the others are made of."""

from typing import Annotated, Any, Literal, NamedTuple, TypedDict


class SchemaOf(NamedTuple):
    """Marks an `Annotated[Any, ...]` whose value has the shape of the named type but is not an instance."""

    name: str


Scalar = str | int | float | bool | None
StateBag = dict[str, Scalar]
TargetKind = Literal["player", "worldItem", "heldItem", "zone", "self"]
ValueFormat = Literal["time"] | None

# These are msgspec structs in the engine, and reach a view through `as_builtins`.
DrawnData = Annotated[Any, SchemaOf("Drawn")]
BlockData = Annotated[Any, SchemaOf("Block")]
ResultData = Annotated[Any, SchemaOf("Result")]


class LatLng(TypedDict):
    lat: float
    lng: float


Shape = list[list[list[LatLng]]]
"""Polygons, each an outer ring followed by its holes. Leaflet takes this as it is."""


class ItemIcon(TypedDict):
    type: Literal["glyph", "mdi"]
    value: str
    color: str | None


class Placement(LatLng):
    rotationDegrees: float
    """Clockwise."""
    scale: float
