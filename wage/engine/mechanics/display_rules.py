"""Compiling the rules that decide what phones show: the theme, visibility, objectives and the HUD."""

from wage.engine.expressions.dependencies import dependencies_of
from wage.engine.expressions.filters import always_true
from wage.engine.expressions.scope import Scope
from wage.engine.expressions.texts import values_in_text
from wage.engine.mechanics import map_markers, visibility
from wage.engine.state.binding import Binding, Reader, Test
from wage.engine.state.play import DisplayRules, Finder, HudLine, Objective, Play, RouteStage, ZoneLook
from wage.engine.state.result_cache import Dependencies
from wage.engine.state.world import Player
from wage.geo import XY
from wage.ruleset import Spec
from wage.ruleset.schema import display

__all__ = ["Objective", "compile_display_rules"]


def compile_display_rules(spec: Spec, scope: Scope) -> DisplayRules:
    """The parts share one scope, so their order fixes the keys of their random draws and must not change."""
    theme = spec.theme
    return DisplayRules(
        markers=[(scope.test(marker.when), marker.color) for marker in theme.player_markers],
        headings=[(scope.test(rule.when), rule.visible) for rule in theme.player_headings.others],
        visibility=[(one, scope.test(one.viewer), scope.test(one.target)) for one in spec.visibility],
        periods=list(dict.fromkeys(one.every_ms for one in spec.visibility if one.every_ms)),
        zones=[_zone_look(look, scope) for look in theme.zones],
        can_hide_zones=any(not look.visible for look in theme.zones),
        objectives=[_objective(objective, scope) for objective in spec.objectives],
        hud=[_hud_line(line, scope) for line in spec.hud],
        briefing=scope.text(spec.briefing),
        phase_status=[[scope.text(line) for line in phase.status] for phase in spec.phases],
        visibility_dependencies=[_visibility_dependencies(one) for one in spec.visibility],
        zone_dependencies=_zone_dependencies(theme.zones, with_appearance=True),
        hidden_zone_dependencies=_zone_dependencies(theme.zones, with_appearance=False),
        route=[_route_stage(stage, scope) for stage in spec.route],
    )


def _route_stage(stage: display.RouteStage, scope: Scope) -> RouteStage:
    return RouteStage(
        scope.test(stage.when),
        scope.zones(None, stage.zone_tag),
        scope.target_test(stage.where),
        scope.value(stage.first),
        scope.value(stage.limit),
        stage,
        dependencies_of(stage.zone_tag, *stage.where, stage.first, stage.limit, for_each="zone"),
    )


def _visibility_dependencies(entry: display.Visibility) -> Dependencies | None:
    team = [] if entry.team_relation == "any" else ["same.teamId"]
    return dependencies_of(*entry.target, on_same=entry.viewer, paths=team, for_each="other")


def _zone_dependencies(looks: list[display.ZoneLook], *, with_appearance: bool) -> Dependencies | None:
    drawn = looks if with_appearance else []
    return dependencies_of(
        *(name for look in looks for name in (look.zone_id, look.zone_tag)),
        *(look.color for look in drawn),
        *(value for look in drawn for value in values_in_text(look.label or "")),
        on_same=[one for look in looks for one in look.when],
        for_each="zone",
    )


def _hud_line(line: display.HudLine, scope: Scope) -> HudLine:
    when, label = scope.test(line.when), scope.text(line.label)
    return HudLine(when, label, scope.value(line.value), scope.value(line.max), line.format)


def _zone_look(look: display.ZoneLook, scope: Scope) -> ZoneLook:
    zones = scope.zones(look.zone_id, look.zone_tag) if look.zone_id or look.zone_tag else None
    label = None if look.label is None else scope.text(look.label)
    return ZoneLook(zones, scope.test(look.when), look.visible, scope.value(look.color), label)


def _objective(objective: display.Objective, scope: Scope) -> Objective:
    navigation = objective.navigation
    destination = _finder(navigation.target, scope) if navigation else None
    mode = navigation.mode if navigation else "suggested"
    return Objective(scope.test(objective.when), scope.text(objective.text), destination, mode)


def _finder(target: display.Destination, scope: Scope) -> Finder:
    """Compile an objective's destination. It uses only what the viewer may see."""
    match target:
        case display.ToPoint():
            point_id = scope.value(target.point_id)
            return lambda play, viewer: play.layout.point(point_id(play, Binding(viewer)))
        case display.ToSpot():
            return lambda play, viewer: viewer.spot
        case display.ToMarker():
            if target.id is None:
                return map_markers.nearest
            marker_id = scope.text(target.id)
            return lambda play, viewer: map_markers.position_of(
                play, viewer, marker_id(play, Binding(viewer))
            )
        case display.ToZone():
            zones = scope.zones(target.zone_id, target.zone_tag)
            fits = scope.target_test(target.where)
            dependencies = dependencies_of(target, for_each="zone")
            return lambda play, viewer: visibility.nearest_zone(
                play, viewer, zones(play, Binding(viewer)), fits, dependencies
            )
        case display.ToItem():
            kind = scope.value(target.item_kind)
            return lambda play, viewer: visibility.nearest_item(
                play, viewer, kind(play, Binding(viewer)), always_true
            )
        case display.ToPlayer():
            player_id = scope.value(target.id) if target.id else None
            fits = scope.target_test(target.where)
            if player_id is None:
                dependencies = dependencies_of(*target.where, for_each="other")
                return lambda play, viewer: visibility.nearest_player(play, viewer, fits, dependencies)
            return lambda play, viewer: _to_player(play, viewer, player_id, fits)
    raise TypeError(f"no way to find a {target.kind}")


def _to_player(play: Play, viewer: Player, player_id: Reader, fits: Test) -> XY | None:
    binding = Binding(viewer)
    player = play.player(player_id(play, binding))
    shown = visibility.sighting(play, viewer, player) if player and fits(play, binding, player) else None
    return shown.position if shown else None
