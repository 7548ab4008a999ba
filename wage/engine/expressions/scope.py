"""`Scope`, with which a condition, action, value or behaviour node compiles its fields."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count

from wage.engine.expressions.filters import always_true, compile_filters
from wage.engine.expressions.places import Locator, compile_place
from wage.engine.expressions.selectors import CompiledSelector, Holders, compile_holders
from wage.engine.expressions.texts import text_writer
from wage.engine.spatial.bot_context import Tree
from wage.engine.state.binding import Binding, Effect, Matcher, Reader, Test, Writer
from wage.engine.state.play import Play, Zones
from wage.engine.state.world import Item
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Action, Behavior, Condition, Value
from wage.ruleset.schema.selectors import Filter, Holder, Selector

__all__ = ["Items", "Scope", "Zones"]

Items = Callable[[Play, Binding, str | None], Sequence[Item]]


@dataclass(frozen=True)
class Scope:
    """Passed to each `compile` method. Its methods compile a model's fields to functions."""

    cause: str
    """The rule, verb or bot class that is being compiled. Its random draws are keyed by this."""
    ranges: list[float]
    """The distances at which pairs must be tracked. A condition on pairs adds its own."""
    acting: bool = False
    """Whether the code being compiled runs in an action.

    Other code must not change the game, not even the count of random draws.
    """
    _sites: "count[int]" = field(default_factory=count)

    def site(self) -> str:
        """A name for one place within the cause, numbered in the order of the calls.

        Stored games' random draws are keyed by it. So a released `compile` must not call it more or less
        often, nor compile its fields in another order.
        """
        return f"{self.cause}#{next(self._sites)}"

    def value(self, value: Value | None) -> Reader:
        """An absent value reads as null."""
        reader: Reader = value.compile(self) if value else lambda play, binding: None
        return reader

    def text(self, text: str) -> Writer:
        return text_writer(text, self)

    def place(self, place: Place) -> Locator:
        return compile_place(place, self)

    def who(self, selector: Selector) -> CompiledSelector:
        return CompiledSelector(selector, self)

    def holders(self, holder: Holder) -> Holders:
        return compile_holders(holder, self)

    def zones(self, zone_id: Value | None, zone_tag: Value | None) -> Zones:
        """The zone of that id or those with that tag, whichever is given."""
        name = self.value(zone_id or zone_tag)
        if zone_id is None:
            return lambda play, binding: play.layout.with_tag(name(play, binding))
        return lambda play, binding: (zone,) if (zone := play.layout.zone(name(play, binding))) else ()

    def item_kind(self, kind: Value | None) -> Items:
        """Compile a lookup of the items of a kind (None for any) that a player holds.

        With None for the holder, the lookup finds those that lie in the world.
        """
        read = self.value(kind)

        def find(play: Play, binding: Binding, holder_id: str | None) -> Sequence[Item]:
            items, wanted = play.held_by(holder_id), read(play, binding)
            play.spend(len(items) // 16)
            return [item for item in items if kind is None or item.kind == wanted]

        return find

    def test(self, filters: Sequence[Filter]) -> Test:
        """Compile filters for a subject that is already in the binding."""
        return compile_filters(filters, self)

    def target_test(self, filters: Sequence[Filter]) -> Test:
        """Compile filters that bind their subject as `other` or `zone`, for their values to refer to."""
        test = self.test(filters)
        if test is always_true:
            return test
        return lambda play, binding, subject: test(play, binding.facing(subject), subject)

    def condition(self, condition: Condition) -> Matcher:
        matcher: Matcher = condition.compile(replace(self, acting=False))
        return matcher

    def behavior(self, node: Behavior) -> Tree:
        tree: Tree = node.compile(self)
        return tree

    def actions(self, actions: Sequence[Action]) -> Effect:
        effects: list[Effect] = [action.compile(replace(self, acting=True)) for action in actions]

        def run(play: Play, binding: Binding) -> None:
            play.spend(len(effects))
            for effect in effects:
                effect(play, binding)

        return run
