"""Actions that add zones to the map in play, and remove them again."""

from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import made_zones
from wage.engine.mechanics.audiences import audience_of
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.dice import digest
from wage.engine.state.made_zones import MadeZone
from wage.engine.state.play import Play
from wage.engine.state.scalars import duration, format_value, is_true, number
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.fields import Id, OneOrMore, ZoneRef, ZoneTag, is_color
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.selectors import Filters
from wage.ruleset.schema.texts import Text
from wage.ruleset.schema.visible_to import VisibleTo

_MAX_RADIUS_METERS = 1_000_000.0


def _spend_on_change(play: Play) -> None:
    play.spend(20 + (len(play.layout.every_zone) + len(play.world.players)) // 4)


@action("make_zone", addition=True)
class MakeZone(Action):
    """Add a zone to the map: a circle, or the side of the play area that is closer to one of two places."""

    at: Place
    """Its centre. If that is unknown, nothing is made."""
    radius: Value | None = None
    """In metres."""
    closer_than: Place | None = None
    """Instead of `radius`: it is all of the play area that is closer to `at` than to this."""
    outside: Value | None = None
    """If this is true, the zone is the rest of the play area instead."""
    id: Value | None = None
    """It replaces the zone that was made with this id before. Without one, each zone is a new one."""
    tags: OneOrMore[Id] = []
    """For rules to find it by."""
    name: Text = ""
    """Its label on the map."""
    color: Value | None = None
    """What it is drawn in."""
    state: dict[str, Value] = {}
    """Its first state."""
    for_ms: Value | None = None
    """How many milliseconds it lasts. By default, until it is removed."""
    visible_to: VisibleTo = None
    """Who is shown it. By default, everyone."""

    def check(self) -> None:
        self.require_one("radius", "closer_than")

    def survey(self, site: AnalysisContext) -> None:
        for key in self.state:
            site.note("write", key, "state", owner="zone")
        for tag in self.tags:
            site.note("made tag", tag, "tags")

    def compile(self, scope: Scope) -> Effect:
        at, closer_than = scope.place(self.at), scope.place(self.closer_than) if self.closer_than else None
        radius, outside, id = scope.value(self.radius), scope.value(self.outside), scope.value(self.id)
        name, color, length = scope.text(self.name), scope.value(self.color), scope.value(self.for_ms)
        state, cause = {key: scope.value(value) for key, value in self.state.items()}, scope.cause

        def new_id(play: Play, binding: Binding) -> str:
            """It is not a serial number, which would tell a viewer how many zones they were not shown."""
            maker = f"{cause}:zone:{binding.same and binding.same.id}"
            return f"zone-{digest(play.dice.draw(maker)).hex()}"

        def run(play: Play, binding: Binding) -> None:
            center, rival = at(play, binding), closer_than(play, binding) if closer_than else None
            zone_id = format_value(id(play, binding)) if self.id else new_id(play, binding)
            if not (center and zone_id) or (closer_than and rival in (None, center)):
                return
            _spend_on_change(play)
            zone = MadeZone(
                id=zone_id,
                name=name(play, binding),
                tags=list(self.tags),
                color=paint if is_color(paint := color(play, binding)) else None,
                center=center,
                radius=min(max(float(number(radius(play, binding))), 0.0), _MAX_RADIUS_METERS),
                rival=rival,
                outside=is_true(outside(play, binding)),
                until_ms=play.world.elapsed_ms + duration(length(play, binding)) if self.for_ms else None,
                audience=audience_of(play, self.visible_to, binding),
                state={key: read(play, binding) for key, read in state.items()},
            )
            made_zones.add(play, zone)

        return run


@action("remove_zone", addition=True)
class RemoveZone(Action):
    """Remove zones that `make_zone` made: one by id, those with a tag, or else the bound one."""

    zone_id: ZoneRef | None = None
    """That zone."""
    zone_tag: ZoneTag | None = None
    """Those with this tag."""
    where: Filters = []
    """Only those that pass, each tested as `zone`."""

    def check(self) -> None:
        self.require_one("zone_id", "zone_tag", optional=True)

    def survey(self, site: AnalysisContext) -> None:
        if not (self.zone_id or self.zone_tag):
            site.needs("zone")
        site.facing("where", "zone")

    def compile(self, scope: Scope) -> Effect:
        named = scope.zones(self.zone_id, self.zone_tag) if self.zone_id or self.zone_tag else None
        fits = scope.target_test(self.where)

        def run(play: Play, binding: Binding) -> None:
            zones = named(play, binding) if named else [binding.zone] if binding.zone else []
            play.spend(len(zones) // 4)
            if ids := [zone.id for zone in zones if zone.made and fits(play, binding, zone)]:
                _spend_on_change(play)
                made_zones.remove(play, ids)

        return run
