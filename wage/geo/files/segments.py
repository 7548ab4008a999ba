"""Joining lines end to end: the segments of a walk that was paused, or the sides of a field."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from wage.geo.files.features import LatLng, Line

_NEAR_METERS = 25  # two ends that are this close are one place, to a phone's GPS
_MAX_PAUSE_SHARE = 0.2  # the longest gap within a track, as a share of the track's length
_MAX_LOOP_GAP_SHARE = 0.05
_MIN_WALK_METERS = 100
_MAX_REORDERED = 100  # finding an order takes quadratic time, so more lines are joined only as they come
_METERS_PER_DEGREE = 111_195


@dataclass(slots=True)
class Chain:
    """Lines that follow on from each other."""

    lines: list[Line]
    positions: list[LatLng]
    longest_gap: float = 0


def chains(lines: list[Line], *, is_one_track: bool) -> Iterator[Chain]:
    """The lines, joined where their ends meet. A line that is a loop by itself stays by itself.

    The gaps in one track may be longer, since whoever recorded it may have walked on during a pause.
    """
    lengths = [_length(line.positions) for line in lines]
    reach = max(_NEAR_METERS, _MAX_PAUSE_SHARE * sum(lengths) * is_one_track)
    pending: deque[Line] = deque()
    for line, length in zip(lines, lengths, strict=True):
        gap = _meters(line.positions[0], line.positions[-1])
        if length > _MIN_WALK_METERS and gap <= min(_NEAR_METERS, _MAX_LOOP_GAP_SHARE * length):
            yield Chain([line], line.positions)
        else:
            pending.append(line)
    may_reorder = len(pending) <= _MAX_REORDERED
    while pending:
        first = pending.popleft()
        chain = Chain([first], list(first.positions))
        while pending and _extend(chain, pending, reach, may_reorder):
            pass
        # Scraps of track that lie near each other are GPS noise, not a walk.
        if chain.longest_gap >= 1 and _length(chain.positions) < _MIN_WALK_METERS:
            yield from (Chain([line], line.positions) for line in chain.lines)
        else:
            yield chain


def _extend(chain: Chain, pending: deque[Line], reach: float, may_reorder: bool) -> bool:
    """Move the line that best continues the chain from `pending` to it. False if there is none."""
    gap, index, turn_chain, turn_line = _meters(chain.positions[-1], pending[0].positions[0]), 0, False, False
    if gap > _NEAR_METERS and may_reorder:
        nearest = min(
            (_meters(chain.positions[0 if a else -1], line.positions[-1 if b else 0]), number, a, b)
            for number, line in enumerate(pending)
            for a in (False, True)
            for b in (False, True)
        )
        # A longer gap is only ever a pause, after which the track goes on in order.
        if nearest[0] <= _NEAR_METERS and (gap > reach or nearest[0] < 1):
            gap, index, turn_chain, turn_line = nearest
    if gap > reach:
        return False
    line = pending[index]
    del pending[index]
    if turn_chain:
        chain.positions.reverse()
    chain.positions += reversed(line.positions) if turn_line else line.positions
    chain.lines.append(line)
    chain.longest_gap = max(chain.longest_gap, gap)
    return True


def _length(positions: list[LatLng]) -> float:
    return sum(_meters(*step) for step in pairwise(positions))


def _meters(start: LatLng, end: LatLng) -> float:
    east = math.remainder(end[1] - start[1], 360) * math.cos(math.radians(start[0]))
    return math.hypot(end[0] - start[0], east) * _METERS_PER_DEGREE
