"""Conversion between a game's flat frame in metres, and latitude and longitude."""

import math
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from pyproj import Transformer
from pyproj.enums import TransformDirection

from wage.geo.plane import XY, rounded

# Within these limits a cubic is within a tenth of a millimetre of PROJ, whose call for one point costs
# several times as much.
NEAR_METERS = 5000
_MAX_NEAR_LATITUDE = 75

_Cubic = tuple[float, ...]


class Frame:
    """Metres east and north of an origin, by the azimuthal equidistant projection of WGS 84."""

    def __init__(self, lat: float, lng: float) -> None:
        self.lat, self.lng = lat, lng
        # `Transformer.from_crs` would search PROJ's database, and block a hundred times as long.
        pipeline = f"+proj=aeqd +lat_0={lat:.12f} +lon_0={lng:.12f} +ellps=WGS84"
        self._transform = Transformer.from_pipeline(pipeline).transform
        has_cubics = abs(lat) <= _MAX_NEAR_LATITUDE and abs(lng) < 179
        self._near_meters = NEAR_METERS if has_cubics else 0
        self._near_lat = self._near_meters / 111_000
        self._near_lng = self._near_lat / math.cos(math.radians(lat))

    def to_local(self, lat: float, lng: float) -> XY:
        north, east = lat - self.lat, lng - self.lng
        if abs(north) < self._near_lat and abs(east) < self._near_lng:
            return rounded(*_evaluated(self._cubics[0], east, north))
        return rounded(*self._transform(lng, lat))

    def all_to_local(self, positions: NDArray[np.float64]) -> NDArray[np.float64]:
        """A table of latitudes and longitudes as one of metres east and north."""
        return np.column_stack(self._transform(positions[:, 1], positions[:, 0])).round(2)

    def all_to_earth(self, positions: NDArray[np.float64]) -> NDArray[np.float64]:
        """A table of metres east and north as one of latitudes and longitudes."""
        lng, lat = self._transform(positions[:, 0], positions[:, 1], direction=TransformDirection.INVERSE)
        return np.column_stack((lat, lng))

    def to_earth(self, x: float, y: float) -> tuple[float, float]:
        if abs(x) < self._near_meters and abs(y) < self._near_meters:
            east, north = _evaluated(self._cubics[1], x, y)
            return self.lat + north, self.lng + east
        lng, lat = self._transform(x, y, direction=TransformDirection.INVERSE)
        return lat, lng

    @cached_property
    def _cubics(self) -> tuple[_Cubic, _Cubic]:
        """From degrees off the origin to metres, and back. They are fitted to PROJ's results on a grid."""
        meters = np.mgrid[0:1:4j, -1:1:7j].reshape(2, -1).T * NEAR_METERS
        degrees = (self.all_to_earth(meters) - (self.lat, self.lng))[:, ::-1]
        return _fitted(degrees, meters), _fitted(meters, degrees)


def _evaluated(cubic: _Cubic, east: float, north: float) -> XY:
    """The projection is symmetric about the origin's meridian, so the other terms of a cubic are 0."""
    a, b, c, d, e, f, g, h, i = cubic
    squared = east * east
    return (
        east * (a + north * (b + north * c) + squared * d),
        north * (e + north * (f + north * g)) + squared * (h + north * i),
    )


def _fitted(sources: NDArray[np.float64], targets: NDArray[np.float64]) -> _Cubic:
    east, north = sources.T
    terms = (
        [east, east * north, east * north**2, east**3],
        [north, north**2, north**3, east**2, east**2 * north],
    )
    cubic: list[float] = []
    for columns, target in zip(map(np.column_stack, terms), targets.T, strict=True):
        sizes = abs(columns).max(axis=0)
        cubic += (np.linalg.lstsq(columns / sizes, target, rcond=None)[0] / sizes).tolist()
    return tuple(cubic)
