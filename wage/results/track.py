"""Where one player was, second by second."""

from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from wage.geo import XY, Frame


@dataclass(slots=True)
class TrackSegment:
    """The positions from tick `since` until `next_tick`, without a gap. One that lasts is held once."""

    since: int
    frame: Frame
    next_tick: int
    meters: "array[float]" = field(default_factory=lambda: array("d"))
    durations: "array[int]" = field(default_factory=lambda: array("l"))
    """For how many ticks each position lasted."""

    def on_earth(self) -> NDArray[np.float64]:
        """A row of latitude and longitude for each position."""
        return self.frame.all_to_earth(np.array(self.meters).reshape(-1, 2))

    def moves(self) -> Iterator[tuple[int, float, float]]:
        """The tick, latitude and longitude of the first position, the last, and each change between."""
        spots = self.on_earth().round(6)
        ticks = self.since + np.cumsum(self.durations) - self.durations
        if self.durations[-1] > 1:
            spots, ticks = np.r_[spots, spots[-1:]], np.r_[ticks, self.next_tick - 1]
        changed = np.r_[True, np.diff(spots, axis=0).any(axis=1)]
        changed[-1] = True
        for tick, (lat, lng) in zip(ticks[changed].tolist(), spots[changed].tolist(), strict=True):
            yield tick, lat, lng


class Track:
    __slots__ = ("_position", "segments")

    def __init__(self) -> None:
        self.segments: list[TrackSegment] = []
        self._position: XY | None = None

    def cut(self) -> None:
        """Start a new segment at the next position, to which the player did not walk."""
        self._position = None

    def mark(self, tick: int, position: XY, frame: Frame, ticks: int = 1) -> None:
        last = self.segments[-1] if self._position else None
        if last is None or last.next_tick != tick or last.frame is not frame:
            last, self._position = TrackSegment(tick, frame, tick), None
            self.segments.append(last)
        if position == self._position:
            last.durations[-1] += ticks
        else:
            last.meters.extend(position)
            last.durations.append(ticks)
        last.next_tick += ticks
        self._position = position
