"""The first-match lists that decide what phones show, compiled."""

from collections.abc import Callable
from dataclasses import dataclass

from wage.engine.expressions.filters import anything
from wage.engine.expressions.scope import Scope, Zones
from wage.engine.mechanics import visibility
from wage.engine.state.binding import Binding, Reader, Test, Writer
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.geo import XY
from wage.ruleset import Spec
from wage.ruleset.schema import display

_TEAMLESS = "#2563eb"

Finder = Callable[[Play, Player], XY | None]


@dataclass(frozen=True, slots=True)
class ZoneLook:
    zones: Zones | None
    when: Test
    visible: bool
    color: Reader
    label: Writer | None

    def matches(self, play: Play, binding: Binding, viewer: Player, zone: Zone) -> bool:
        return (self.zones is None or zone in self.zones(play, binding)) and self.when(play, binding, viewer)


@dataclass(frozen=True, slots=True)
class Objective:
    when: Test
    text: Writer
    destination: Finder | None
    mode: str


@dataclass(frozen=True, slots=True)
class HudLine:
    when: Test
    label: Writer
    value: Reader
    max: Reader
    format: str | None


class Looks:
    def __init__(self, spec: Spec, scope: Scope) -> None:
        theme = spec.theme
        self.markers = [(scope.test(marker.when), marker.color) for marker in theme.player_markers]
        self.headings = [(scope.test(rule.when), rule.visible) for rule in theme.player_headings.others]
        self.visibility = [(one, scope.test(one.viewer), scope.test(one.target)) for one in spec.visibility]
        self.periods = list(dict.fromkeys(one.every_ms for one in spec.visibility if one.every_ms))
        self.zones = [_zone_look(look, scope) for look in theme.zones]
        self.can_hide_zones = any(not look.visible for look in self.zones)
        self.objectives = [_objective(objective, scope) for objective in spec.objectives]
        self.hud = [
            HudLine(
                scope.test(h.when), scope.text(h.label), scope.value(h.value), scope.value(h.max), h.format
            )
            for h in spec.hud
        ]
        self.briefing = scope.text(spec.briefing)
        self.phase_status = [[scope.text(line) for line in phase.status] for phase in spec.phases]

    def color(self, play: Play, binding: Binding, player: Player) -> str:
        """The binding has the viewer as `same`, and the player as `other`."""
        for test, color in self.markers:
            if test(play, binding, player):
                return color
        return play.world.teams[player.team_id].color if player.team_id else _TEAMLESS

    def objective(self, play: Play, player: Player) -> Objective | None:
        binding = Binding(player, player)
        for objective in self.objectives:
            if objective.when(play, binding, player):
                return objective
        return None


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
    """Finds where an arrow points, by what the viewer may know."""
    match target:
        case display.ToPoint():
            point_id = scope.value(target.point_id)
            return lambda play, viewer: play.layout.point(point_id(play, Binding(viewer)))
        case display.ToSpot():
            return lambda play, viewer: viewer.spot
        case display.ToZone():
            zones = scope.zones(target.zone_id, target.zone_tag)
            fits = scope.target_test(target.where)
            return lambda play, viewer: visibility.nearest_zone(
                play, viewer, zones(play, Binding(viewer)), fits
            )
        case display.ToItem():
            kind = scope.value(target.item_kind)
            return lambda play, viewer: visibility.nearest_item(
                play, viewer, kind(play, Binding(viewer)), anything
            )
        case display.ToPlayer():
            player_id = scope.value(target.id) if target.id else None
            fits = scope.target_test(target.where)
            return lambda play, viewer: _to_player(play, viewer, player_id, fits)
    raise TypeError(f"no way to find a {target.kind}")


def _to_player(play: Play, viewer: Player, player_id: Reader | None, fits: Test) -> XY | None:
    binding = Binding(viewer)
    if player_id is None:
        return next(
            (s.position for p, s in visibility.players_seen(play, viewer) if fits(play, binding, p)), None
        )
    player = play.player(player_id(play, binding))
    shown = visibility.sighting(play, viewer, player) if player and fits(play, binding, player) else None
    return shown.position if shown else None
