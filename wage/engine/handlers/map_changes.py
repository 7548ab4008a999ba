"""What each edit of the map did, and the words for it on the undo and redo buttons."""

from functools import lru_cache
from math import isclose

from wage.engine import inputs
from wage.engine.state.layout import Layout, Zone
from wage.engine.state.venue import MapChange, MapStep, Motion
from wage.geo import Placement
from wage.i18n import trc, trn


def changes_made(edit: inputs.MapEdit, old: Layout, new: Layout) -> list[MapChange]:
    match edit:
        case inputs.Place(point_id=str(id)):
            return [MapChange("move", point.name or id) for point in new.spec.points if point.id == id]
        case inputs.Place(zone_id=str(id)):
            return [MapChange(_motion(old.zones[id].placement, new.zones[id].placement), new.zones[id].name)]
        case inputs.Place():
            return [MapChange(_motion(old.placement, new.placement))]
        case inputs.SetZone(zone_id=id):
            return [_zone_change(edit, old.zones[id], new.zones[id])]
        case inputs.AddZone(zone_id=id):
            return [MapChange("add", new.zones[id].name)]
        case inputs.RemoveZone(zone_id=id):
            return [MapChange("remove", old.zones[id].name)]
        case inputs.SetCourse():
            return [MapChange("replace_course" if edit.checkpoints else "clear_course")]
        case inputs.SetCheckpoint(checkpoint=inputs.Checkpoint(zone_id=str(id))):
            is_moved = old.zones[id].placed.center != new.zones[id].placed.center
            return [MapChange("move" if is_moved else "edit", new.zones[id].name)]
        case inputs.SetCheckpoint():
            return [MapChange("add", zone.name) for zone in new.zones.values() if zone.id not in old.zones]
        case inputs.SetOverlay():
            return [MapChange("add_overlay" if edit.overlay else "remove_overlay")]
        case inputs.OrderCheckpoint(zone_id=id):
            return [MapChange("reorder", new.zones[id].name)]
    return []


def next_label(steps: list[MapStep]) -> str | None:
    """What the next undo or redo is about, such as "move Jail" or "add Oak and 3 more changes"."""
    if not steps:
        return None
    first, *others = steps[-1].changes or [MapChange("move")]
    label = _label_for_map(first) if first.name is None else _label_for_part(first)
    if not others:
        return label
    return trn(
        "{change} and {count} more change", "{change} and {count} more changes", len(others), change=label
    )


def _motion(old: Placement | None, new: Placement | None) -> Motion:
    if old is None or new is None:
        return "place"
    is_resized = not isclose(old.scale, new.scale, rel_tol=1e-4)
    if 0.01 < (old.rotation - new.rotation) % 360 < 359.99:
        return "turn_and_resize" if is_resized else "turn"
    return "resize" if is_resized else "move"


def _zone_change(edit: inputs.SetZone, old: Zone, new: Zone) -> MapChange:
    if edit.outline is not None:
        return MapChange("redraw" if edit.outline else "reset", new.name)
    has_new_clue = old.spec.challenge != new.spec.challenge
    if has_new_clue == (old.name != new.name):
        return MapChange("edit", new.name)
    return MapChange("change_clue", new.name) if has_new_clue else MapChange("rename", old.name)


@lru_cache(maxsize=16)
def _label_for_map(change: MapChange) -> str:
    return {
        "place": trc("a change to undo or redo", "place the map"),
        "turn": trc("a change to undo or redo", "turn the map"),
        "resize": trc("a change to undo or redo", "resize the map"),
        "turn_and_resize": trc("a change to undo or redo", "turn and resize the map"),
        "move": trc("a change to undo or redo", "move the map"),
        "replace_course": trc("a change to undo or redo", "replace the course"),
        "clear_course": trc("a change to undo or redo", "remove all checkpoints"),
        "add_overlay": trc("a change to undo or redo", "add your own map"),
        "remove_overlay": trc("a change to undo or redo", "remove your own map"),
    }[change.kind]


@lru_cache(maxsize=256)
def _label_for_part(change: MapChange) -> str:
    name = change.name
    return {
        "place": trc("a change to undo or redo", "place {name}", name=name),
        "turn": trc("a change to undo or redo", "turn {name}", name=name),
        "resize": trc("a change to undo or redo", "resize {name}", name=name),
        "turn_and_resize": trc("a change to undo or redo", "turn and resize {name}", name=name),
        "move": trc("a change to undo or redo", "move {name}", name=name),
        "add": trc("a change to undo or redo", "add {name}", name=name),
        "remove": trc("a change to undo or redo", "remove {name}", name=name),
        "edit": trc("a change to undo or redo", "edit {name}", name=name),
        "rename": trc("a change to undo or redo", "rename {name}", name=name),
        "redraw": trc("a change to undo or redo", "redraw {name}", name=name),
        "reset": trc("a change to undo or redo", "reset {name}", name=name),
        "reorder": trc("a change to undo or redo", "reorder {name}", name=name),
        "change_clue": trc("a change to undo or redo", "change the clue of {name}", name=name),
    }[change.kind]
