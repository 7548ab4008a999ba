"""How far apart two players are, for a verb's range.

Their latest fixes were taken at different moments, and a runner covers 8 m between two reports. So the
distance is the least between their two tracks at the same moments, over the last few seconds.
"""

from collections.abc import Iterator
from math import dist

import numpy as np

from wage.engine.state.play import Play
from wage.engine.state.result_cache import POSITIONS, Dependencies, Verdicts
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.neighbours import Mask
from wage.geo.plane import TOLERANCE, distance
from wage.geo.track import MOMENTS, recent_positions, span

MAX_GAIN_METERS = 20
"""Tracks never bring two players nearer than their latest positions less this, which bounds the search."""

_SLACK_METERS = 0.01  # more than a distance on tracks loses by being rounded
_FEW = 4  # Up to this many players are quicker to measure one by one.
_TRACKS = Dependencies(frozenset({POSITIONS}))


def meters_between(play: Play, a: Player, b: Player, *, look_back: bool = True) -> float | None:
    """None if either has no position. Without `look_back`, only the last moment known for both counts."""
    if a.position is None or b.position is None:
        return None
    return _on_tracks(play, a, b, distance(a.position, b.position), look_back)


def players_within(
    play: Play, player: Player, meters: float, *, look_back: bool = True, only: Verdicts | None = None
) -> Iterator[tuple[Player, float]]:
    """Those in range, the player included, with their distances. They come in order of latest position."""
    if player.position is None:
        return
    among = may_be_within(play, player, meters, only.not_failed()) if only else None
    farthest = meters + MAX_GAIN_METERS * bool(player.track)
    sure_miss = meters + _SLACK_METERS + span(player.track, player.position)
    for index, latest in play.spots.around(player.position, farthest, among):
        if only is None or only.passes(index):
            other = play.players[index]
            if (
                latest > sure_miss
                and other.position
                and latest > sure_miss + span(other.track, other.position)
            ):
                continue
            if (apart := _on_tracks(play, player, other, latest, look_back)) <= meters + TOLERANCE:
                yield other, apart


def may_be_within(play: Play, player: Player, meters: float, among: Mask) -> Mask:
    """Narrow a mask of `play.players` to those in range, and perhaps a few more. It is quick for a crowd."""
    latest = play.spots.distances(player.position or (np.nan, np.nan))
    is_near: Mask = among & (latest <= meters + _SLACK_METERS)
    if not player.track:
        return is_near
    (unsure,) = (among & ~is_near & (latest <= meters + MAX_GAIN_METERS + _SLACK_METERS)).nonzero()
    tables = play.results.of(_TRACKS) if play.results else None
    if tables is None or len(unsure) <= _FEW:
        is_near[unsure] = True
        return is_near
    if not tables:
        tables[None] = np.empty((len(latest), MOMENTS), dtype=complex), np.zeros(len(latest), dtype=bool)
    rows, is_filled = tables[None]
    for index in unsure[~is_filled[unsure]].tolist():
        rows[index], is_filled[index] = _as_row(play, play.players[index]), True
    is_near[unsure] = (abs(rows[unsure] - _as_row(play, player)) <= meters + _SLACK_METERS).any(axis=1)
    return is_near


def _as_row(play: Play, player: Player) -> list[complex]:
    """The recent positions as complex numbers, and NaN for each moment at which the position is unknown."""
    known = [complex(x, y) for x, y in _recent(play, player)] if player.track else []
    return known + [complex(np.nan)] * (MOMENTS - len(known))


def _on_tracks(play: Play, a: Player, b: Player, latest: float, look_back: bool) -> float:
    # A bot, someone who was put in place, and anyone in a game of semantics 1 has no track.
    if a is b or not (a.track and b.track):
        return latest
    apart = list(map(dist, _recent(play, a), _recent(play, b)))
    return max(round(min(apart) if look_back else apart[-1], 2), latest - MAX_GAIN_METERS)


def _recent(play: Play, player: Player) -> list[XY]:
    now_ms, cached = play.world.at_ms, play.recent_positions.get(player.id)
    if cached is None or cached[0] != now_ms:
        cached = play.recent_positions[player.id] = now_ms, recent_positions(player.track, now_ms)
    return cached[1]
