"""Actions that put markers on the map and take them off."""

from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import map_markers
from wage.engine.mechanics.audiences import audience_of
from wage.engine.mechanics.scheduled import check_capacity
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.markers import MapMarker
from wage.engine.state.play import Play
from wage.engine.state.scalars import duration
from wage.engine.wire.common import ItemIcon
from wage.ruleset.schema.fields import is_color
from wage.ruleset.schema.interactions import Icon
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.texts import Template, Text
from wage.ruleset.schema.visible_to import VisibleTo

_MAX_LABEL_LENGTH = 80


@action("place_marker", addition=True)
class PlaceMarker(Action):
    """Put a labelled marker on the map. It stays where it was put, and no rule can read it."""

    at: Place
    """Where. If that is nowhere, as for a player with no position, nothing happens."""
    label: Text = ""
    """The words under it."""
    icon: Icon = Icon(type="mdi", value="map-marker")
    """Its picture."""
    color: Value | None = None
    """In place of the icon's own."""
    id: Template | None = None
    """It replaces the marker with this id. Write `"order {same.teamId}"` for one to each team."""
    for_ms: Value | None = None
    """How long it lasts. By default, until it is removed."""
    visible_to: VisibleTo = None
    """By default, everyone."""

    def compile(self, scope: Scope) -> Effect:
        locate, color, lasts = scope.place(self.at), scope.value(self.color), scope.value(self.for_ms)
        label, name = scope.text(self.label), scope.text(self.id or "")

        def run(play: Play, binding: Binding) -> None:
            if (position := locate(play, binding)) is None:
                return
            markers, paint = play.world.markers, color(play, binding)
            icon: ItemIcon = {
                "type": self.icon.type,
                "value": self.icon.value,
                "color": paint if is_color(paint) else self.icon.color,
            }
            marker = MapMarker(
                position,
                label(play, binding)[:_MAX_LABEL_LENGTH],
                icon,
                play.world.elapsed_ms + duration(lasts(play, binding)) if self.for_ms else None,
                audience_of(play, self.visible_to, binding),
            )
            key = map_markers.key_of(name(play, binding)) if self.id else _unused_key(play)
            markers.pop(key, None)  # so that the dictionary stays in order of age
            check_capacity(markers, map_markers.MAX_MARKERS)
            markers[key] = marker

        return run


def _unused_key(play: Play) -> str:
    play.world.markers_made += 1
    return str(play.world.markers_made)


@action("remove_marker", addition=True)
class RemoveMarker(Action):
    """Take a marker off the map, if it is there."""

    id: Template
    """As given to `place_marker`."""

    def compile(self, scope: Scope) -> Effect:
        name = scope.text(self.id)

        def run(play: Play, binding: Binding) -> None:
            play.world.markers.pop(map_markers.key_of(name(play, binding)), None)

        return run
