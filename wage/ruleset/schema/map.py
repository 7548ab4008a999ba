"""The map as an author draws it, in metres east and north."""

from collections.abc import Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AliasChoices, Field

from wage.ruleset.errors.problems import as_typed
from wage.ruleset.schema.annotations import Added, PlainText, shown_or_id
from wage.ruleset.schema.challenge import Challenge
from wage.ruleset.schema.fields import Color, Id, Meters, OneOrMore, Picture, StateBag, TeamId
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.registry import Kind, Registry
from wage.ruleset.schema.selectors import Filters
from wage.ruleset.schema.self_crossing import MAX_CORNERS, MAX_CROSSINGS, is_tangled
from wage.ruleset.schema.visible_to import VisibleTo, check_outside_rules

# Joining a zone's shapes takes quadratic time in their number, and blocks every other game meanwhile.
MAX_SHAPES = 120

Coordinate = Annotated[float, Field(ge=-1_000_000, le=1_000_000)]


class Position(Model):
    """Metres east and north. `{lat, lng}` in degrees may stand instead, and such a map is placed already."""

    x: Coordinate
    """East. West is negative."""
    y: Coordinate
    """North. South is negative."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, list):
            x, y = data if len(data) == 2 else (0, 0)
            form = as_typed({"x": x, "y": y}, "x", "y")
            raise mistake(f"a position is written as {{{form}}}, not as a list")
        return data

    @property
    def xy(self) -> tuple[float, float]:
        return float(self.x), float(self.y)


class Shape(Kind):
    """A piece of a zone."""

    id: Id | None = None
    """A name by which `extends` can change this shape."""
    exclusion: bool = False
    """Cut this shape out of the zone."""


shape = Registry(Shape, "shape")


@shape("rectangle")
class Rectangle(Shape):
    """Between two opposite corners."""

    from_: Position
    """One corner."""
    to: Position
    """The opposite corner."""

    def check(self) -> None:
        if self.from_.x == self.to.x or self.from_.y == self.to.y:
            raise mistake("this rectangle has no area; from and to are opposite corners")


@shape("circle")
class Circle(Shape):
    """Everything within a radius of a centre."""

    center: Position
    """Its middle."""
    radius: Meters = Field(gt=0, validation_alias=AliasChoices("radius", "radiusMeters"))
    """From the middle to the edge."""


@shape("polygon")
class Polygon(Shape):
    """Inside an outline, given corner by corner in either direction."""

    points: list[Position] = Field(
        min_length=3, max_length=MAX_CORNERS, validation_alias=AliasChoices("points", "vertices")
    )
    """Its corners. The last joins the first."""

    def check(self) -> None:
        if is_tangled([point.xy for point in self.points]):
            limit = f"more than the limit of {MAX_CROSSINGS} times"
            raise mistake(f"this outline crosses itself {limit}; list its corners in order round the edge")


class Zone(Model):
    """An area: the union of its shapes, less its exclusion shapes and its children marked `exclusion`."""

    id: Id
    """What rules call it."""
    name: Annotated[str | None, shown_or_id("zone {id}")] = None
    """What players see. By default, its id."""
    color: Color | None = None
    """Its colour on the map."""
    shapes: list[Shape] = Field(default=[], max_length=MAX_SHAPES)
    """What it covers."""
    zones: list["Zone"] = []
    """Children, which are placed with it."""
    placeable: bool = False
    """The host may position, turn and scale this top-level zone by itself."""
    required: bool = False
    """The game cannot start while it has no shape."""
    exclusion: bool = False
    """Cut this zone out of its parent."""
    navigable: bool = True
    """With false, a wall that nobody may enter."""
    min_area: float | None = Field(default=None, ge=0)
    """In square metres, once placed."""
    max_area: float | None = Field(default=None, ge=0)
    """In square metres, once placed."""
    team_id: TeamId | None = None
    """Show it in that team's colour."""
    blocked_by: Filters | None = None
    """Whoever matches cannot enter."""
    confined_by: Filters | None = None
    """Whoever matches cannot leave."""
    tags: Added[OneOrMore[Id]] = []
    """Names by which one rule can serve many zones."""
    state: Added[StateBag] = {}
    """The zone's first state."""
    challenge: Added[Challenge | None] = None
    """A question or a printed code."""
    visible_to: VisibleTo = None
    """Nothing of it, or of its children, reaches anyone else's phone."""

    def check(self) -> None:
        check_outside_rules(self.visible_to)
        if self.visible_to and self.exclusion:
            raise mistake("a cutout shows in its parent's outline, so it cannot be hidden", "visibleTo")

    def family(self) -> Iterator["Zone"]:
        """This zone and all below it, in file order."""
        yield self
        for child in self.zones:
            yield from child.family()


