"""The nodes of a bot's behaviour tree. A bot knows only what a player in its place would see."""

import math
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from wage.engine.expressions.dependencies import dependencies_of
from wage.engine.expressions.filters import is_related
from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import visibility
from wage.engine.rules.conditions.state import has_value
from wage.engine.spatial.bot_context import BotContext, Tree
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import distance
from wage.ruleset.analysis import AnalysisContext
from wage.ruleset.schema.annotations import Added, AlternativeForm
from wage.ruleset.schema.fields import ItemRef, Meters, PointRef, ZoneRef, ZoneTag
from wage.ruleset.schema.paths import Key
from wage.ruleset.schema.registry import Behavior, Condition, Value, behavior
from wage.ruleset.schema.selectors import Filters

_ARRIVED_METERS = 0.5
_ON_THE_TEAM = dependencies_of(paths=["same.teamId"])


@behavior("selector")
class SelectorNode(Behavior):
    """Tries its children in turn, and stops at the first that succeeds."""

    children: list[Behavior]
    """The most urgent first."""

    def compile(self, scope: Scope) -> Tree:
        children = [scope.behavior(child) for child in self.children]
        return lambda context: any(child(context) for child in children)


@behavior("sequence")
class SequenceNode(Behavior):
    """Runs its children in turn, and stops at the first that fails. A bot moves only once a tick."""

    children: list[Behavior]
    """Tests first, and then what to do."""

    def compile(self, scope: Scope) -> Tree:
        children = [scope.behavior(child) for child in self.children]
        return lambda context: all(child(context) for child in children)


@behavior("state_equals")
class StateEqualsNode(Behavior):
    """Succeeds if the bot's state has that value."""

    key: Key
    """What to look at."""
    value: Value
    """What it must be."""

    def survey(self, site: AnalysisContext) -> None:
        site.reads("key", "value")

    def compile(self, scope: Scope) -> Tree:
        test = has_value(scope, self.key, self.value)
        return lambda context: test(context.play, context.binding, context.player)


@behavior("check", addition=True)
class CheckNode(Behavior):
    """Succeeds if a condition finds a match with the bot as `same`, or if the bot passes some filters."""

    when: Annotated[Condition | None, AlternativeForm(Filters)] = None
    """A condition, or filters as for `where`."""
    where: Filters | None = None
    """Tests the bot."""

    @classmethod
    def shorthand(cls, data: object, context: object) -> object:
        when = data.get("when") if isinstance(data, dict) else None
        if isinstance(data, dict) and when and not (isinstance(when, dict) and "kind" in when):
            return {"where" if key == "when" else key: part for key, part in data.items()}
        return data

    def check(self) -> None:
        self.require_one("when", "where")

    def survey(self, site: AnalysisContext) -> None:
        site.facing("where")

    def compile(self, scope: Scope) -> Tree:
        if self.when:
            match = scope.condition(self.when)
            return lambda context: any(match(context.play, context.binding))
        test = scope.target_test(self.where or [])
        return lambda context: test(context.play, context.binding, context.player)


def _move_if_found(context: BotContext, move: Callable[[BotContext, XY], None], spot: XY | None) -> bool:
    if spot:
        move(context, spot)
    return spot is not None


class _ReactToNearest(Behavior):
    where: Filters = []
    """Tests each player; `same` is the bot."""
    within_meters: Added[Meters | None] = None
    """Take no notice of anyone farther off."""

    def survey(self, site: AnalysisContext) -> None:
        site.facing("where")

    def _tree(self, scope: Scope, move: Callable[[BotContext, XY], None]) -> Tree:
        fits = scope.target_test(self.where)
        within = math.inf if self.within_meters is None else self.within_meters
        dependencies = dependencies_of(*self.where, for_each="other")
        return lambda context: _move_if_found(
            context, move, visibility.nearest_player(context.play, context.player, fits, dependencies, within)
        )


