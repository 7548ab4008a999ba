"""Reading the map files that people bring: GeoJSON, KML, KMZ and GPX."""

from wage.geo.files.detect import MAX_BYTES, read_features
from wage.geo.files.features import Area, Feature, Line, MapFileError, Skipped, Spot
from wage.geo.files.outlines import Found, found_in

__all__ = [
    "MAX_BYTES",
    "Area",
    "Feature",
    "Found",
    "Line",
    "MapFileError",
    "Skipped",
    "Spot",
    "found_in",
    "read_features",
]
