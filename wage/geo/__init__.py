"""Plane geometry in metres, and conversion to and from latitude and longitude."""

from wage.geo.plane import XY, Placement, rounded
from wage.geo.projection import Frame
from wage.geo.region import Region

__all__ = ["XY", "Frame", "Placement", "Region", "rounded"]