@behavior("chase_nearest")
class ChaseNearest(_ReactToNearest):
    """Moves towards the nearest player in sight who fits, without overshooting. Fails if there is none."""

    def compile(self, scope: Scope) -> Tree:
        return self._tree(scope, BotContext.walk_to)


@behavior("flee_nearest")
class FleeNearest(_ReactToNearest):
    """Moves away from the nearest player in sight who fits. Fails if there is none."""

    def compile(self, scope: Scope) -> Tree:
        return self._tree(scope, BotContext.run_from)


@behavior("wander")
class Wander(Behavior):
    """Strolls about. Always succeeds."""

    def compile(self, scope: Scope) -> Tree:
        return _wander


def _wander(context: BotContext) -> bool:
    context.wander()
    return True


@behavior("hold", addition=True)
class Hold(Behavior):
    """Stands still. Always succeeds."""

    def compile(self, scope: Scope) -> Tree:
        def hold(context: BotContext) -> bool:
            context.hold()
            return True

        return hold


@behavior("go_to", addition=True)
class GoTo(Behavior):
    """Moves to a point, or to the nearest zone or item in sight that fits. Fails with nowhere to go."""

    zone_id: ZoneRef | None = None
    """That zone."""
    zone_tag: ZoneTag | None = None
    """The nearest zone with this tag."""
    point_id: PointRef | None = None
    """That point."""
    item_kind: ItemRef | None = None
    """The nearest item of this kind."""
    where: Filters = []
    """Tests each zone or item."""

    def check(self) -> None:
        self.require_one("zone_id", "zone_tag", "point_id", "item_kind")

    def survey(self, site: AnalysisContext) -> None:
        site.facing("where", "other" if self.item_kind else "zone")

    def compile(self, scope: Scope) -> Tree:
        zones, fits = scope.zones(self.zone_id, self.zone_tag), scope.target_test(self.where)
        point_id, kind = scope.value(self.point_id), self.item_kind and scope.value(self.item_kind)
        dependencies = dependencies_of(self, for_each="zone")

        def goal(context: BotContext) -> XY | None:
            play, bot = context.play, context.player
            if kind:
                return visibility.nearest_item(play, bot, kind(play, context.binding), fits)
            if point := play.layout.point(point_id(play, context.binding)):
                return point
            zone = visibility.nearest_zone(play, bot, zones(play, context.binding), fits, dependencies)
            return zone.region.interior_point if zone else None

        return lambda context: _move_if_found(context, BotContext.walk_to, goal(context))


@behavior("patrol", addition=True)
class Patrol(Behavior):
    """Walks from point to point, round and round. Fails if none of them is placed."""

    point_ids: list[PointRef] = Field(min_length=1)
    """The points, in order."""

    def compile(self, scope: Scope) -> Tree:
        point_ids = [scope.value(point_id) for point_id in self.point_ids]

        def patrol(context: BotContext) -> bool:
            play, bot = context.play, context.bot
            route = [spot for read in point_ids if (spot := play.layout.point(read(play, context.binding)))]
            if route and context.end is None:
                if distance(context.start, route[bot.leg % len(route)]) <= _ARRIVED_METERS:
                    bot.leg += 1
                context.walk_to(route[bot.leg % len(route)])
                if context.end == context.start:  # a wall keeps it from getting any nearer
                    bot.leg += 1
            return bool(route)

        return patrol


def default_tree(context: BotContext) -> bool:
    """The behaviour of a bot class that has no tree: chase, flee or wander, as `state.behavior` says."""
    move = {"chase": BotContext.walk_to, "flee": BotContext.run_from, "retreat": BotContext.run_from}.get(
        str(context.player.state.get("behavior"))
    )
    if move is None:
        return _wander(context)
    bot = context.player
    rival = visibility.nearest_player(
        context.play,
        bot,
        lambda play, _, one: isinstance(one, Player) and is_related("different", bot, one),
        _ON_THE_TEAM,
    )
    return _move_if_found(context, move, rival)
