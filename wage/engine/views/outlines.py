"""The shape of a zone that rules move or resize, as corners that stay the same and a few numbers that change.

An outline has only the corners that the shape has, so it tells nothing of a hidden cutout's other parts.
"""

import math
from collections.abc import Iterator
from itertools import islice
from typing import Any, TypedDict
from weakref import WeakKeyDictionary

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from wage.engine.state.layout import Zone
from wage.engine.views.split_view import UNITS_PER_DEGREE
from wage.engine.wire.common import LatLng, Shape
from wage.geo import XY, Frame, Placement, Region
from wage.geo.region import polygons

SCALE_UNITS = 1_000_000
_MAX_ERROR_UNITS = 25  # About 0.3 m. A corner that its warp would put further off is given as a fixed one.

Corner = tuple[int, ...]
"""North and east in units. With a third number, which is that of a warp, they are from that warp's centre."""


class Outline(TypedDict):
    warps: list[int]
    """For each, its centre north and east in units, and its scale in `SCALE_UNITS`."""
    corners: list[Corner]
    rings: list[list[int]]
    """For each polygon, how many corners each of its rings has."""


def is_warped(zone: Zone) -> bool:
    return bool(zone.warp) or any(child.warp for child in _cutouts(zone))


def shape_of(outline: Outline) -> Shape:
    """As a client works it out."""
    corners = (_position(outline["warps"], *corner) for corner in outline["corners"])
    return [[list(islice(corners, count)) for count in polygon] for polygon in outline["rings"]]


def _position(warps: list[int], north: float, east: float, warp: int | None = None) -> LatLng:
    if warp is not None:
        center_north, center_east, scale = warps[3 * warp : 3 * warp + 3]
        north, east = center_north + north * scale / SCALE_UNITS, center_east + east * scale / SCALE_UNITS
    return {"lat": north / UNITS_PER_DEGREE, "lng": east / UNITS_PER_DEGREE}


class Outlines:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self._outlines: WeakKeyDictionary[Region, Outline] = WeakKeyDictionary()
        self._bases: WeakKeyDictionary[Region, tuple[int, BaseGeometry]] = WeakKeyDictionary()

    def of(self, zone: Zone) -> Outline:
        if zone.region not in self._outlines:
            self._outlines[zone.region] = self._outline(zone)
        return self._outlines[zone.region]

    def _outline(self, zone: Zone) -> Outline:
        warps: list[int] = []
        warped: dict[XY, Corner] = {}
        geometry = self._geometry(zone, warps, warped)
        rings = [
            [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(polygon)]
            for polygon in polygons(geometry)
        ]
        spots = np.concatenate([np.empty((0, 2)), *(ring for polygon in rings for ring in polygon)])
        return {
            "warps": warps,
            "corners": list(map(warped.get, _rows(spots), _rows(self._units(spots)))),
            "rings": [list(map(len, polygon)) for polygon in rings],
        }

    def _geometry(self, zone: Zone, warps: list[int], warped: dict[XY, Corner]) -> BaseGeometry:
        """The zone less its cutouts. Adds their warps to `warps`, and their corners to `warped`."""
        own = self._warped(zone.placed, zone.warp, warps, warped) if zone.warp else zone.placed.geometry
        cutouts = [self._geometry(child, warps, warped) for child in _cutouts(zone)]
        return own.difference(shapely.union_all(cutouts)) if cutouts else own

    def _warped(
        self, region: Region, warp: Placement, warps: list[int], warped: dict[XY, Corner]
    ) -> BaseGeometry:
        size, base = self._base(region, warp.scale)
        scale, center = warp.scale / size, np.array([warp.of(region.center)])
        if (scale_units := round(scale * SCALE_UNITS)) == 0:
            return shapely.Polygon()
        spots, first_center = shapely.get_coordinates(base), np.array([region.center])
        offsets = self._units(spots + first_center) - self._units(first_center)
        spots, center_units = spots * scale + center, self._units(center)
        errors = np.abs(center_units + offsets * (scale_units / SCALE_UNITS) - self._units(spots))
        is_near = errors.max(axis=1, initial=0) <= _MAX_ERROR_UNITS
        corners = np.column_stack((offsets, np.full(len(offsets), len(warps) // 3)))
        warped.update(zip(_rows(spots[is_near]), _rows(corners[is_near]), strict=True))
        warps += *center_units[0].tolist(), scale_units
        return shapely.transform(base, lambda _: spots)

    def _base(self, region: Region, scale: float) -> tuple[int, BaseGeometry]:
        """The region about 0, 0, enlarged by a power of two so that a growing circle has enough corners."""
        size = 2 ** math.ceil(math.log2(max(scale, 1)))
        if region not in self._bases or self._bases[region][0] != size:
            enlarged = region.placed(Placement.taking(region.center, (0, 0), scale=size))
            self._bases[region] = size, enlarged.geometry
        return self._bases[region]

    def _units(self, spots: NDArray[np.float64]) -> NDArray[np.int64]:
        return np.rint(self._frame.all_to_earth(spots) * UNITS_PER_DEGREE).astype(np.int64)


def _cutouts(zone: Zone) -> list[Zone]:
    return [child for child in zone.children if child.spec.exclusion]


def _rows(table: NDArray[Any]) -> Iterator[Any]:
    return map(tuple, table.tolist())
