"""Where a phone was at each moment of the last few seconds, worked out from its fixes."""

from itertools import pairwise
from math import dist

from wage.geo.gps_filter import GpsReading
from wage.geo.plane import XY, distance

LOOKBACK_MS = 4500
_STEP_MS = 500
MOMENTS = LOOKBACK_MS // _STEP_MS + 1
"""The most positions that `recent_positions` gives."""

# Phones report every two seconds. One that is overdue, or hardly moving, is taken to be at its last fix.
# Anyone else's position is unknown after it: to guess from their velocity lets more misses count.
_OVERDUE_MS = 3500
_SLOW_MPS = 1.5
# Fixes this close in time came in one bunch, and only the last says where the phone is.
_MIN_GAP_MS = 250


def extend(track: list[GpsReading], reading: GpsReading) -> None:
    """Add the newest fix, and drop those that `recent_positions` no longer needs."""
    if track and reading.at_ms - track[-1].at_ms < _MIN_GAP_MS:
        del track[-1]
    track.append(reading)
    while len(track) > 2 and track[1].at_ms <= reading.at_ms - LOOKBACK_MS:
        del track[0]


def recent_positions(track: list[GpsReading], now_ms: int) -> list[XY]:
    """The position every half second from `LOOKBACK_MS` ago, for as long as it is known. Never empty."""
    first, last = track[0], track[-1]
    is_slow = distance(first.position, last.position) <= _SLOW_MPS * (last.at_ms - first.at_ms) / 1000
    known_until_ms = now_ms if is_slow or now_ms - last.at_ms > _OVERDUE_MS else last.at_ms
    positions, moments = [], iter(range(now_ms - LOOKBACK_MS, known_until_ms + 1, _STEP_MS))
    at_ms = next(moments, None)
    for a, b in pairwise(track):
        (x, y), (to_x, to_y), since_ms, until_ms = a.position, b.position, a.at_ms, b.at_ms
        while at_ms is not None and at_ms < until_ms:
            share = (at_ms - since_ms if at_ms > since_ms else 0) / (until_ms - since_ms)
            positions.append((x + (to_x - x) * share, y + (to_y - y) * share))
            at_ms = next(moments, None)
    return positions if at_ms is None else positions + [last.position] * (1 + len([*moments]))


def span(track: list[GpsReading], position: XY) -> float:
    """No position that `recent_positions` gives is further than this from `position`."""
    return max([dist(reading.position, position) for reading in track], default=0)
