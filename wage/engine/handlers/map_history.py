"""Undo and redo for the venue. Each step keeps only the values that its edits replaced."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from wage.engine import inputs
from wage.engine.handlers.map_changes import changes_made
from wage.engine.handlers.placement import check_editable, map_edited, move_origin
from wage.engine.state.play import Play
from wage.engine.state.venue import MapStep, Venue, VenuePatch
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode

# Past either limit the oldest steps are forgotten. Lowering one would break the replay of a stored undo.
MAX_STEPS = 100
MAX_STORED_VALUES = 10_000

T = TypeVar("T")


def apply_edit(play: Play, edit: inputs.MapEdit, handler: Callable[[Play, Any], None]) -> None:
    """Run an edit's handler, and add what it changed to the history."""
    world = play.world
    if edit.step is None:
        handler(play, edit)
        world.map_undo, world.map_redo = [], []
        return
    venue, origin, layout = _shallow_copy(world.venue), world.origin, play.layout
    options = world.options
    handler(play, edit)
    options = {id: value for id, value in options.items() if world.options[id] != value}
    # The `Place` that follows an `Anchor` may change nothing else, and must still name the step.
    is_same_step = bool(world.map_undo) and world.map_undo[-1].number == edit.step
    if (venue, origin) == (world.venue, world.origin) and not (is_same_step or _is_always_a_step(edit)):
        return
    patch, changes = _patch(world.venue, to=venue), changes_made(edit, layout, play.layout)
    if is_same_step:
        last = world.map_undo[-1]
        last.patch = _merged(last.patch, later=patch)
        last.options = options | last.options
        # Placing the map is only a part of setting a course on it.
        is_course = isinstance(edit, inputs.SetCourse | inputs.SetCheckpoint)
        earlier = [one for one in last.changes if not (is_course and one.moves_whole_map)]
        last.changes = list(dict.fromkeys([*earlier, *changes]))
    else:
        world.map_undo.append(MapStep(edit.step, changes, origin, patch, options))
    world.map_redo.clear()
    _trim(world.map_undo)


def undo(play: Play, _: inputs.UndoMap) -> None:
    check_editable(play)
    world = play.world
    if not world.map_undo:
        raise Refusal(RefusalCode.NOTHING_TO_UNDO, tr("There is no change to the map to undo."))
    if world.status != "lobby" and _unplaces(play, world.map_undo[-1]):
        raise Refusal(RefusalCode.NOTHING_TO_UNDO, tr("The game has begun, so its map must stay placed."))
    world.map_redo.append(_reverse(play, world.map_undo.pop()))


def redo(play: Play, _: inputs.RedoMap) -> None:
    check_editable(play)
    world = play.world
    if not world.map_redo:
        raise Refusal(RefusalCode.NOTHING_TO_REDO, tr("There is no change to the map to redo."))
    world.map_undo.append(_reverse(play, world.map_redo.pop()))


def _is_always_a_step(edit: inputs.MapEdit) -> bool:
    """In an anonymous copy such an edit may change nothing, and must still be there to undo."""
    has_challenge = isinstance(edit, inputs.SetZone) and bool(edit.challenge)
    return has_challenge or isinstance(edit, inputs.SetCourse | inputs.SetCheckpoint | inputs.SetOverlay)


def _reverse(play: Play, step: MapStep) -> MapStep:
    """Write a step's values into the world, and return the step that writes the present ones back."""
    world, patch, zones = play.world, step.patch, play.layout.zones
    before, origin, venue = _shallow_copy(world.venue), world.origin, world.venue
    _write(venue.placements, patch.placements)
    _write(venue.points, patch.points)
    _write(venue.edits, patch.edits)
    venue.added = venue.added if patch.added is None else dict(patch.added)
    venue.removed = venue.removed if patch.removed is None else list(patch.removed)
    venue.order = venue.order if patch.order is None else list(patch.order)
    venue.overlay = venue.overlay if patch.overlay is UNSET else patch.overlay
    options = {id: world.options[id] for id in step.options}
    if step.options and world.status == "lobby":
        world.options = world.options | step.options
    if step.origin != origin:
        move_origin(play, step.origin)
    map_edited(play)
    for zone_id in zones.keys() - play.layout.zones.keys():
        for player in world.players.values():
            player.stays.pop(zone_id, None)
    return MapStep(None, step.changes, origin, _patch(venue, to=before), options)


def _unplaces(play: Play, step: MapStep) -> bool:
    needed = {play.layout.lead_id, *(zone.id for zone in play.layout.spec.zones if zone.placeable)}
    return any(placement is None and id in needed for id, placement in step.patch.placements.items())


def _shallow_copy(venue: Venue) -> Venue:
    """The handlers replace a venue's values and never change one in place, so values can be shared."""
    return replace(
        venue,
        placements=dict(venue.placements),
        points=dict(venue.points),
        added=dict(venue.added),
        removed=list(venue.removed),
        edits=dict(venue.edits),
    )


def _patch(venue: Venue, to: Venue) -> VenuePatch:
    return VenuePatch(
        _differences(venue.placements, to.placements),
        _differences(venue.points, to.points),
        _differences(venue.edits, to.edits),
        None if venue.added == to.added else to.added,
        None if venue.removed == to.removed else to.removed,
        None if venue.order == to.order else to.order,
        UNSET if venue.overlay == to.overlay else to.overlay,
    )


def _differences(values: Mapping[str, T], to: Mapping[str, T]) -> dict[str, T | None]:
    return {key: to.get(key) for key in {**values, **to} if values.get(key) != to.get(key)}


def _merged(patch: VenuePatch, later: VenuePatch) -> VenuePatch:
    """One patch that reverses two edits. Where both changed a value, the earlier one has its original."""
    return VenuePatch(
        later.placements | patch.placements,
        later.points | patch.points,
        later.edits | patch.edits,
        later.added if patch.added is None else patch.added,
        later.removed if patch.removed is None else patch.removed,
        later.order if patch.order is None else patch.order,
        later.overlay if patch.overlay is UNSET else patch.overlay,
    )


def _write(values: dict[str, T], patch: Mapping[str, T | None]) -> None:
    for key, value in patch.items():
        if value is None:
            values.pop(key, None)
        else:
            values[key] = value


def _trim(steps: list[MapStep]) -> None:
    del steps[:-MAX_STEPS]
    size = sum(map(_size, steps))
    while size > MAX_STORED_VALUES and len(steps) > 1:
        size -= _size(steps.pop(0))


def _size(step: MapStep) -> int:
    patch = step.patch
    outlines = (edit.outline for edit in patch.edits.values() if edit and edit.outline)
    corners = sum(len(ring) for outline in outlines for rings in outline for ring in rings)
    parts = (patch.placements, patch.points, patch.edits, patch.added, patch.removed, patch.order)
    return corners + sum(len(part or ()) for part in parts)
