"""A zone that a rule has made, as it is saved, and the ground that it covers."""

import math
from typing import Any

from msgspec import Struct

from wage.engine.state.audience import Audience
from wage.geo import XY, Region, rounded
from wage.geo.region import Disc, Outline, Piece

# In a game with no play area, a zone that has no edge of its own reaches this far.
_UNBOUNDED_METERS = 10_000


class MadeZone(Struct, eq=False):
    """A circle of `radius` round `center`; or, with a `rival`, the ground that is closer to `center`."""

    id: str
    name: str
    tags: list[str]
    color: str | None
    center: XY
    radius: float
    rival: XY | None
    outside: bool  # it is the rest of the play area instead
    until_ms: int | None
    audience: Audience | None
    state: dict[str, Any]

    def region(self, play_area: Region | None) -> Region:
        circle = Disc(self.center, self.radius)
        if self.rival is None and not self.outside:
            return Region([circle])
        area = play_area if play_area and play_area.pieces else Region([Disc(self.center, _UNBOUNDED_METERS)])
        cutout: Piece = circle
        if self.rival is not None:
            kept, cut = (self.rival, self.center) if self.outside else (self.center, self.rival)
            cutout = _closer_to(cut, kept, area)
        return Region(area.pieces, [*area.cutouts, cutout])


def _closer_to(near: XY, far: XY, area: Region) -> Outline:
    """A rectangle that covers all of `area` that is closer to `near` than to `far`."""
    (x, y), apart = ((near[0] + far[0]) / 2, (near[1] + far[1]) / 2), math.dist(near, far)
    west, south, east, north = Region(area.pieces).geometry.bounds
    reach = 1 + max(abs(west - x), abs(east - x)) + max(abs(south - y), abs(north - y))
    if math.isnan(reach):  # The play area has a shape with no area.
        reach = _UNBOUNDED_METERS
    dx, dy = (near[0] - far[0]) / apart * reach, (near[1] - far[1]) / apart * reach
    corners = (x - dy, y + dx), (x - dy + dx, y + dx + dy), (x + dy + dx, y - dx + dy), (x + dy, y - dx)
    return Outline(tuple(rounded(*corner) for corner in corners))
