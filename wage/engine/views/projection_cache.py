"""Converts positions and shapes from metres to latitude and longitude, and caches them."""

from weakref import WeakKeyDictionary

from wage.engine.wire.common import LatLng, Shape
from wage.geo import XY, Frame, Region

_MAX_POSITIONS_PER_ENTITY = 4  # An entity is a player or an item. Past this, the cache is emptied.


class ProjectionCache:
    """Projects each position once, however many viewers are shown it."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._positions: dict[XY, LatLng] = {}
        self._shapes: WeakKeyDictionary[Region, Shape] = WeakKeyDictionary()

    def position(self, spot: XY) -> LatLng:
        known = self._positions.get(spot)
        if known is None:
            known = self._positions[spot] = self._project(spot)
        return known

    def shape(self, region: Region) -> Shape:
        if region not in self._shapes:
            self._shapes[region] = [
                [[*map(self._project, ring)] for ring in rings] for rings in region.rings()
            ]
        return self._shapes[region]

    def trim(self, entities: int) -> None:
        if len(self._positions) > _MAX_POSITIONS_PER_ENTITY * entities:
            self._positions.clear()

    def _project(self, spot: XY) -> LatLng:
        lat, lng = self.frame.to_earth(*spot)
        return {"lat": round(lat * 1e7) / 1e7, "lng": round(lng * 1e7) / 1e7}
