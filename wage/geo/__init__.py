"""Geometry in metres, and the way between it and the Earth."""

from wage.geo.plane import XY, Placement, rounded
from wage.geo.projection import Frame
from wage.geo.region import Region

__all__ = ["XY", "Frame", "Placement", "Region", "rounded"]
