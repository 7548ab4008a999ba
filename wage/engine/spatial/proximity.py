"""Which pairs are within each range that the rules name, and since when."""

import math
import struct
from collections.abc import Iterator, Sequence

import numpy as np

from wage.engine.state.play import Play
from wage.engine.state.world import Pairs, Player
from wage.geo.gps_filter import LINGER_MS
from wage.geo.neighbours import MAX_FOR_PLAIN_LOOPS, Indexes
from wage.geo.plane import TOLERANCE

# A pair's key holds both players' numbers, so that sorted keys are in join order.
_SHIFT = 32
_LOW = (1 << _SHIFT) - 1
_FEW_PAIRS = 200


def track_approaches(play: Play) -> None:
    """Update the pairs in each range.

    A pair meets on coming within the range. It parts once it is beyond the range plus its players' GPS
    margins, or has been outside the range for `LINGER_MS`.
    """
    pairs = play.world.pairs
    track = track_pairs_in_python if len(play.players) <= MAX_FOR_PLAIN_LOOPS else track_pairs_with_numpy
    for meters in play.rules.ranges:
        pairs[str(meters)] = track(play, meters, pairs.get(str(meters)) or Pairs())


def track_pairs_in_python(play: Play, meters: float, before: Pairs) -> Pairs:
    now, met_ms, rows = play.world.elapsed_ms, before.met_ms, []
    history = zip(_numbers(before.since_ms), _numbers(before.doubted_since_ms), strict=True)
    known = dict(zip(_numbers(before.keys), history, strict=True))
    placed = [(player.number, *player.position, player.margin) for player in play.players if player.position]
    farthest = (
        meters + 1.5 * max([one[3] for one in placed], default=0) + 1
    )  # No pair stays together beyond it.
    for index, (a, x, y, margin) in enumerate(placed, start=1):
        for b, other_x, other_y, other_margin in placed[index:]:
            if (
                not -farthest < (dx := x - other_x) < farthest
                or not -farthest < (dy := y - other_y) < farthest
            ):
                continue
            distance, was = math.sqrt(dx * dx + dy * dy), known.get(key := a << _SHIFT | b)
            if distance <= meters + TOLERANCE:
                rows.append((key, was[0] if was else now, 0))
                met_ms = met_ms if was else now
            elif was:
                doubted, both_margins = (
                    was[1] or now,
                    math.sqrt(margin * margin + other_margin * other_margin),
                )
                if distance <= meters + both_margins and now - doubted < LINGER_MS:
                    rows.append((key, was[0], doubted))
    keys, since, doubts = map(_packed, zip(*rows, strict=True)) if rows else (b"", b"", b"")
    return Pairs(keys, since, doubts, met_ms)


def track_pairs_with_numpy(play: Play, meters: float, before: Pairs) -> Pairs:
    """The same as `track_pairs_in_python`, vectorised for large games."""
    now = play.world.elapsed_ms
    numbers = np.array([player.number for player in play.players], dtype=np.int64)
    margins = np.array([player.margin for player in play.players], dtype=np.float64)
    a, b, distances = play.spots.pairs(meters + 1.5 * margins.max(initial=0))
    keys = numbers[a] << _SHIFT | numbers[b]
    order = keys.argsort()
    a, b, distances, keys = a[order], b[order], distances[order], keys[order]
    was_near, since, doubted = _as_last_tick(before, keys)
    within = distances <= meters + TOLERANCE
    if 8 * within.sum() == len(before.keys) and (within == was_near).all() and not doubted[within].any():
        return before
    doubted = np.where(within, 0, np.where(doubted, doubted, now))
    margin = np.sqrt(margins[a] ** 2 + margins[b] ** 2)
    near = within | (was_near & (distances <= meters + margin) & (now - doubted < LINGER_MS))
    since = np.where(was_near, since, now)
    packed_keys, packed_since, doubts = (one[near].astype("<i8").tobytes() for one in (keys, since, doubted))
    return Pairs(packed_keys, packed_since, doubts, now if (near & ~was_near).any() else before.met_ms)


class Partners:
    """An index by player of the pairs in range that met between `earliest_ms` and `latest_ms`."""

    def __init__(self, play: Play, meters: float, earliest_ms: int, latest_ms: int) -> None:
        pairs = play.world.pairs.get(str(meters)) or Pairs()
        self._lists: dict[int, list[int]] = {}
        self._keys: Indexes | None = None
        if len(pairs.keys) <= 8 * _FEW_PAIRS:
            for key, since_ms in zip(_numbers(pairs.keys), _numbers(pairs.since_ms), strict=True):
                if earliest_ms <= since_ms <= latest_ms:
                    self._lists.setdefault(key >> _SHIFT, []).append(key & _LOW)
                    self._lists.setdefault(key & _LOW, []).append(key >> _SHIFT)
        else:
            since = _column(pairs.since_ms)
            if len(keys := _column(pairs.keys)[(earliest_ms <= since) & (since <= latest_ms)]):
                self._keys = np.sort(np.concatenate([keys, (keys & _LOW) << _SHIFT | keys >> _SHIFT]))
        self._players = {player.number: player for player in play.players} if self else {}

    def __bool__(self) -> bool:
        return bool(self._lists) or self._keys is not None

    def of(self, player: Player) -> Iterator[Player]:
        """The player's partners, in join order."""
        numbers = self._lists.get(player.number, [])
        if self._keys is not None:
            first, last = self._keys.searchsorted([player.number << _SHIFT, (player.number + 1) << _SHIFT])
            numbers = (self._keys[first:last] & _LOW).tolist()
        return filter(None, map(self._players.get, numbers))


def _as_last_tick(before: Pairs, keys: Indexes) -> tuple[np.ndarray, Indexes, Indexes]:
    """For each key: whether the pair was near last tick, since when, and since when it seemed apart."""
    if not before.keys:
        return np.zeros(len(keys), dtype=bool), np.zeros_like(keys), np.zeros_like(keys)
    known = _column(before.keys)
    at = known.searchsorted(keys).clip(max=len(known) - 1)
    return known[at] == keys, _column(before.since_ms)[at], _column(before.doubted_since_ms)[at]


def _column(data: bytes) -> Indexes:
    return np.frombuffer(data, dtype="<i8")


def _numbers(data: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(data) // 8}q", data)


def _packed(numbers: Sequence[int]) -> bytes:
    return struct.pack(f"<{len(numbers)}q", *numbers)
