"""The small types that the others are made of."""

from typing import Annotated, Any, Literal, TypedDict

from msgspec import Meta

REF_TEMPLATE = "#/components/schemas/{name}"


def schema_of(name: str) -> Meta:
    """For an `Annotated[Any, ...]` whose value has the shape of the named type without being an instance."""
    return Meta(extra_json_schema={"$ref": REF_TEMPLATE.format(name=name)})


Scalar = str | int | float | bool | None
StateBag = dict[str, Scalar]
TargetKind = Literal["player", "worldItem", "heldItem", "zone", "self"]
ValueFormat = Literal["time"] | None

# These are msgspec structs in the engine, and reach a view through `to_builtins`.
DrawnData = Annotated[Any, schema_of("Drawn")]
BlockData = Annotated[Any, schema_of("Block")]
ResultData = Annotated[Any, schema_of("Result")]


class LatLng(TypedDict):
    lat: float
    lng: float


Shape = list[list[list[LatLng]]]
"""Polygons, each an outer ring followed by its holes. Leaflet takes this as it is."""


class Placement(LatLng):
    rotationDegrees: float
    """Clockwise."""
    scale: float
