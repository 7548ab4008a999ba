"""Changing, adding and removing zones, to fit a game to one park."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import count
from typing import Any

from wage.engine import inputs
from wage.engine.handlers.placement import (
    MAX_METERS_FROM_ORIGIN,
    check_editable,
    check_on_earth,
    map_edited,
    zone_named,
)
from wage.engine.mechanics.challenges import printed_code
from wage.engine.spatial.positions import checked_position
from wage.engine.state.layout import Zone, region_of
from wage.engine.state.play import Play
from wage.engine.state.venue import ZoneEdit
from wage.geo import XY, Frame, Placement, Region
from wage.geo.plane import distance
from wage.geo.region import Outline
from wage.i18n import tr, translate
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import RulesetError
from wage.ruleset.schema.challenge import Challenge
from wage.ruleset.schema.map import MAX_SHAPES
from wage.ruleset.schema.self_crossing import is_tangled
from wage.ruleset.validation.validate import validate
from wage.typed_text import is_blank, is_longer, one_line, without_controls

MAX_CORNERS = 2000
MAX_ADDED = 200
MAX_NAME_LENGTH = 60
MAX_OUTLINE_METERS = 50_000

Polygons = Sequence[Sequence[Sequence[XY]]]


def set_zone(play: Play, command: inputs.SetZone) -> None:
    check_editable(play)
    zone, venue = zone_named(play, command.zone_id), play.world.venue
    edit = deepcopy(venue.edits.get(zone.id)) or ZoneEdit()
    if command.name is not None:
        edit.name = checked_name(play, command.name)
    if command.challenge is not None:
        set_challenge(play, edit, zone, command.challenge)
    if command.outline:
        center = _checked_region(command.outline).center
        placement = zone.placement or _first_placement(play, zone, center)
        back = placement.inverse()
        edit.outline = [
            [[back.of(checked_position(*c)) for c in ring] for ring in rings] for rings in command.outline
        ]
        if zone.placement is None:
            venue.placements[zone.id] = placement
    elif command.outline is not None:
        edit.outline = None
    venue.edits[zone.id] = edit
    map_edited(play)


def set_challenge(
    play: Play, edit: ZoneEdit, zone: Zone | None, given: dict[str, Any], *, is_whole: bool = False
) -> None:
    """Write a challenge into a zone's edit. With `is_whole`, nothing is kept of the old one but its code."""
    old = zone.spec.challenge if zone else None
    code = old.code if old else edit.last_code
    if zone and play.semantics.code_lost_when_turned_off:
        code = code and printed_code(play, zone)
    edit.challenge = _checked_challenge(given, None if is_whole else old, code)
    edit.last_code = None if edit.challenge else code


def add_zone(play: Play, command: inputs.AddZone) -> None:
    check_editable(play)
    venue, lead = play.world.venue, play.layout.placement
    original = None if command.copy_of is None else zone_named(play, command.copy_of)
    if lead is None or (original and original.placement is None):
        raise Refusal(RefusalCode.NOT_PLACED, tr("Place the map first, and then add zones to it."))
    if len(venue.added.keys() - venue.order) >= MAX_ADDED:
        raise Refusal(
            RefusalCode.TOO_MANY_ZONES,
            tr("At most {limit} zones can be added to a map.", limit=MAX_ADDED),
            limit=MAX_ADDED,
        )
    if command.zone_id != free_id(play, command.copy_of):
        raise Refusal(RefusalCode.BAD_ZONE_ID, f"The next zone's id is {free_id(play, command.copy_of)}.")
    stem = original.name.rstrip("0123456789").strip() if original else "Zone"
    name = next_name(play, stem) if command.name is None else checked_name(play, command.name)
    at = checked_position(*command.at) if command.at else _beside(original, lead)
    edit = deepcopy(venue.edits.get(original.id) if original else None) or ZoneEdit()
    edit.name, edit.last_code, followed, placement = name, None, lead, Placement(*at)
    if original and original.placement:
        # Leave out the code, or one printed sheet would open both zones.
        if challenge := original.spec.challenge:
            edit.challenge = challenge.model_dump(exclude={"code"})
        is_top_level = any(zone.id == original.id for zone in play.layout.spec.zones)
        followed = lead if is_top_level else original.followed or lead
        turn = original.placement.rotation, original.placement.scale
        placement = Placement.taking(region_of(original.spec).center, at, *turn)
    venue.added[command.zone_id] = venue.added.get(original.id, original.id) if original else None
    venue.edits[command.zone_id] = edit
    if command.step is not None:  # A zone whose adding was undone may have had this id.
        play.world.zone_states.pop(command.zone_id, None)
    venue.placements[command.zone_id] = followed.inverse().after(placement)
    map_edited(play)


def remove_zone(play: Play, command: inputs.RemoveZone) -> None:
    check_editable(play)
    zone = zone_named(play, command.zone_id)
    if not is_removable(play, zone):
        raise Refusal(
            RefusalCode.ZONE_REQUIRED,
            tr("This game needs {zone}. Move it or redraw it instead.", zone=zone.name),
        )
    play.world.venue.removed.append(zone.id)
    for player in play.world.players.values():
        for gone in zone.spec.family():
            player.stays.pop(gone.id, None)
    map_edited(play)


def is_removable(play: Play, zone: Zone) -> bool:
    leads = zone is play.layout.play_area or zone.id == play.layout.lead_id
    return not leads and not any(one.required for one in zone.spec.family())


def free_id(play: Play, copy_of: str | None) -> str:
    added = play.world.venue.added
    taken = {*added, *(zone.id for zone in play.rules.spec.map.all_zones())}
    stem = (copy_of and added.get(copy_of, copy_of)) or "zone"
    return next(id for number in count(2) if (id := f"{stem[:90]}_{number}") not in taken)


