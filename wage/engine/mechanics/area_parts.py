"""Zones that share the play area out, such as two teams' halves: checking and refitting them."""

from collections.abc import Iterator
from dataclasses import dataclass

import shapely
from shapely import MultiPoint, Point, Polygon
from shapely.geometry.base import BaseGeometry

from wage.engine import inputs
from wage.engine.state.layout import Zone, region_of
from wage.engine.state.play import Play
from wage.i18n import listed, tr
from wage.refusal import Refusal, RefusalCode

# The parts must cover this share of the play area, and may overlap on the rest.
MIN_COVERED = 0.95
# A zone that is smaller than this share of the play area is a place in it, and not a part of it.
MIN_PART = 0.1
MAX_PART = 0.9


@dataclass(frozen=True, slots=True)
class _Part:
    zone: Zone
    share: float
    """Its area over the play area's, as the ruleset draws them."""
    members: list[Zone]
    """The zones that belong in it: its team's, and those that the ruleset draws inside it."""


def misfits(play: Play) -> list[str]:
    """A sentence for each way in which the parts no longer fit the play area, or the zones their parts."""
    area, parts = play.layout.play_area, _parts(play)
    if area is None or not parts or (whole := area.placed.geometry).area == 0:
        return []
    shapes = [part.zone.placed.geometry.intersection(whole) for part in parts]
    covered = shapely.union_all(shapes).area / whole.area
    names = listed(part.zone.name for part in parts)
    found = []
    if covered < MIN_COVERED:
        found.append(
            tr("{zones} cover only {share:.0%} of {area}", zones=names, share=covered, area=area.name)
        )
    if sum(shape.area for shape in shapes) / whole.area - covered > 1 - MIN_COVERED:
        found.append(tr("{zones} overlap", zones=names))
    found += [
        tr(
            "{part} has only {share:.0%} of {area}",
            part=part.zone.name,
            share=shape.area / whole.area,
            area=area.name,
        )
        for part, shape in zip(parts, shapes, strict=True)
        if covered >= MIN_COVERED and shape.area / whole.area < part.share / 2
    ]
    return found + [
        tr("{zone} is not in {part}", zone=member.name, part=part.zone.name)
        for part in parts
        for member in part.members
        if not part.zone.placed.covers(member.placed.center)
    ]


def dividing(play: Play) -> Iterator[inputs.SetZone]:
    """Give each part the ground that is nearest to its team's base, or else to its own centre."""
    area, parts = play.layout.play_area, _parts(play)
    if area is None or not parts:
        raise Refusal(
            RefusalCode.NOTHING_TO_DIVIDE, tr("This map has no zones that share the play area out.")
        )
    whole, seeds = area.placed.geometry, [_seed(part) for part in parts]
    cells = shapely.get_parts(shapely.voronoi_polygons(MultiPoint(seeds), extend_to=whole))
    for part, seed in zip(parts, seeds, strict=True):
        share = [cell.intersection(whole) for cell in cells if cell.covers(seed)]
        pieces = [one for one in shapely.get_parts(share) if isinstance(one, Polygon) and one.area >= 1]
        if len(cells) < len(parts) or not pieces:
            message = tr(
                "That leaves nothing for {part}. Move the bases apart, inside {area}.",
                part=part.zone.name,
                area=area.name,
            )
            raise Refusal(RefusalCode.NOTHING_TO_DIVIDE, message)
        rings = [(piece.exterior, *piece.interiors) for piece in pieces]
        outline = [[[(c[0], c[1]) for c in ring.coords[:-1]] for ring in piece] for piece in rings]
        yield inputs.SetZone(part.zone.id, outline=outline)


def _seed(part: _Part) -> Point:
    team_id = part.zone.spec.team_id
    bases = [zone for zone in part.members if team_id and zone.spec.team_id == team_id]
    return MultiPoint([zone.placed.center for zone in bases or [part.zone]]).centroid


def _parts(play: Play) -> list[_Part]:
    """The parts are found in the ruleset's own map, since the host's edits are what may have broken them."""
    layout, specs = play.layout, list(play.rules.spec.map.all_zones())
    placed = {zone.id: zone for zone in layout.zones.values() if zone.placed.pieces}
    if len(specs) < 3 or specs[0].id not in placed:
        return []
    whole = region_of(specs[0]).geometry
    drawn = {spec.id: region_of(spec).geometry for spec in specs[1:] if spec.id in placed}
    zones = [placed[id] for id in drawn if placed[id].spec.navigable and not placed[id].spec.exclusion]
    large = [zone for zone in zones if MIN_PART <= drawn[zone.id].area / (whole.area or 1) <= MAX_PART]
    shapes = [drawn[zone.id] for zone in large]
    if len(large) < 2 or not _are_parts(shapes, whole, {zone.spec.team_id for zone in large}):
        return []

    def belongs(zone: Zone, part: Zone) -> bool:
        if zone.spec.team_id and part.spec.team_id:
            return zone.spec.team_id == part.spec.team_id and not any(
                drawn[other.id].covers(drawn[zone.id]) for other in large if other is not part
            )
        return bool(drawn[part.id].covers(drawn[zone.id]))

    small = [zone for zone in zones if zone not in large]
    return [
        _Part(part, drawn[part.id].area / whole.area, [z for z in small if belongs(z, part)])
        for part in large
    ]


def _are_parts(shapes: list[BaseGeometry], whole: BaseGeometry, team_ids: set[str | None]) -> bool:
    union = shapely.union_all(shapes)
    if union.area < MIN_COVERED * sum(shape.area for shape in shapes):
        return False
    # Teams' zones that border each other count too, so a venue that was saved with stray halves is noticed.
    is_one_for_each_team = None not in team_ids and len(team_ids) == len(shapes)
    if is_one_for_each_team and isinstance(union.buffer(0.1), Polygon):
        return True
    return bool(union.intersection(whole).area >= MIN_COVERED * whole.area)
