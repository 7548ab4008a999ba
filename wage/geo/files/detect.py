"""Detecting a map file's format from its contents, since phones rename what they download."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator

from wage.geo.files import geojson, gpx, kml
from wage.geo.files.features import Feature, MapFileError
from wage.geo.files.xml_parsing import parse_xml
from wage.text_encoding import decode_text

MAX_BYTES = 20 * 1024 * 1024

_USE_A_KNOWN_FORMAT = "Use a GeoJSON, KML, KMZ or GPX file."
_OTHER_FORMATS = {
    "html": "This is a web page, not a map. Download the map itself, as KML or GPX.",
    "TrainingCenterDatabase": "This is a TCX file. Export the activity as GPX instead.",
}


def read_features(data: bytes, most_bytes: int = MAX_BYTES) -> Iterator[Feature]:
    """The features of a GeoJSON, KML, KMZ or GPX file, which may be zipped.

    Raises `MapFileError`, perhaps only once the result is iterated.
    """
    if len(data) > most_bytes:
        raise MapFileError(f"{_too_large(most_bytes)}.")
    if data[8:12] == b".FIT":
        raise MapFileError("This is a FIT file. Export the activity as GPX instead.")
    if data.startswith(b"PK"):
        data = _unzipped(data, most_bytes)
    decoded = decode_text(data)
    if decoded.contradicts_bom:
        raise MapFileError(f"This is not a map file. {_USE_A_KNOWN_FORMAT}")
    text = decoded.text.strip("\ufeff\0\x1a \t\r\n")
    if text.startswith(("{", "[")):
        return geojson.features(text)
    if not text.startswith("<"):
        raise MapFileError(
            f"{'This is not a map file' if text else 'The file is empty'}. {_USE_A_KNOWN_FORMAT}"
        )
    if re.match(r"<(!doctype html|html)", text, re.IGNORECASE):
        raise MapFileError(_OTHER_FORMATS["html"])
    root = parse_xml(text)
    if root.tag == "gpx":
        return gpx.features(root)
    if root.tag in ("kml", "Document", "Folder", "Placemark"):
        return kml.features(root)
    raise MapFileError(_OTHER_FORMATS.get(root.tag, f"This is XML, but not a map. {_USE_A_KNOWN_FORMAT}"))


def _too_large(most_bytes: int) -> str:
    return f"The file is larger than the limit of {most_bytes / 2**20:g} MiB"


def _unzipped(data: bytes, most_bytes: int) -> bytes:
    """A KMZ's main KML; or the map in a zip that a download came wrapped in."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
            maps = [name for name in names if name.lower().endswith((".kml", ".gpx", ".geojson", ".json"))]
            if not maps:
                is_shapefile = any(name.lower().endswith(".shp") for name in names)
                raise MapFileError(
                    f"This zip holds {'a shapefile' if is_shapefile else 'no map'}. {_USE_A_KNOWN_FORMAT}"
                )
            if len(maps) > 1 and "doc.kml" not in maps:
                raise MapFileError(f"This zip holds {len(maps)} maps. Unpack it, and choose one.")
            entry = archive.getinfo("doc.kml" if "doc.kml" in maps else maps[0])
            # Python unpacks bzip2 and LZMA whole, however little is read, so the size limit would not hold.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise MapFileError("This zip is packed in an unusual way. Unpack it, and choose the map.")
            with archive.open(entry) as file:
                unpacked = file.read(most_bytes + 1)
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise MapFileError("This KMZ or zip is damaged, cut short or locked. Download it again.") from None
    if len(unpacked) > most_bytes:
        raise MapFileError(f"{_too_large(most_bytes)} once it is unpacked.")
    return unpacked
