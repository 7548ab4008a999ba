"""Where one player was, second by second."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from wage.geo import XY, Frame


@dataclass(slots=True)
class TrackSegment:
    """A position for each tick from `since`, without a gap."""

    since: int
    frame: Frame
    meters: "array[float]" = field(default_factory=lambda: array("d"))

    @property
    def next_tick(self) -> int:
        return self.since + len(self.meters) // 2

    def on_earth(self) -> NDArray[np.float64]:
        """A row of latitude and longitude for each tick."""
        return self.frame.all_to_earth(np.array(self.meters).reshape(-1, 2))

    def moves(self) -> Iterator[tuple[int, float, float]]:
        """The tick, latitude and longitude of the first position, the last, and each change between."""
        spots = self.on_earth().round(6)
        changed = np.r_[True, np.diff(spots, axis=0).any(axis=1)]
        changed[-1] = True
        for index, (lat, lng) in zip(np.flatnonzero(changed).tolist(), spots[changed].tolist(), strict=True):
            yield self.since + index, lat, lng


class Track:
    def __init__(self) -> None:
        self.segments: list[TrackSegment] = []
        self._broken = True

    def cut(self) -> None:
        """Start a new segment at the next position, to which the player did not walk."""
        self._broken = True

    def mark(self, tick: int, position: XY, frame: Frame, ticks: int = 1) -> None:
        if self._broken or self.segments[-1].next_tick != tick or self.segments[-1].frame is not frame:
            self.segments.append(TrackSegment(tick, frame))
            self._broken = False
        self.segments[-1].meters.extend(position * ticks)
