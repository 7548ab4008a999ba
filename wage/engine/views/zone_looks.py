"""How the zones look at one moment. Viewers who see them alike share one list."""

from collections.abc import Hashable
from typing import Any, cast

from wage.engine.expressions.dependencies import key_for
from wage.engine.mechanics import audiences, visibility
from wage.engine.state.binding import Binding
from wage.engine.state.kept_state import keeper_of
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, ZoneLook
from wage.engine.state.world import Player
from wage.engine.views.outlines import is_warped
from wage.engine.views.part_cache import PartCache
from wage.engine.views.projection_cache import ProjectionCache
from wage.engine.views.questions import add_question
from wage.engine.views.setup import zone_color
from wage.engine.wire import snapshot as wire
from wage.ruleset.schema.fields import is_color

_HOST = object()


class ZoneLooks:
    def __init__(
        self,
        play: Play,
        projection: ProjectionCache,
        parts: PartCache,
        known: dict[Hashable, list[wire.ZoneLook]],
        *,
        plain: bool,
        outlines: bool,
    ) -> None:
        """`known` holds the lists that are still true from an earlier moment, and is added to."""
        self._play, self._projection, self._parts = play, projection, parts
        self._shared_zones, self._is_plain, self._has_outlines = known, plain, outlines

    @property
    def are_alike_for_all(self) -> bool:
        rules = self._play.rules
        dependencies = rules.display_rules.zone_dependencies
        is_restricted = rules.audience_readers or self._play.layout.has_questions_by_team
        return dependencies is not None and not (dependencies.from_binding or is_restricted)

    def for_player(self, viewer: Player) -> list[wire.ZoneLook]:
        dependencies = self._play.rules.display_rules.zone_dependencies
        key = key_for(self._play, dependencies, Binding(viewer)) if dependencies else viewer.id
        if self._play.layout.has_questions_by_team:
            key = key, keeper_of(viewer)
        if withheld := audiences.withheld_zones(self._play, viewer):
            key = key, frozenset(zone.id for zone in withheld)
        if key not in self._shared_zones:
            self._shared_zones[key] = self._kept_or_drawn(viewer, key)
        return self._shared_zones[key]

    def _kept_or_drawn(self, viewer: Player, key: Hashable) -> list[wire.ZoneLook]:
        results, dependencies = self._play.results, self._play.rules.display_rules.zone_dependencies
        kept: dict[Hashable, list[wire.ZoneLook]] = {}
        if results and results.zones and dependencies and dependencies.is_about_zones:
            kept = results.zones.of(viewer).setdefault((ZoneLooks, dependencies), {})
        if key not in kept:
            kept[key] = self._parts.reuse(("zones", key), self._for_viewer(viewer))
        return kept[key]

    def for_gm(self) -> list[wire.ZoneLook]:
        if _HOST not in self._shared_zones:
            self._shared_zones[_HOST] = self._for_viewer(None)
        return self._shared_zones[_HOST]

    def _for_viewer(self, viewer: Player | None) -> list[wire.ZoneLook]:
        return [look for zone in self._play.layout.every_zone if (look := self._zone(zone, viewer))]

    def _zone(self, zone: Zone, viewer: Player | None) -> wire.ZoneLook | None:
        look = None if self._is_plain else visibility.zone_look(self._play, viewer or ONLOOKER, zone)
        if zone.placement is None or (viewer and look and not look.visible):
            return None
        if viewer and audiences.is_withheld(self._play, viewer, zone):
            return None
        return self.look(zone, viewer, look, as_outline=self._has_outlines)

    def look(
        self, zone: Zone, viewer: Player | None, look: ZoneLook | None, *, as_outline: bool = False
    ) -> wire.ZoneLook:
        play, binding = self._play, Binding(viewer, None, zone)
        color: Any = look.color(play, binding) if look else None
        shown: wire.ZoneLook = {
            "id": zone.id,
            "color": color if is_color(color) else zone_color(play, zone),
            "label": look.label(play, binding) if look and look.label else zone.name,
        }
        if zone.made:
            shown["made"] = True
            if shown["label"]:
                shown["labelAt"] = self._projection.position(zone.region.interior_point)
        if as_outline and play.world.warps and is_warped(zone):
            cast(dict[str, Any], shown)["outline"] = self._projection.outlines.of(zone)
        elif zone.made or zone.warp or any(child.warp and child.spec.exclusion for child in zone.children):
            shown["shape"] = self._projection.shape(zone.region)
        if zone.spec.challenge:
            add_question(shown, play.world, zone, viewer)
        if viewer is None:
            shown["state"] = dict(zone.state)
        return shown


# The host sees zones in the colours that someone with no team and no state would.
ONLOOKER = Player("", "", -1)
