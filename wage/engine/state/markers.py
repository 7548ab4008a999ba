"""A marker that a rule has put on the map."""

from msgspec import Struct

from wage.engine.state.audience import Audience
from wage.engine.wire.common import ItemIcon
from wage.geo import XY


class MapMarker(Struct, frozen=True):
    position: XY
    label: str
    icon: ItemIcon
    until_ms: int | None
    audience: Audience | None
