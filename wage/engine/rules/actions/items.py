"""Actions on items."""

from collections.abc import Iterator

from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit
from wage.engine.mechanics import items
from wage.engine.mechanics.audiences import audience_of
from wage.engine.spatial.walls import random_spot_in
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.play import Play
from wage.engine.state.scalars import number
from wage.engine.state.world import Item, Player
from wage.geo import XY
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.annotations import Added
from wage.ruleset.schema.fields import ItemRef, PointRef, ZoneRef
from wage.ruleset.schema.registry import Action, Value, action
from wage.ruleset.schema.selectors import Selector
from wage.ruleset.schema.visible_to import VisibleTo


@action("spawn_item")
class SpawnItem(Action):
    """Make an item, unless its `supply` has run out: in one place, or one for each player selected."""

    item: ItemRef
    """Which kind."""
    at_point: PointRef | None = None
    """At that point."""
    in_zone: ZoneRef | None = None
    """At a random spot in it."""
    at_center_of: Added[ZoneRef | None] = None
    """In the middle of that zone."""
    at: Selector | None = None
    """Where those players stand."""
    to: Added[Selector | None] = None
    """Into those players' inventories."""
    count: Added[Value] = Lit(lit=1)
    """How many, in each place."""
    visible_to: VisibleTo = None
    """As on an item type, for these items alone."""

    def check(self) -> None:
        self.require_one("at_point", "in_zone", "at_center_of", "at", "to")

    def compile(self, scope: Scope) -> Effect:
        kind, count, cause = scope.value(self.item), scope.value(self.count), scope.cause
        point_id, zone_id = scope.value(self.at_point), scope.value(self.in_zone or self.at_center_of)
        is_centered = self.at_center_of is not None
        at, to = self.at and scope.who(self.at), self.to and scope.who(self.to)

        def places(play: Play, binding: Binding) -> Iterator[Player | XY | None]:
            if to:
                yield from to.all(play, binding)
            elif at:
                yield from (items.drop_position(play, player) for player in at.all(play, binding))
            elif zone := play.layout.zone(zone_id(play, binding)):
                yield (
                    zone.region.interior_point
                    if is_centered and zone.placed.pieces
                    else random_spot_in(play, zone, cause)
                )
            else:
                yield play.layout.point(point_id(play, binding))

        def run(play: Play, binding: Binding) -> None:
            audience = audience_of(play, self.visible_to, binding)
            for _ in range(int(number(count(play, binding)))):
                play.spend(4 + len(play.world.items) // 64)
                made = [
                    items.spawn(play, kind(play, binding), p, cause, audience)
                    for p in places(play, binding)
                    if p
                ]
                if not any(made):
                    break

        return run


@action("destroy_item")
class DestroyItem(Action):
    """Destroy the bound item; or all of a kind that `heldBy` holds, or that lie in the world."""

    held_by: Added[Selector | None] = None
    """Those that these players hold."""
    in_world: Added[bool] = False
    """Those that lie in the world."""
    item_kind: Added[ItemRef | None] = None
    """Only this kind."""

    def survey(self, site: AnalysisContext) -> None:
        if not (self.held_by or self.in_world or self.item_kind):
            site.needs("other")

    def compile(self, scope: Scope) -> Effect:
        of_kind, holders = scope.item_kind(self.item_kind), self.held_by and scope.who(self.held_by)
        kind, in_world = self.item_kind and scope.value(self.item_kind), self.in_world

        def to_destroy(play: Play, binding: Binding) -> Iterator[Item]:
            bound = binding.other if isinstance(binding.other, Item) else None
            if holders:
                for player in holders.all(play, binding):
                    yield from of_kind(play, binding, player.id)
            if in_world or (kind and not holders and not bound):
                yield from of_kind(play, binding, None)
            elif bound and not holders and (not kind or bound.kind == kind(play, binding)):
                yield bound

        def run(play: Play, binding: Binding) -> None:
            for item in list(to_destroy(play, binding)):
                items.destroy(play, item)

        return run


@action("drop_item", addition=True)
class DropItem(Action):
    """Players put down, where they stand, all that they hold of a kind, or everything."""

    from_: Selector
    """Who drops them."""
    item_kind: ItemRef | None = None
    """Only this kind."""

    def compile(self, scope: Scope) -> Effect:
        holders, of_kind = scope.who(self.from_), scope.item_kind(self.item_kind)

        def run(play: Play, binding: Binding) -> None:
            for player in holders.all(play, binding):
                items.drop(play, player, of_kind(play, binding, player.id))

        return run


@action("give_item", addition=True)
class GiveItem(Action):
    """Players hand all that they hold of a kind, or everything, to the first of `to`."""

    from_: Selector
    """Who gives."""
    to: Selector
    """Who takes."""
    item_kind: ItemRef | None = None
    """Only this kind."""

    def compile(self, scope: Scope) -> Effect:
        givers, takers, of_kind = scope.who(self.from_), scope.who(self.to), scope.item_kind(self.item_kind)

        def run(play: Play, binding: Binding) -> None:
            taker = takers.first(play, binding)
            if taker and taker.standing == "playing":
                for item in [
                    i for giver in givers.all(play, binding) for i in of_kind(play, binding, giver.id)
                ]:
                    items.move(play, item, taker)

        return run
