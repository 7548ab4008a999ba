"""A ruleset's map with the host's edits made in it."""

from collections.abc import Mapping, Sequence
from typing import Any

from wage.engine.state.venue import Venue, ZoneEdit
from wage.geo import XY
from wage.ruleset.schema.challenge import Challenge
from wage.ruleset.schema.map import Circle, Map, Overlay, Polygon, Position, Shape, Zone

_NEW_ZONE = Zone(id="zone", shapes=[Circle(center=Position(x=0, y=0), radius=20)])
_AS_A_COPY = {"zones": [], "placeable": False, "required": False}


def edited_map(drawn: Map, venue: Venue) -> Map:
    if venue.overlay is not None:
        drawn = drawn.model_copy(update={"overlay": Overlay(**venue.overlay) if venue.overlay else None})
    if not (venue.added or venue.removed or venue.edits or venue.order):
        return drawn
    plain = [_NEW_ZONE.model_copy(update={"id": id}) for id, source in venue.added.items() if source is None]
    return drawn.model_copy(update={"zones": _edited(drawn.zones, venue, plain)})


def _edited(siblings: list[Zone], venue: Venue, plain: Sequence[Zone] = ()) -> list[Zone]:
    """Apply the venue's edits to sibling zones.

    Copies come after the originals, in the order they were made, unless the venue has an order for them.
    """
    if not (siblings or plain):
        return []
    by_id = {zone.id: zone for zone in siblings}
    copies = [
        by_id[source].model_copy(update={"id": id, **_AS_A_COPY})
        for id, source in venue.added.items()
        if source in by_id
    ]
    removed = {*venue.removed}
    zones = [
        zone.model_copy(update={"zones": _edited(zone.zones, venue), **_changes(zone, venue)})
        for zone in (*siblings, *copies, *plain)
        if zone.id not in removed
    ]
    return _in_order(zones, venue.order)


def _in_order(zones: list[Zone], order: list[str]) -> list[Zone]:
    """The zones that `order` names change places among themselves, and the others stay."""
    places = {id: place for place, id in enumerate(order)}
    ordered = iter(sorted((zone for zone in zones if zone.id in places), key=lambda zone: places[zone.id]))
    return [next(ordered) if zone.id in places else zone for zone in zones]


def _changes(zone: Zone, venue: Venue) -> dict[str, object]:
    edit, changes = venue.edits.get(zone.id), dict[str, object]()
    if edit and edit.name:
        changes["name"] = edit.name
    if edit and edit.state:
        changes["state"] = edited_state(zone.state, edit)
    if edit and edit.circle:
        x, y, radius = edit.circle
        changes["shapes"] = [Circle.model_construct(center=Position.model_construct(x=x, y=y), radius=radius)]
    if edit and edit.outline:
        changes["shapes"] = [
            _polygon(ring, index > 0) for rings in edit.outline for index, ring in enumerate(rings)
        ]
    if edit and edit.challenge is not None:
        changes["challenge"] = Challenge.model_validate(edit.challenge) if edit.challenge else None
    return changes


def edited_state(state: Mapping[str, Any], edit: ZoneEdit) -> dict[str, Any]:
    changes = edit.state or {}
    kept = {key: value for key, value in state.items() if key not in changes}
    return kept | {key: value for key, value in changes.items() if value is not None}


def _polygon(ring: list[XY], is_hole: bool) -> Shape:
    return Polygon.model_construct(
        points=[Position.model_construct(x=x, y=y) for x, y in ring], exclusion=is_hole
    )
