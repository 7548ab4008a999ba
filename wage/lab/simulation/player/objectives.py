"""Choosing among an objective's destinations, so that teammates do not all go to the nearest."""

from collections.abc import Sequence
from itertools import islice

from wage.engine.inspector import Inspector, QueryCompiler
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import distance
from wage.ruleset.schema.display import Navigation, ToMarker, ToPlayer

_TEAMMATE_PENALTY_METERS = 60  # how much farther someone will go for each teammate who is ahead of them
_MAX_CANDIDATES = 8


class ObjectiveArrow:
    def __init__(self, navigation: Navigation) -> None:
        target = navigation.target
        self.is_required = navigation.mode == "required"
        self.is_to_a_player = isinstance(target, ToPlayer)
        self.is_to_a_marker = isinstance(target, ToMarker)
        self.is_personal = isinstance(target, ToPlayer) and target.id is not None
        self._query = QueryCompiler().destination(target)

    def zones(self, inspector: Inspector, me: Player) -> list[Zone]:
        """The zones at which the arrow could point."""
        return inspector.destination_zones(me, self._query)

    def choose(
        self, inspector: Inspector, me: Player, shown: XY, teammates: Sequence[XY]
    ) -> tuple[XY, Zone | None]:
        """The spot to go to, and its zone if any. It is the one shown, unless teammates are nearer to it."""
        here = me.position or shown

        def cost(spot: XY) -> float:
            meters = distance(here, spot)
            return meters + _TEAMMATE_PENALTY_METERS * sum(
                distance(mate, spot) < meters for mate in teammates
            )

        if zones := self.zones(inspector, me):
            pointed_at = next((zone for zone in zones if zone.region.interior_point == shown), zones[0])
            is_settled = pointed_at.id in me.stays or not teammates
            zone = pointed_at if is_settled else min(zones, key=lambda zone: cost(zone.region.interior_point))
            return zone.region.interior_point, zone
        if teammates:
            spots = (item.position for item in inspector.destination_items(me, self._query) if item.position)
            return min(islice(spots, _MAX_CANDIDATES), key=cost, default=shown), None
        return shown, None
