"""The markers that rules put on the map."""

from typing import NotRequired, TypedDict

from wage.engine.wire.common import ItemIcon, LatLng


class MapMarker(TypedDict):
    position: LatLng
    label: str
    icon: ItemIcon
    untilMs: NotRequired[int]
    """The `elapsedMs` at which it goes."""
    teamId: NotRequired[str]
    """For the host: only this team is shown it."""


class WithMarkers(TypedDict, total=False):
    markers: list[MapMarker]
    """Oldest first. Left out if there are none."""