class Point(Model):
    """A named spot."""

    id: Id
    """What rules call it."""
    name: Annotated[str | None, shown_or_id("point {id}")] = None
    """What players see. By default, its id."""
    position: Position | None = Field(default=None, validation_alias=AliasChoices("position", "at"))
    """Without one, the host places it."""
    required: bool = False
    """The game cannot start until it is placed."""


class Annotation(Model):
    """Decoration, which no rule reads. Keys other than these are allowed, and ignored."""

    ignores_other_keys: ClassVar[bool] = True

    kind: Literal["line", "arrow", "text", "circle"]
    """What is drawn."""
    from_: Position | None = None
    """Where a line or an arrow starts."""
    to: Position | None = None
    """Where it ends."""
    position: Position | None = Field(default=None, validation_alias=AliasChoices("position", "at", "center"))
    """Where text stands, or a circle's middle."""
    text: PlainText = ""
    """The words."""
    radius: Added[Meters | None] = Field(
        default=None, validation_alias=AliasChoices("radius", "radiusMeters")
    )
    """A circle's."""
    color: Added[Color | None] = None
    """What it is drawn in."""

    def check(self) -> None:
        needs = {"text": ("position",), "circle": ("position", "radius")}.get(self.kind, ("from_", "to"))
        if any(getattr(self, name) is None for name in needs):
            raise mistake(f"this {self.kind} needs {' and '.join(name.rstrip('_') for name in needs)}")


class Origin(Model):
    """Where on Earth the map's (0, 0) lies."""

    lat: float = Field(ge=-90, le=90)
    """Degrees north."""
    lng: float = Field(ge=-180, le=180)
    """Degrees east."""


class Board(Model):
    """Where on this map an extension's own (0, 0) lies. Saving a game as a venue writes it."""

    x: float = Field(default=0, ge=-1e7, le=1e7)
    """Metres east."""
    y: float = Field(default=0, ge=-1e7, le=1e7)
    """Metres north."""
    rotation: float = 0
    """Degrees clockwise."""
    scale: float = Field(default=1, ge=1e-6, le=1e6)
    """How many of this map's metres make one of the extension's."""


class Overlay(Model):
    """A picture that is drawn as the map, as a KML's `GroundOverlay` is. It stays where it is on Earth."""

    picture: Picture
    """With north at the top, before `rotation`."""
    north: float = Field(ge=-85, le=85)
    """The latitude of its top."""
    south: float = Field(ge=-85, le=85)
    """The latitude of its bottom."""
    east: float = Field(ge=-180, le=360)
    """The longitude of its right side, above 180 across the antimeridian."""
    west: float = Field(ge=-180, le=180)
    """The longitude of its left side."""
    rotation: float = Field(default=0, ge=-360, le=360)
    """Degrees anticlockwise, about its middle."""

    def check(self) -> None:
        for high, low in ("north", "south"), ("east", "west"):
            if getattr(self, high) <= getattr(self, low):
                raise mistake(f"{high} must be greater than {low}", high)


class Map(Model):
    """Zones, points and decoration. The first zone is the play area."""

    zones: list[Zone]
    """Areas. The first is the play area."""
    points: list[Point] = []
    """Named spots."""
    annotations: list[Annotation] = []
    """Lines and labels."""
    origin: Added[Origin | None] = None
    """For a map made for one venue, which then needs no placing."""
    board: Added[Board | None] = None
    """For a game with an extension. By default, the two share their metres."""
    overlay: Added[Overlay | None] = None
    """Your own map, such as an orienteering map, drawn over the street map."""

    def pictures(self) -> list[str]:
        """The name of each picture that it uses."""
        used = [zone.challenge.picture for zone in self.all_zones() if zone.challenge]
        used.append(self.overlay.picture if self.overlay else None)
        return list(dict.fromkeys(filter(None, used)))

    def all_zones(self) -> Iterator[Zone]:
        for zone in self.zones:
            yield from zone.family()
