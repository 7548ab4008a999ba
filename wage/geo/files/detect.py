"""Detecting a map file's format from its contents, since phones rename what they download."""

import re
from collections.abc import Container, Iterator
from xml.etree.ElementTree import Element

from wage.geo.files import geojson, gpx, kml, zips
from wage.geo.files.features import Feature, MapFileError, Skipped, UnknownFormat, clean_name, too_large
from wage.geo.files.xml_parsing import parse_xml
from wage.i18n import tr
from wage.text_encoding import decode_text

MAX_BYTES = 20 * 1024 * 1024

_OTHER_FORMATS = {
    "html": tr("This is a web page, not a map. Download the map itself, as KML or GPX."),
    "TrainingCenterDatabase": tr("This is a TCX file. Export the activity as GPX instead."),
}


def read_features(data: bytes, most_bytes: int = MAX_BYTES) -> Iterator[Feature]:
    """The features of a GeoJSON, KML, KMZ or GPX file, which may be zipped.

    Raises `MapFileError`, perhaps only once the result is iterated.
    """
    if len(data) > most_bytes:
        raise MapFileError(too_large(most_bytes))
    if not data.startswith(b"PK"):
        return _features(data)
    maps = zips.maps_in(data, most_bytes)
    return _features(maps[0][1]) if len(maps) == 1 else _features_of_all(maps)


def _features_of_all(maps: list[tuple[str, bytes]]) -> Iterator[Feature]:
    names = {name for name, _ in maps}
    for name, data in maps:
        try:
            yield from _features(data, names)
        except MapFileError as error:
            yield Skipped(clean_name(name, tr("A file")), str(error))


def _features(data: bytes, files_read: Container[str] = ()) -> Iterator[Feature]:
    if data[8:12] == b".FIT":
        raise MapFileError(tr("This is a FIT file. Export the activity as GPX instead."))
    decoded = decode_text(data)
    if decoded.contradicts_bom:
        raise UnknownFormat(tr("This is not a map file."))
    text = decoded.text.strip("\ufeff\0\x1a\x1e \t\r\n")
    if text.startswith(("{", "[")):
        return geojson.features(text)
    if not text:
        raise UnknownFormat(tr("The file is empty."))
    if not text.startswith("<"):
        start = text[:30].splitlines()[0]
        if start.isprintable():
            raise UnknownFormat(tr("This is not a map file: it begins with “{text}”.", text=start))
        raise UnknownFormat(tr("This is not a map file."))
    if re.match(r"<(!doctype html|html)", text, re.IGNORECASE):
        raise MapFileError(_OTHER_FORMATS["html"])
    return features_in_xml(parse_xml(text), files_read)


def features_in_xml(root: Element, files_read: Container[str] = ()) -> Iterator[Feature]:
    if root.tag == "gpx":
        return gpx.features(root)
    if root.tag in ("kml", "Document", "Folder", "Placemark"):
        return kml.features(root, files_read)
    if root.tag in _OTHER_FORMATS:
        raise MapFileError(_OTHER_FORMATS[root.tag])
    raise UnknownFormat(tr("This is XML, but not a map."))