def as_inputs(play: Play, frame: Frame | None, zone_id: str, outline: Polygons) -> list[inputs.Input]:
    """The inputs that give a zone an outline of latitudes and longitudes.

    If nothing is placed yet and the outline is far from the frame's origin, they anchor the frame first.
    """
    corners = [corner for rings in outline for ring in rings for corner in ring]
    _check_corner_count(len(corners))
    for corner in corners:
        check_on_earth(*corner)
    given: list[inputs.Input] = []
    is_far = frame is None or distance(frame.to_local(*corners[0]), (0, 0)) > MAX_METERS_FROM_ORIGIN
    if frame is None or (is_far and not play.world.venue.placements):
        frame = Frame(*corners[0])
        given.append(inputs.Anchor(*corners[0]))
    local = [[[frame.to_local(*corner) for corner in ring] for ring in rings] for rings in outline]
    return [*given, inputs.SetZone(zone_id, outline=local)]


def _check_corner_count(corners: int) -> None:
    if corners < 3:
        raise Refusal(RefusalCode.BAD_OUTLINE, tr("An outline needs at least three corners."))
    if corners > MAX_CORNERS:
        raise Refusal(
            RefusalCode.BAD_OUTLINE,
            tr("An outline can have at most {limit} corners.", limit=MAX_CORNERS),
            limit=MAX_CORNERS,
        )


def _checked_region(outline: Polygons) -> Region:
    rings = [ring for polygon in outline for ring in polygon]
    _check_corner_count(sum(map(len, rings)))
    if len(rings) > MAX_SHAPES:
        raise Refusal(
            RefusalCode.BAD_OUTLINE,
            tr("An outline can have at most {limit} parts and holes.", limit=MAX_SHAPES),
            limit=MAX_SHAPES,
        )
    _check_corner_count(min(map(len, rings)) if all(outline) else 0)
    if (
        meters := max(distance(checked_position(*c), (0, 0)) for ring in rings for c in ring)
    ) > MAX_OUTLINE_METERS:
        message = tr("That outline is {km:,.0f} km from the map. Move the map there first.", km=meters / 1000)
        raise Refusal(RefusalCode.BAD_OUTLINE, message, distanceMeters=round(meters))
    if any(is_tangled(list(ring)) for ring in rings):
        raise Refusal(
            RefusalCode.BAD_OUTLINE,
            tr("That outline crosses itself too often. Draw it in order round the edge."),
        )
    region = Region(
        [Outline(tuple(polygon[0])) for polygon in outline],
        [Outline(tuple(hole)) for polygon in outline for hole in polygon[1:]],
    )
    if region.geometry.area < 1:
        raise Refusal(RefusalCode.BAD_OUTLINE, tr("That outline has no area inside it."))
    return region


def _first_placement(play: Play, zone: Zone, center: XY) -> Placement:
    """Drawing a placeable zone places it, so that whatever follows it lands there too."""
    if not any(top.id == zone.id and top.placeable for top in play.layout.spec.zones):
        raise Refusal(
            RefusalCode.NOT_PLACED, tr("Place the map first, and then draw {zone}.", zone=zone.name)
        )
    return Placement.taking(region_of(zone.spec).center, center)


def checked_name(play: Play, typed: str) -> str:
    if play.semantics.names_by_code_point:
        name = " ".join(typed.split())
        fits = 0 < len(name) <= MAX_NAME_LENGTH
    else:
        name = one_line(without_controls(one_line(typed)))
        fits = not (is_blank(name) or is_longer(name, MAX_NAME_LENGTH))
    if not fits:
        raise Refusal(
            RefusalCode.BAD_NAME, tr("A zone's name has from 1 to {limit} characters.", limit=MAX_NAME_LENGTH)
        )
    return name


# A client that knows only of prompts and answers must not wipe these.
_KEPT_UNLESS_GIVEN = {"choices", "tolerance", "attempts", "clue", "hint", "picture", "photo"}


def _checked_challenge(given: dict[str, Any], old: Challenge | None, code: str | None) -> dict[str, Any]:
    """Validate an edited challenge. It keeps the zone's code, which may already be printed and posted."""
    if not given:
        return {}
    kept = old.model_dump(include=_KEPT_UNLESS_GIVEN, exclude_defaults=True) if old else {}
    try:
        challenge = validate(Challenge, kept | {"code": code} | deepcopy(given), None)
    except RulesetError as error:
        raise Refusal(
            RefusalCode.BAD_CHALLENGE, tr("That will not do: {problem}.", problem=error.problems[0].message)
        ) from error
    if not all(answer.strip() for answer in challenge.answers):
        raise Refusal(RefusalCode.BAD_CHALLENGE, tr("An answer cannot be empty."))
    return challenge.model_dump(exclude_none=True)


def next_translated_name(play: Play, stem: str, first: int = 1) -> str | None:
    """A default name in the game's language, or None if that is the same as in English.

    It goes into the input, since rules can read a name and a replay must not depend on a catalog.
    """
    translated = translate(stem, play.rules.spec.language)
    return None if translated == stem else next_name(play, translated, first)


def next_name(play: Play, stem: str, first: int = 1) -> str:
    """After Checkpoint 6 comes Checkpoint 7, and after Hill comes Hill 2."""
    names = {zone.name for zone in play.layout.zones.values()}
    numbers = count(max(first, 2 if stem in names else 1))
    return next(name for number in numbers if (name := f"{stem} {number}") not in names)


def _beside(original: Zone | None, lead: Placement) -> XY:
    if original is None or original.placed.geometry.is_empty:
        return lead.x, lead.y
    west, _, east, _ = original.placed.geometry.bounds
    return checked_position(original.placed.center[0] + (east - west) + 5, original.placed.center[1])
