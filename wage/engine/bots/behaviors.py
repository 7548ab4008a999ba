"""The nodes of a bot's behaviour tree. A bot knows only what a player in its place would see."""

import math
from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from wage.engine.expressions.filters import is_related
from wage.engine.expressions.scope import Scope
from wage.engine.mechanics import visibility
from wage.engine.rules.conditions.state import has_value
from wage.engine.spatial.bot_context import Stride, Tree
from wage.engine.state.binding import Test
from wage.engine.state.world import Player
from wage.geo import XY
from wage.geo.plane import distance
from wage.ruleset.analysis import Site
from wage.ruleset.schema.annotations import Added, Also
from wage.ruleset.schema.fields import ItemRef, Meters, PointRef, ZoneRef, ZoneTag
from wage.ruleset.schema.paths import Key
from wage.ruleset.schema.registry import Behavior, Condition, Value, behavior
from wage.ruleset.schema.selectors import Filters

_ARRIVED_METERS = 0.5


@behavior("selector")
class SelectorNode(Behavior):
    """Tries its children in turn, and stops at the first that succeeds."""

    children: list[Behavior]
    """The most urgent first."""

    def compile(self, scope: Scope) -> Tree:
        children = [scope.behavior(child) for child in self.children]
        return lambda stride: any(child(stride) for child in children)


@behavior("sequence")
class SequenceNode(Behavior):
    """Runs its children in turn, and stops at the first that fails. A bot moves only once a tick."""

    children: list[Behavior]
    """Tests first, and then what to do."""

    def compile(self, scope: Scope) -> Tree:
        children = [scope.behavior(child) for child in self.children]
        return lambda stride: all(child(stride) for child in children)


@behavior("state_equals")
class StateEqualsNode(Behavior):
    """Succeeds if the bot's state has that value."""

    key: Key
    """What to look at."""
    value: Value
    """What it must be."""

    def survey(self, site: Site) -> None:
        site.reads("key", "value")

    def compile(self, scope: Scope) -> Tree:
        test = has_value(scope, self.key, self.value)
        return lambda stride: test(stride.play, stride.binding, stride.player)


@behavior("check", addition=True)
class CheckNode(Behavior):
    """Succeeds if a condition finds a match with the bot as `same`, or if the bot passes some filters."""

    when: Annotated[Condition | None, Also(Filters)] = None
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

    def survey(self, site: Site) -> None:
        site.facing("where")

    def compile(self, scope: Scope) -> Tree:
        if self.when:
            match = scope.condition(self.when)
            return lambda stride: any(match(stride.play, stride.binding))
        test = scope.target_test(self.where or [])
        return lambda stride: test(stride.play, stride.binding, stride.player)


def _nearest(stride: Stride, fits: Test, within: float = math.inf) -> XY | None:
    for player, shown in visibility.players_seen(stride.play, stride.player):
        if distance(stride.start, shown.position) > within:
            break
        if fits(stride.play, stride.binding, player):
            return shown.position
    return None


def _go(stride: Stride, move: Callable[[Stride, XY], None], spot: XY | None) -> bool:
    if spot:
        move(stride, spot)
    return spot is not None


class _Reaction(Behavior):
    where: Filters = []
    """Tests each player; `same` is the bot."""
    within_meters: Added[Meters | None] = None
    """Take no notice of anyone farther off."""

    def survey(self, site: Site) -> None:
        site.facing("where")

    def _tree(self, scope: Scope, move: Callable[[Stride, XY], None]) -> Tree:
        fits = scope.target_test(self.where)
        within = math.inf if self.within_meters is None else self.within_meters
        return lambda stride: _go(stride, move, _nearest(stride, fits, within))


@behavior("chase_nearest")
class ChaseNearest(_Reaction):
    """Moves towards the nearest player in sight who fits, without overshooting. Fails if there is none."""

    def compile(self, scope: Scope) -> Tree:
        return self._tree(scope, Stride.walk_to)


@behavior("flee_nearest")
class FleeNearest(_Reaction):
    """Moves away from the nearest player in sight who fits. Fails if there is none."""

    def compile(self, scope: Scope) -> Tree:
        return self._tree(scope, Stride.run_from)


@behavior("wander")
class Wander(Behavior):
    """Strolls about. Always succeeds."""

    def compile(self, scope: Scope) -> Tree:
        return _wander


def _wander(stride: Stride) -> bool:
    stride.wander()
    return True


@behavior("hold", addition=True)
class Hold(Behavior):
    """Stands still. Always succeeds."""

    def compile(self, scope: Scope) -> Tree:
        def hold(stride: Stride) -> bool:
            stride.hold()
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

    def survey(self, site: Site) -> None:
        site.facing("where", "other" if self.item_kind else "zone")

    def compile(self, scope: Scope) -> Tree:
        zones, fits = scope.zones(self.zone_id, self.zone_tag), scope.target_test(self.where)
        point_id, kind = scope.value(self.point_id), self.item_kind and scope.value(self.item_kind)

        def goal(stride: Stride) -> XY | None:
            play, bot = stride.play, stride.player
            if kind:
                return visibility.nearest_item(play, bot, kind(play, stride.binding), fits)
            point = play.layout.point(point_id(play, stride.binding))
            return point or visibility.nearest_zone(play, bot, zones(play, stride.binding), fits)

        return lambda stride: _go(stride, Stride.walk_to, goal(stride))


@behavior("patrol", addition=True)
class Patrol(Behavior):
    """Walks from point to point, round and round. Fails if none of them is placed."""

    point_ids: list[PointRef] = Field(min_length=1)
    """The points, in order."""

    def compile(self, scope: Scope) -> Tree:
        point_ids = [scope.value(point_id) for point_id in self.point_ids]

        def patrol(stride: Stride) -> bool:
            play, mind = stride.play, stride.mind
            beat = [spot for read in point_ids if (spot := play.layout.point(read(play, stride.binding)))]
            if beat and stride.end is None:
                if distance(stride.start, beat[mind.leg % len(beat)]) <= _ARRIVED_METERS:
                    mind.leg += 1
                stride.walk_to(beat[mind.leg % len(beat)])
                if stride.end == stride.start:  # a wall keeps it from getting any nearer
                    mind.leg += 1
            return bool(beat)

        return patrol


def by_state(stride: Stride) -> bool:
    """The tree of a class that has none: `state.behavior` says what to do about the other teams."""
    move = {"chase": Stride.walk_to, "flee": Stride.run_from, "retreat": Stride.run_from}.get(
        str(stride.player.state.get("behavior"))
    )
    if move is None:
        return _wander(stride)
    bot = stride.player
    rival = _nearest(
        stride, lambda play, _, one: isinstance(one, Player) and is_related("different", bot, one)
    )
    return _go(stride, move, rival)
