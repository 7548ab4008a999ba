"""How far apart two players are, for a verb's range.

Their latest fixes were taken at different moments, and a runner covers 8 m between two reports. So the
distance is the least between their two tracks at the same moments, over the last few seconds.
"""

from collections.abc import Iterator
from math import dist

from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import TOLERANCE, distance
from wage.geo.track import recent_positions

MAX_GAIN_METERS = 20
"""Tracks never bring two players nearer than their latest positions less this, which bounds the search."""


def meters_between(play: Play, a: Player, b: Player, *, look_back: bool = True) -> float | None:
    """None if either has no position. Without `look_back`, only the last moment known for both counts."""
    if a.position is None or b.position is None:
        return None
    return _on_tracks(play, a, b, distance(a.position, b.position), look_back)


def players_within(
    play: Play, player: Player, meters: float, *, look_back: bool = True
) -> Iterator[tuple[Player, float]]:
    """Those in range, the player included, with their distances. They come in order of latest position."""
    if player.position is None:
        return
    for index, latest in play.spots.around(player.position, meters + MAX_GAIN_METERS * bool(player.track)):
        other = play.players[index]
        if (apart := _on_tracks(play, player, other, latest, look_back)) <= meters + TOLERANCE:
            yield other, apart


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
