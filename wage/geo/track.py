"""Where a phone was at each moment of the last few seconds, worked out from its fixes."""

from itertools import pairwise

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
    return [_position_at(track, at_ms) for at_ms in range(now_ms - LOOKBACK_MS, known_until_ms + 1, _STEP_MS)]


def _position_at(track: list[GpsReading], at_ms: int) -> XY:
    for a, b in pairwise(track):
        if at_ms < b.at_ms:
            (x, y), (to_x, to_y) = a.position, b.position
            share = max(at_ms - a.at_ms, 0) / (b.at_ms - a.at_ms)
            return x + (to_x - x) * share, y + (to_y - y) * share
    return track[-1].position
