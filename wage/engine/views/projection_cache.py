"""Metres as latitude and longitude."""

from weakref import WeakKeyDictionary

from wage.geo import XY, Frame, Region

LatLng = dict[str, float]
_MAX_KEPT = 4  # times as many positions as there are things; past this they are all forgotten


class Atlas:
    """Projects each position once, however many viewers are shown it."""

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self._positions: dict[XY, LatLng] = {}
        self._shapes: WeakKeyDictionary[Region, list[list[list[LatLng]]]] = WeakKeyDictionary()

    def position(self, spot: XY) -> LatLng:
        known = self._positions.get(spot)
        if known is None:
            known = self._positions[spot] = self._project(spot)
        return known

    def shape(self, region: Region) -> list[list[list[LatLng]]]:
        if region not in self._shapes:
            self._shapes[region] = [
                [[*map(self._project, ring)] for ring in rings] for rings in region.rings()
            ]
        return self._shapes[region]

    def tidy(self, things: int) -> None:
        if len(self._positions) > _MAX_KEPT * things:
            self._positions.clear()

    def _project(self, spot: XY) -> LatLng:
        lat, lng = self.frame.to_earth(*spot)
        return {"lat": round(lat * 1e7) / 1e7, "lng": round(lng * 1e7) / 1e7}
