"""Reading an objective's arrow as a teammate would: it shows the nearest, but someone may be nearer still."""

from collections.abc import Sequence
from itertools import islice

from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import visibility
from wage.engine.state.binding import Binding
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import distance
from wage.ruleset.schema.display import Destination, ToItem, ToPlayer, ToZone

_LEAVE_IT_METERS = 60  # how much farther someone will go for each teammate who is ahead of them
_MAX_WEIGHED = 8


class Arrow:
    def __init__(self, target: Destination) -> None:
        scope = Scope("simulation", [])
        self.is_to_a_player = isinstance(target, ToPlayer)
        self.is_personal = isinstance(target, ToPlayer) and target.id is not None
        self._item_kind = scope.value(target.item_kind) if isinstance(target, ToItem) else None
        self._zones = scope.zones(target.zone_id, target.zone_tag) if isinstance(target, ToZone) else None
        self._fits = scope.target_test(target.where if isinstance(target, ToZone) else [])

    def zones(self, play: Play, me: Player) -> list[Zone]:
        """Those that it might point at."""
        binding = Binding(me)
        named = self._zones(play, binding) if self._zones else ()
        return [
            z
            for z in named
            if z.placed.pieces and self._fits(play, binding, z) and visibility.sees_zone(play, me, z)
        ]

    def choose(self, play: Play, me: Player, shown: XY, teammates: Sequence[XY]) -> tuple[XY, Zone | None]:
        """Where to go, and the zone that is there: where it points, unless teammates have that in hand."""
        here = me.position or shown

        def cost(spot: XY) -> float:
            meters = distance(here, spot)
            return meters + _LEAVE_IT_METERS * sum(distance(mate, spot) < meters for mate in teammates)

        if zones := self.zones(play, me):
            pointed_at = next((zone for zone in zones if zone.region.heart == shown), zones[0])
            is_settled = pointed_at.id in me.stays or not teammates
            zone = pointed_at if is_settled else min(zones, key=lambda zone: cost(zone.region.heart))
            return zone.region.heart, zone
        if self._item_kind and teammates:
            kind = self._item_kind(play, Binding(me))
            spots = (
                item.position
                for item in visibility.items_seen(play, me)
                if item.position and item.kind == kind
            )
            return min(islice(spots, _MAX_WEIGHED), key=cost, default=shown), None
        return shown, None
