"""What phones show. Each list is read from the top and, but for the HUD, stops at its first match."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, Field

from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.annotations import Added, PlainText, Shown
from wage.ruleset.schema.fields import (
    Color,
    ItemRef,
    Meters,
    Period,
    PointRef,
    Verb,
    ZoneRef,
    ZoneTag,
    is_color,
)
from wage.ruleset.schema.interactions import TeamRelation
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.registry import Kind, Registry, Value
from wage.ruleset.schema.selectors import Filters
from wage.ruleset.schema.texts import Template, Text


class PlayerMarker(Model):
    """The colour of the players who match. With no match they have their team's."""

    when: Filters = []
    """Tests the player who is drawn; `same` is the viewer."""
    color: Color
    """Their marker's colour."""


class ZoneLook(Model):
    """How a zone looks to the viewers who match. With no match it is shown, in its own colour."""

    zone_id: ZoneRef | None = None
    """Only for this zone."""
    zone_tag: ZoneTag | None = None
    """Only for the zones with this tag."""
    when: Filters = []
    """Tests the viewer; `zone` is the zone."""
    visible: bool = True
    """With false, neither the zone nor its prompt reaches the phone."""
    color: Value | None = None
    """A colour, or a value that holds one."""
    label: Text | None = None
    """Shown in place of its name."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        if isinstance(data, dict) and isinstance(color := data.get("color"), str) and not is_color(color):
            raise mistake(f'{quoted(color)} is not a colour; write one such as "#cc2222" or red', "color")
        return data

    def check(self) -> None:
        self.require_one("zone_id", "zone_tag", optional=True)


class HeadingRule(Model):
    """Whether others see which way the players who match are facing. With no match they do not."""

    when: Filters = []
    """Tests the player who is seen."""
    visible: bool
    """Whether their heading is shown."""


class PlayerHeadings(Model):
    """Who is drawn with a direction."""

    others: list[HeadingRule] = []
    """The first that matches decides."""


class Theme(Model):
    """Colours and labels."""

    player_markers: list[PlayerMarker] = []
    """The first that matches decides."""
    zones: Added[list[ZoneLook]] = []
    """The first that matches decides, for each viewer and zone."""
    player_headings: PlayerHeadings = PlayerHeadings()
    """Who is drawn with a direction."""


class Destination(Kind):
    """What an objective's arrow points at."""


destination = Registry(Destination, "navigation target")


@destination("point")
class ToPoint(Destination):
    """A point of the map."""

    point_id: PointRef
    """Which point."""


@destination("zone")
class ToZone(Destination):
    """A zone, or the nearest with a tag, among those that the player may see."""

    zone_id: ZoneRef | None = None
    """That zone."""
    zone_tag: Added[ZoneTag | None] = None
    """The nearest zone with this tag."""
    where: Added[Filters] = []
    """Tests each zone."""

    def check(self) -> None:
        self.require_one("zone_id", "zone_tag")


@destination("itemKind")
class ToItem(Destination):
    """The nearest item of a kind that the player can see."""

    item_kind: ItemRef
    """Which kind."""


@destination("player", addition=True)
class ToPlayer(Destination):
    """The player of that id, or else the nearest who fits, at the position where they are shown."""

    id: Value | None = None
    """A player's id."""
    where: Filters = []
    """Tests each player."""


@destination("spot", addition=True)
class ToSpot(Destination):
    """Where the player stood when `mark_spot` last ran on them."""


@destination("marker", addition=True)
class ToMarker(Destination):
    """The marker of that id, or else the nearest, among those that the player may see."""

    id: Template | None = None
    """As given to `place_marker`, with the player as `same`."""


class Navigation(Model):
    """An arrow and a distance."""

    target: Destination
    """What the arrow points at."""
    mode: Literal["suggested", "required"] = "suggested"
    """Passed on to the phone. The engine enforces neither."""


class Objective(Model):
    """What the players who match should be doing."""

    when: Filters = []
    """Tests the player."""
    text: Text
    """What they read. If `navigation` leads to a zone, that is `zone`, as in `{zone.name}`."""
    navigation: Navigation | None = None
    """Where they should go."""


class Visibility(Model):
    """Whether a viewer gets a target's position. With no match they do."""

    viewer: Added[Filters] = []
    """Tests the one who looks."""
    target: Added[Filters] = Field(default=[], validation_alias=AliasChoices("target", "when"))
    """Tests the one who is looked at."""
    team_relation: Added[TeamRelation] = "any"
    """Whether the two are on one team."""
    within_meters: Added[Meters | None] = None
    """Only when they are this close."""
    visible: Added[bool]
    """Whether the position is sent."""
    every_ms: Added[Period | None] = None
    """Show only where the target was at the last multiple of this, and nothing before the first."""


class HudLine(Model):
    """A figure on the phones of the players who match."""

    when: Filters = []
    """Tests the player."""
    label: Text
    """What the figure is called."""
    value: Annotated[Value, Shown()]
    """The figure, with the player as `same`."""
    max: Value | None = None
    """Show it as a bar that is full at this value."""
    format: Literal["time"] | None = None
    """Show milliseconds as minutes and seconds."""


class RouteStage(Model):
    """Zones that a player has still to visit. They reach the phone even if `theme.zones` hides them."""

    when: Filters = []
    """Tests the player."""
    zone_tag: ZoneTag
    """The zones with this tag."""
    where: Filters = []
    """Tests each zone."""
    ordered: bool = False
    """They must be taken in order, and before any later entry."""
    first: Value | None = None
    """Begin with the zone of this `order`, and go round to the one before it."""
    limit: Value | None = None
    """At most this many."""
    verb: Verb | None = None
    """What the player presses there. Without one, arriving is enough."""
    skip_verb: Verb | None = None
    """A `self` verb that passes over the next of these zones, if they are `ordered`."""
    quit_verb: Verb | None = None
    """A `self` verb that abandons the run. The phone offers it after a punch, and then leads no further."""
    arrow: bool = True
    """The phone may point to them."""
    clock: Literal["start", "stop"] | None = None
    """The phone's display of the run's time starts on leaving here, or stops here after a punch."""
    time_limit_ms: float | None = Field(default=None, gt=0)
    """How long a run may take. The phone counts it down."""
    afterwards: PlainText = Field(default="", max_length=300)
    """What the player reads once they have done these, if the route has no more."""
