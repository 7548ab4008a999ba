"""A game as the host has set it up, written back as a ruleset that needs no placing."""

from copy import deepcopy
from typing import Any

from msgspec.structs import asdict

from wage.engine.mechanics.challenges import derived_code
from wage.engine.state.edited_map import edited_state
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.geo import XY, Placement, rounded
from wage.geo.region import Disc, Outline, Piece
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Ruleset
from wage.ruleset.errors.source_positions import mappings
from wage.ruleset.schema.map import Annotation

Data = dict[str, Any]


def venue_document(play: Play, ruleset: Ruleset) -> Data:
    """The game as a ruleset. It extends nothing, so later changes to the original cannot break the venue."""
    layout, origin = play.layout, play.world.origin
    if origin is None or layout.placement is None:
        raise Refusal(RefusalCode.NOT_PLACED, tr("Place the map before saving it as a venue."))
    document = deepcopy(ruleset.document)
    written = {zone["id"]: zone for route, zone in mappings(document["map"]) if route[-2:-1] == ("zones",)}
    document["map"] = {
        "origin": {"lat": origin[0], "lng": origin[1]},
        "zones": [_zone(play, layout.zones[zone.id], written) for zone in layout.spec.zones],
        "points": [
            {**point.model_dump(exclude={"position"}, exclude_defaults=True), **_at(layout.point(point.id))}
            for point in layout.spec.points
        ],
        "annotations": [_annotation(note, layout.placement) for note in layout.spec.annotations],
    }
    if layout.spec.overlay:
        document["map"]["overlay"] = layout.spec.overlay.model_dump()
    if play.rules.extensions_used:
        document["map"]["board"] = asdict(layout.board)
    # Where rules still name a zone that was removed, or a tag that only it had, it stays with no shape.
    named = _names_in(document)
    for zone in play.rules.spec.map.all_zones():
        orphaned = [tag for tag in zone.tags if tag in named and tag not in layout.tagged]
        if zone.id not in layout.zones and (zone.id in named or orphaned):
            document["map"]["zones"].append({"id": zone.id, "tags": orphaned})
    if play.world.host_teams:
        document["teams"] = _teams(play, document["teams"])
    for option in document.get("options") or []:
        option["default"] = play.world.options[option["id"]]
    return document


def _teams(play: Play, written: list[Data]) -> list[Data]:
    """The host's teams. Their state is copied as it was written, since it may name an option."""
    by_id = {team["id"]: team for team in written}
    return [deepcopy(by_id.get(team.id, written[0])) | asdict(team) for team in play.world.host_teams]


def _names_in(document: Data) -> set[str]:
    texts = [
        value for _, mapping in mappings(document) for value in mapping.values() if isinstance(value, str)
    ]
    return {*texts, *(step for text in texts if "zones." in text for step in text.split("."))}


def _zone(play: Play, zone: Zone, written: dict[str, Data]) -> Data:
    is_added = zone.id in play.world.venue.added
    source = written.get(play.world.venue.added.get(zone.id, zone.id) or "", {})
    dropped = {"shapes", "zones", "challenge", *(("placeable", "required") if is_added else ())}
    saved = {key: deepcopy(part) for key, part in source.items() if key not in dropped}
    saved |= {"id": zone.id, "name": zone.name}
    if (edit := play.world.venue.edits.get(zone.id)) and (
        state := edited_state(saved.pop("state", None) or {}, edit)
    ):
        saved["state"] = state
    saved["shapes"] = [
        *(_shape(piece) for piece in zone.placed.pieces),
        *(_shape(cutout) | {"exclusion": True} for cutout in zone.placed.cutouts),
    ]
    if challenge := zone.spec.challenge:
        # A code that the host has turned off is saved too, since its card may be printed.
        may_be_printed = challenge.qr or zone.id in play.world.venue.edits
        code = challenge.code or (derived_code(play, zone) if may_be_printed else None)
        coded = challenge.model_copy(update={"code": code})
        saved["challenge"] = coded.model_dump(exclude_defaults=True)
    if zone.children:
        saved["zones"] = [_zone(play, child, written) for child in zone.children]
    return saved


def _shape(piece: Piece) -> Data:
    if isinstance(piece, Disc):
        return {"kind": "circle", "center": _xy(piece.center), "radius": piece.radius}
    assert isinstance(piece, Outline)
    return {"kind": "polygon", "points": [_xy(corner) for corner in piece.corners]}


def _annotation(note: Annotation, placement: Placement) -> Data:
    spots = {"from": note.from_, "to": note.to, "position": note.position}
    return {
        **note.model_dump(include={"kind", "text", "color"}, exclude_defaults=True),
        **{key: _xy(placement.of(spot.xy)) for key, spot in spots.items() if spot},
        **({} if note.radius is None else {"radius": round(note.radius * placement.scale, 2)}),
    }


def _at(spot: XY | None) -> Data:
    return {"position": _xy(spot)} if spot else {}


def _xy(spot: XY) -> Data:
    return dict(zip("xy", rounded(*spot), strict=True))
