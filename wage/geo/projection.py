"""Conversion between a game's flat frame in metres, and latitude and longitude."""

import numpy as np
from numpy.typing import NDArray
from pyproj import Transformer
from pyproj.enums import TransformDirection

from wage.geo.plane import XY, rounded


class Frame:
    """Metres east and north of an origin, by the azimuthal equidistant projection of WGS 84."""

    def __init__(self, lat: float, lng: float) -> None:
        self.lat, self.lng = lat, lng
        # `Transformer.from_crs` would search PROJ's database, and block a hundred times as long.
        pipeline = f"+proj=aeqd +lat_0={lat:.12f} +lon_0={lng:.12f} +ellps=WGS84"
        self._transform = Transformer.from_pipeline(pipeline).transform

    def to_local(self, lat: float, lng: float) -> XY:
        return rounded(*self._transform(lng, lat))

    def all_to_local(self, positions: NDArray[np.float64]) -> NDArray[np.float64]:
        """A table of latitudes and longitudes as one of metres east and north."""
        return np.column_stack(self._transform(positions[:, 1], positions[:, 0])).round(2)

    def all_to_earth(self, positions: NDArray[np.float64]) -> NDArray[np.float64]:
        """A table of metres east and north as one of latitudes and longitudes."""
        lng, lat = self._transform(positions[:, 0], positions[:, 1], direction=TransformDirection.INVERSE)
        return np.column_stack((lat, lng))

    def to_earth(self, x: float, y: float) -> tuple[float, float]:
        lng, lat = self._transform(x, y, direction=TransformDirection.INVERSE)
        return lat, lng
