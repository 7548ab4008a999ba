"""GeoJSON: either winding, any third coordinate, holes, the Multi types, and collections at any depth."""

import json
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from wage.geo.files.features import (
    Area,
    Feature,
    LatLng,
    MapFileError,
    PositionReader,
    Skipped,
    Spot,
    UnusableFeature,
    clean_name,
    lines_of,
    read_or_skip,
)
from wage.i18n import tr, trc

_DEGREES = re.compile(r"CRS:?84|4326|4269|4258|4283", re.IGNORECASE)
_SEPARATORS = re.compile(r"[\s\x1e]*")
_COLLECTIONS = {"FeatureCollection": "features", "umap": "layers"}
# The last two are Google Takeout's.
_NAME_KEYS = ("name", "title", "label", "business name", "address")


def features(text: str) -> Iterator[Feature]:
    entries = (entry for document in _parsed(text) for entry in _entries(document))
    for number, entry in enumerate(entries, start=1):
        if isinstance(entry, Skipped):
            yield entry
        else:
            name = clean_name(
                _title(entry), trc("an unnamed thing on a map", "Feature {number}", number=number)
            )
            geometry = entry.get("geometry", entry) if isinstance(entry, dict) else None
            yield from read_or_skip(name, partial(_geometry, name, geometry))


def _entries(document: Any) -> Iterator[Any]:
    """Each feature or bare geometry in the document, whatever lists and collections it is inside."""
    if isinstance(document, dict) and not isinstance(document.get("type"), str):
        # An API's reply wraps its GeoJSON in an object.
        document = [value for value in document.values() if _members_key(value)]
        if not document:
            raise MapFileError(tr('This is JSON, but not GeoJSON: it has no "type".'))
    pending = [document]
    while pending:
        entry = pending.pop()
        if isinstance(entry, dict):
            _check_kind(entry)
        if isinstance(entry, list) and all(isinstance(one, dict | list) for one in entry):
            pending += reversed(entry)
        elif key := _members_key(entry):
            if not isinstance(members := entry.get(key) or [], list):
                raise MapFileError(tr('The GeoJSON\'s "{key}" is not a list.', key=key))
            pending += reversed(members)
            if not members:
                yield from _remote_layer(entry)
        else:
            yield entry


def _members_key(entry: Any) -> str | None:
    """The key under which a collection lists its members, or None for anything else."""
    kind = entry.get("type") if isinstance(entry, dict) else None
    return _COLLECTIONS.get(kind) if isinstance(kind, str) else None


def _remote_layer(layer: dict[str, Any]) -> Iterator[Skipped]:
    """uMap's backup has only the address of a layer that it loads from elsewhere."""
    for options in layer.values():
        remote = options.get("remoteData") if isinstance(options, dict) else None
        if isinstance(remote, dict) and remote.get("url"):
            name = clean_name(options.get("name"), tr("A layer"))
            yield Skipped(name, tr("it is only a link to a map online, and links are not fetched"))


def _title(entry: Any) -> object:
    properties = _lower_keys(_lower_keys(entry).get("properties"))
    # Google Takeout nests the name under `location`, and OpenStreetMap's tools under `tags`.
    labels = _lower_keys(properties.get("tags")) | _lower_keys(properties.get("location"))
    return next(filter(None, (one.get(key) for key in _NAME_KEYS for one in (properties, labels))), None)


def _lower_keys(value: Any) -> dict[str, Any]:
    return {key.lower(): part for key, part in value.items()} if isinstance(value, dict) else {}


def _parsed(text: str) -> Iterator[Any]:
    """Each JSON document in the text. A GeoJSON sequence has one on each line."""
    decoder, start = json.JSONDecoder(strict=False), 0
    try:
        while start < len(text):
            document, end = decoder.raw_decode(text, start)
            yield document
            start = gap.end() if (gap := _SEPARATORS.match(text, end)) else end
    except json.JSONDecodeError as error:
        if error.pos >= len(text) or error.msg.startswith("Unterminated"):
            raise MapFileError(
                tr("The file is cut short at line {line}. Download it again.", line=error.lineno)
            ) from None
        raise MapFileError(
            tr(
                "The JSON is broken at line {line}, column {column}: {cause}.",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except (RecursionError, ValueError):
        raise MapFileError(tr("The JSON is nested too deeply, or has a number that is too long.")) from None


def _check_kind(document: dict[str, Any]) -> None:
    if document.get("type") == "Topology":
        raise MapFileError(tr("This is TopoJSON. Export it as GeoJSON instead."))
    crs = document.get("crs")
    if isinstance(crs, dict) and not _DEGREES.search(str(crs.get("properties"))):
        raise MapFileError(tr("Its coordinates are projected, not degrees. Export it as WGS 84 (EPSG:4326)."))


def _geometry(name: str, geometry: Any, reader: PositionReader) -> list[Feature]:
    found: list[Feature] = []
    lines: list[list[LatLng]] = []
    pending = [geometry]
    while pending:
        part = pending.pop()
        try:
            match part:
                case {"type": "GeometryCollection"}:
                    pending += reversed(_parts(part.get("geometries")))
                case {"type": "LineString"}:
                    lines.append(_positions(part.get("coordinates"), reader))
                case {"type": "MultiLineString"}:
                    lines += [_positions(line, reader) for line in _parts(part.get("coordinates"))]
                case _:
                    found += _spots_or_area(name, part, reader)
        except UnusableFeature as reason:
            found.append(Skipped(name, str(reason)))
    return found + lines_of(name, lines)


def _spots_or_area(name: str, geometry: Any, reader: PositionReader) -> list[Feature]:
    if not isinstance(geometry, dict):
        raise UnusableFeature(tr("it has no geometry"))
    kind, coordinates = geometry.get("type"), geometry.get("coordinates")
    match kind:
        case "Point" | "MultiPoint":
            spots = _positions([coordinates] if kind == "Point" else coordinates, reader)
            return [Spot(name, spot) for spot in spots]
        case "Polygon" | "MultiPolygon":
            polygons = [coordinates] if kind == "Polygon" else _parts(coordinates)
            return [Area(name, [[_positions(ring, reader) for ring in _parts(rings)] for rings in polygons])]
    raise UnusableFeature(
        tr(
            "its geometry is of a type that is not read ({type})",
            type=clean_name(kind, trc("no type", "none")),
        )
    )


def _parts(coordinates: Any) -> list[Any]:
    if not isinstance(coordinates, list) or not coordinates:
        raise UnusableFeature(tr("it has no coordinates, or they are not nested as its type needs"))
    return coordinates


def _positions(coordinates: Any, reader: PositionReader) -> list[LatLng]:
    padded = ([*_parts(one), None] for one in _parts(coordinates))
    return reader.all([(lat, lng) for lng, lat, *_ in padded])
