"""GeoJSON: either winding, any third coordinate, holes and the Multi types."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from wage.geo.files.features import (
    Area,
    Feature,
    LatLng,
    Line,
    MapFileError,
    Spot,
    UnusableFeature,
    clean_name,
    position,
    read_or_skip,
)

_DEGREES = re.compile(r"CRS:?84|4326|4269|4258|4283", re.IGNORECASE)


def features(text: str) -> Iterator[Feature]:
    document = _parsed(text)
    entries = document if isinstance(document, list) else [document]
    if isinstance(document, dict):
        _check_document(document)
        if document["type"] == "FeatureCollection":
            entries = document.get("features") or []
    if not isinstance(entries, list):
        raise MapFileError('The GeoJSON\'s "features" is not a list.')
    for number, entry in enumerate(entries, start=1):
        properties = entry.get("properties") if isinstance(entry, dict) else None
        labels = (
            {key.lower(): value for key, value in properties.items()} if isinstance(properties, dict) else {}
        )
        name = clean_name(
            labels.get("name") or labels.get("title") or labels.get("label"), f"Feature {number}"
        )
        geometry = entry.get("geometry", entry) if isinstance(entry, dict) else None
        yield from read_or_skip(name, partial(_geometry, name, geometry))


def _parsed(text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise MapFileError(f"The file is cut short at line {error.lineno}. Download it again.") from None
        raise MapFileError(
            f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None
    except (RecursionError, ValueError):
        raise MapFileError("The JSON is nested too deeply, or has a number that is too long.") from None


def _check_document(document: dict[str, Any]) -> None:
    if document.get("type") == "Topology":
        raise MapFileError("This is TopoJSON. Export it as GeoJSON instead.")
    if not isinstance(document.get("type"), str):
        raise MapFileError('This is JSON, but not GeoJSON: it has no "type".')
    crs = document.get("crs")
    if isinstance(crs, dict) and not _DEGREES.search(str(crs.get("properties"))):
        raise MapFileError("Its coordinates are projected, not degrees. Export it as WGS 84 (EPSG:4326).")


def _geometry(name: str, geometry: Any, *, may_nest: bool = True) -> list[Feature]:
    if not isinstance(geometry, dict):
        raise UnusableFeature("it has no geometry")
    kind, coordinates = geometry.get("type"), geometry.get("coordinates")
    match kind:
        case "Point":
            return [Spot(name, _position(coordinates))]
        case "MultiPoint":
            return [Spot(name, spot) for spot in _positions(coordinates)]
        case "LineString":
            return [Line(name, _positions(coordinates))]
        case "MultiLineString":
            return [Line(name, _positions(line)) for line in _parts(coordinates)]
        case "Polygon" | "MultiPolygon":
            polygons = [coordinates] if kind == "Polygon" else _parts(coordinates)
            return [Area(name, [[_positions(ring) for ring in _parts(rings)] for rings in polygons])]
        case "GeometryCollection" if may_nest:
            parts = _parts(geometry.get("geometries"))
            return [found for part in parts for found in _geometry(name, part, may_nest=False)]
    raise UnusableFeature(f"its geometry is of a type that is not read ({clean_name(kind, 'none')})")


def _parts(coordinates: Any) -> list[Any]:
    if not isinstance(coordinates, list) or not coordinates:
        raise UnusableFeature("it has no coordinates, or they are not nested as its type needs")
    return coordinates


def _positions(coordinates: Any) -> list[LatLng]:
    return [_position(one) for one in _parts(coordinates)]


def _position(coordinates: Any) -> LatLng:
    lng, lat, *_ = *_parts(coordinates), None
    return position(lat, lng)
