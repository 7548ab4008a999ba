"""Points and placements on the flat map."""

import math
from typing import Self

from msgspec import Struct

XY = tuple[float, float]
"""Metres east and north."""

# Positions are whole centimetres, which floats only approximate, and a point at the limit is in range.
TOLERANCE = 1e-6


def rounded(x: float, y: float) -> XY:
    """Round to the centimetre, so that last-bit differences between maths libraries cannot affect a game."""
    return round(x * 100) / 100, round(y * 100) / 100


def distance(a: XY, b: XY) -> float:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return math.sqrt(dx * dx + dy * dy)


def bearing(start: XY, end: XY) -> float:
    """Degrees clockwise from north."""
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


def ahead(start: XY, degrees: float, meters: float) -> XY:
    angle = math.radians(degrees)
    return start[0] + meters * math.sin(angle), start[1] + meters * math.cos(angle)


def towards(start: XY, end: XY, meters: float) -> XY:
    """The point `meters` from `start` towards `end`, or `end` if that is nearer."""
    whole = distance(start, end)
    if whole <= meters:
        return end
    share = meters / whole
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


class Placement(Struct, frozen=True):
    """Scale about (0, 0), turn clockwise by `rotation` degrees, then move by `x`, `y`."""

    x: float = 0.0
    y: float = 0.0
    rotation: float = 0.0
    scale: float = 1.0

    @classmethod
    def taking(cls, source: XY, target: XY, rotation: float = 0.0, scale: float = 1.0) -> Self:
        """The placement with that rotation and scale which puts `source` at `target`."""
        x, y = cls(0.0, 0.0, rotation, scale).of(source)
        return cls(target[0] - x, target[1] - y, float(rotation % 360), float(scale))

    def of(self, point: XY) -> XY:
        """Where this placement puts `point`."""
        angle = math.radians(self.rotation)
        cos, sin = self.scale * math.cos(angle), self.scale * math.sin(angle)
        return self.x + point[0] * cos + point[1] * sin, self.y - point[0] * sin + point[1] * cos

    def after(self, first: "Placement") -> "Placement":
        """The placement that applies `first` and then this one."""
        x, y = self.of((first.x, first.y))
        return Placement(x, y, (self.rotation + first.rotation) % 360, self.scale * first.scale)

    def inverse(self) -> "Placement":
        return Placement.taking((self.x, self.y), (0.0, 0.0), -self.rotation, 1 / self.scale)
