"""The map on the ground: the ruleset's map as the host placed it, and as rules have moved or resized it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from wage.engine.state.audience import Audience
from wage.engine.state.made_zones import MadeZone
from wage.engine.state.venue import WHOLE_MAP
from wage.engine.state.world import State, World
from wage.geo import XY, Placement, Region, rounded
from wage.geo.boxes import RegionIndex
from wage.geo.region import Disc, Outline, Piece
from wage.ruleset.schema import map as drawn

MAX_ZONES_TO_SCAN = 16
"""Up to this many zones, testing each is faster than asking an index."""


@dataclass(eq=False, slots=True)
class Zone:
    spec: drawn.Zone
    id: str
    name: str
    state: State
    placement: Placement | None
    followed: Placement | None  # the placement that its own is relative to
    order: int | None = None  # its place, from 1, among the zones that have its first tag
    children: list["Zone"] = field(default_factory=list)
    placed: Region = field(default_factory=Region)  # its own shapes, before any warp
    unwarped: Region = field(default_factory=Region)  # those, less the children that are cut out of it
    region: Region = field(default_factory=Region)  # as it is now; empty while it is not placed
    warp: Placement | None = None
    restricted_by: tuple["Zone", ...] = ()  # those of it and its ancestors that have a `visibleTo`
    audience: Audience | None = None  # for a zone that a rule has made
    made: MadeZone | None = None

    @property
    def has_hint(self) -> bool:
        return self.spec.challenge is not None and bool(self.spec.challenge.hint)


class TaggedZones(list[Zone]):
    """The zones that have one tag, in the map's order. `in` takes no longer when there are many."""

    @cached_property
    def _members(self) -> frozenset[object]:
        return frozenset(self)

    def __contains__(self, zone: object) -> bool:
        return zone in self._members


