"""The markers that rules have put on the map, as a viewer is shown them."""

from itertools import islice

from wage.engine.mechanics import map_markers
from wage.engine.state.markers import MapMarker
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.engine.views.markers import MAX_SEEN
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.wire import markers as wire


def markers_view(play: Play, projection: ProjectionCache, viewer: Player | None) -> wire.WithMarkers:
    """With no viewer, the host's. After the end phones get none, since one may be where a player stood."""
    if not play.world.markers or (viewer and play.world.status == "ended"):
        return {}
    seen = (
        [*islice(map_markers.seen_by(play, viewer), MAX_SEEN)][::-1]
        if viewer
        else play.world.markers.values()
    )
    return {"markers": [_marker(one, projection, viewer is None) for one in seen]} if seen else {}


def _marker(marker: MapMarker, projection: ProjectionCache, for_gm: bool) -> wire.MapMarker:
    position = projection.position(marker.position)
    shown: wire.MapMarker = {"position": position, "label": marker.label, "icon": marker.icon}
    if marker.until_ms is not None:
        shown["untilMs"] = marker.until_ms
    if for_gm and marker.audience and marker.audience.team_id:
        shown["teamId"] = marker.audience.team_id
    return shown
