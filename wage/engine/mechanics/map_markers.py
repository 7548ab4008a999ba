"""The markers that rules put on the map, and who sees them."""

from collections.abc import Iterator

from wage.engine.mechanics import audiences
from wage.engine.state.markers import MapMarker
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import distance

MAX_MARKERS = 1000


def expire(play: Play) -> None:
    markers, now = play.world.markers, play.world.elapsed_ms
    for key in [key for key, one in markers.items() if one.until_ms is not None and one.until_ms <= now]:
        del markers[key]


def seen_by(play: Play, viewer: Player) -> Iterator[MapMarker]:
    """Newest first."""
    markers = reversed(play.world.markers.values())
    return (one for one in markers if audiences.includes(play, one.audience, viewer))


def nearest(play: Play, viewer: Player) -> XY | None:
    """The position of the nearest marker that the viewer sees; or, with no position, of the newest."""
    here = viewer.position
    positions = (one.position for one in seen_by(play, viewer))
    return min(positions, key=lambda there: distance(here or there, there), default=None)


def position_of(play: Play, viewer: Player, marker_id: object) -> XY | None:
    """The position of that marker, if the viewer sees it."""
    marker = play.world.markers.get(key_of(marker_id))
    return marker.position if marker and audiences.includes(play, marker.audience, viewer) else None


def key_of(marker_id: object) -> str:
    """The key in `World.markers` for a ruleset's id, which no marker without an id can have."""
    return f"id:{marker_id}"