class Layout:
    """The placed zones and points. It is derived from the world, and rebuilt whenever the venue changes."""

    def __init__(self, spec: drawn.Map, world: World) -> None:
        self.spec = spec
        self._world = world
        placements = world.venue.placements
        self.lead_id = next((zone.id for zone in spec.zones if zone.placeable), WHOLE_MAP)
        self.placement = placements.get(self.lead_id)
        """The placement of the first placeable zone, which points and the other top-level zones follow."""
        self.zones: dict[str, Zone] = {}
        """The venue's zones. Those that rules have made are in `made`, and both are in `every_zone`."""
        self.made: dict[str, Zone] = {}
        for zone in spec.zones:
            if not zone.placeable:
                self._add(zone, self.placement)
            else:
                self._add(zone, Placement() if zone.id in placements else None)
        self._index: RegionIndex | None = None
        self.play_area = next(iter(self.zones.values()), None)
        self.tagged: dict[str, list[Zone]] = {}
        for laid in self.zones.values():
            for tag in dict.fromkeys(laid.spec.tags):
                self.tagged.setdefault(tag, TaggedZones()).append(laid)
                laid.order = laid.order or len(self.tagged[tag])
        self.points = dict(self._placed_points())
        self.walls = [
            zone
            for zone in self.zones.values()
            if not zone.spec.navigable or zone.spec.blocked_by or zone.spec.confined_by
        ]
        self._cut()
        for laid in self.zones.values():
            laid.unwarped = laid.region
        self.made_zones_changed()
        self.apply_warps()

    def made_zones_changed(self) -> None:
        """Bring `made` into line with the world. A zone of the venue hides a made one of the same id."""
        before, records = self.made, self._world.made_zones
        self.made = {
            id: zone if (zone := before.get(id)) and zone.made is record else self._laid(record)
            for id, record in records.items()
            if id not in self.zones
        }
        self.every_zone = [*self.zones.values(), *self.made.values()]
        self._numbers = {zone.id: number for number, zone in enumerate(self.every_zone)}
        self._index = None
        self._with_tag = dict(self.tagged)
        for tag in {tag for zone in self.made.values() for tag in zone.spec.tags}:
            made = (zone for zone in self.made.values() if tag in zone.spec.tags)
            self._with_tag[tag] = TaggedZones([*self.tagged.get(tag, ()), *made])

    @cached_property
    def board(self) -> Placement:
        """The transform from an extension's coordinates to the game's frame."""
        placement, board = self.placement or Placement(), self.spec.board
        return (
            placement.after(Placement(board.x, board.y, board.rotation, board.scale)) if board else placement
        )

    @cached_property
    def corners(self) -> int:
        """Of all the zones' polygons."""
        shapes = (shape for zone in self.zones.values() for shape in zone.spec.shapes)
        return sum(len(shape.points) for shape in shapes if isinstance(shape, drawn.Polygon))

    @cached_property
    def has_questions_by_team(self) -> bool:
        """Whether teams may be shown different things of one question."""
        challenges = (zone.spec.challenge for zone in self.zones.values())
        return any(one and (one.hint or one.attempts) for one in challenges)

    @cached_property
    def has_photo_tasks(self) -> bool:
        return any(zone.spec.challenge and zone.spec.challenge.photo for zone in self.zones.values())

    def zone(self, zone_id: object) -> Zone | None:
        return self.zones.get(zone_id) or self.made.get(zone_id) if isinstance(zone_id, str) else None

    def point(self, point_id: object) -> XY | None:
        return self.points.get(point_id) if isinstance(point_id, str) else None

    def with_tag(self, tag: object) -> list[Zone]:
        return self._with_tag.get(tag, []) if isinstance(tag, str) else []

    def named(self, id_or_tag: object) -> list[Zone]:
        zone = self.zone(id_or_tag)
        return [zone, *self.with_tag(id_or_tag)] if zone else self.with_tag(id_or_tag)

    def zones_at(self, position: XY | None, and_ids: Iterable[str]) -> list[Zone]:
        """In the map's order: each zone that covers the position or has such an id, and perhaps others."""
        if len(self.every_zone) <= MAX_ZONES_TO_SCAN:
            return self.every_zone
        self._index = self._index or RegionIndex([zone.region for zone in self.every_zone])
        numbers = {self._numbers[zone_id] for zone_id in and_ids if zone_id in self._numbers}
        numbers.update(self._index.may_cover(position) if position else ())
        return [self.every_zone[number] for number in sorted(numbers)]

    def apply_warps(self) -> bool:
        """Bring the zones that rules move or resize up to the present. True if any has changed."""
        changed, now = False, self._world.elapsed_ms
        for zone_id, warp in self._world.warps.items():
            if zone := self.zone(zone_id):
                x, y = center = zone.placed.center
                target = x + warp.east.at(now), y + warp.north.at(now)
                placement = Placement.taking(center, target, scale=warp.scale.at(now))
                changed |= placement != zone.warp
                zone.warp = placement
        if changed:
            self._cut()
        return changed

    def _add(
        self, spec: drawn.Zone, followed: Placement | None, restricted_by: tuple[Zone, ...] = ()
    ) -> Zone:
        own = self._world.venue.placements.get(spec.id)
        placement = followed.after(own) if followed and own else followed
        state = self._world.zone_states.setdefault(spec.id, dict(spec.state))
        zone = Zone(spec, spec.id, spec.name or spec.id, state, placement, followed)
        if placement:
            zone.placed = region_of(spec).placed(placement)
        self.zones[spec.id] = zone
        zone.restricted_by = (*restricted_by, zone) if spec.visible_to else restricted_by
        zone.children = [self._add(child, placement, zone.restricted_by) for child in spec.zones]
        return zone

    def _laid(self, record: MadeZone) -> Zone:
        spec = drawn.Zone.model_construct(id=record.id, tags=record.tags, color=record.color)
        zone = Zone(spec, record.id, record.name, record.state, Placement(), None)
        play_area = self.play_area.unwarped if self.play_area else None
        zone.placed = zone.unwarped = zone.region = record.region(play_area)
        zone.audience, zone.made = record.audience, record
        return zone

    def _cut(self) -> None:
        self._index = None
        # Children come after their parents, so in reverse each cutout is ready before it is needed.
        for zone in reversed([*self.zones.values(), *self.made.values()]):
            own = zone.placed.placed(zone.warp) if zone.warp else zone.placed
            cutouts = [child.region for child in zone.children if child.spec.exclusion]
            zone.region = Region(own.pieces, [*own.cutouts, *cutouts]) if cutouts else own

    def _placed_points(self) -> Iterator[tuple[str, XY]]:
        for point in self.spec.points:
            position = self._world.venue.points.get(point.id) or (point.position and point.position.xy)
            if position and self.placement:
                yield point.id, rounded(*self.placement.of(position))


def region_of(zone: drawn.Zone) -> Region:
    """A zone's own shapes, in the map's own metres."""
    return Region(
        [_piece(shape) for shape in zone.shapes if not shape.exclusion],
        [_piece(shape) for shape in zone.shapes if shape.exclusion],
    )


def _piece(shape: drawn.Shape) -> Piece:
    match shape:
        case drawn.Circle():
            return Disc(shape.center.xy, shape.radius)
        case drawn.Rectangle():
            (x1, y1), (x2, y2) = shape.from_.xy, shape.to.xy
            return Outline(((x1, y1), (x2, y1), (x2, y2), (x1, y2)))
        case drawn.Polygon():
            return Outline(tuple(point.xy for point in shape.points))
    raise TypeError(f"no geometry for a {shape.kind}")
