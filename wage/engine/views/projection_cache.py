"""Converts positions and shapes from metres to latitude and longitude, and caches them."""

from weakref import WeakKeyDictionary

import numpy as np
import shapely

from wage.engine.views.outlines import Outlines
from wage.engine.views.split_view import UNITS_PER_DEGREE
from wage.engine.wire.common import LatLng, Shape
from wage.geo import XY, Frame, Region
from wage.geo.region import polygons

_MAX_POSITIONS_PER_ENTITY = 4  # An entity is a player or an item. Past this, the cache is emptied.


class ProjectionCache:
    """Projects each position once, however many viewers are shown it."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.outlines = Outlines(frame)
        self._positions: dict[XY, LatLng] = {}
        self._shapes: WeakKeyDictionary[Region, Shape] = WeakKeyDictionary()

    def position(self, spot: XY) -> LatLng:
        known = self._positions.get(spot)
        if known is None:
            known = self._positions[spot] = self._project(spot)
        return known

    def units(self, spot: XY) -> tuple[int, int]:
        """The latitude and longitude in whole `UNITS_PER_DEGREE`."""
        lat, lng = self.frame.to_earth(*spot)
        return round(lat * UNITS_PER_DEGREE), round(lng * UNITS_PER_DEGREE)

    def shape(self, region: Region) -> Shape:
        if region not in self._shapes:
            self._shapes[region] = [
                [self._project_ring(ring) for ring in shapely.get_rings(polygon)]
                for polygon in polygons(region.geometry)
            ]
        return self._shapes[region]

    def trim(self, entities: int) -> None:
        if len(self._positions) > _MAX_POSITIONS_PER_ENTITY * entities:
            self._positions.clear()

    def _project_ring(self, ring: shapely.LinearRing) -> list[LatLng]:
        """As `_project` for each corner, in one call of PROJ. Adding 0 turns -0.0 into 0.0."""
        degrees = np.rint(self.frame.all_to_earth(shapely.get_coordinates(ring)[:-1]) * 1e7) / 1e7 + 0.0
        return [{"lat": lat, "lng": lng} for lat, lng in degrees.tolist()]

    def _project(self, spot: XY) -> LatLng:
        north, east = self.units(spot)
        return {"lat": north / UNITS_PER_DEGREE, "lng": east / UNITS_PER_DEGREE}
