"""An extension: what a Python package adds to the games that name it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar, cast

from msgspec import Struct

from wage.engine.corrections.base import Correction
from wage.engine.mechanics import scheduled
from wage.engine.rounds.kinds import Entity, Round, Step
from wage.engine.state.binding import Binding, Effect
from wage.engine.state.drawing import Block, Shape
from wage.engine.state.play import Play
from wage.engine.state.world import Ending, Player, State
from wage.geo import XY
from wage.ruleset.extensions import Addon, Settings
from wage.ruleset.schema.registry import Action, Behavior, Condition, Kind

C = TypeVar("C", bound=Settings)
S = TypeVar("S", bound=Struct)
T = TypeVar("T")

LayerFunction = Callable[[Play, Player | None], Sequence[Shape]]
PanelFunction = Callable[[Play, Player | None], Sequence[Block]]
EntitiesFunction = Callable[[Play], Sequence[Entity]]
SetupFunction = Callable[[Play], None]
FactsFunction = Callable[[Play], Mapping[str, Mapping[str, Any]]]


class NoState(Struct):
    """For an extension that keeps none."""


class Extension(Addon, Generic[C, S]):
    """Its methods other than `settings` and `state` are decorators, each of which adds one thing."""

    def __init__(self, name: str, version: int, settings: type[C], state: type[S]) -> None:
        """`state` needs no arguments. Raise `version` with any change that plays old inputs differently."""
        super().__init__(name, version, settings)
        try:
            state()
        except TypeError as error:
            raise TypeError(f"every field of {state.__name__} needs a default ({error})") from error
        self.state_type = state

    def settings(self, play: Play) -> C:
        """Its constants, as the ruleset and the GM's options have them."""
        return cast(C, play.rules.spec.extensions[self.name])

    def state(self, play: Play) -> S:
        """All that it may change. It is saved, restored and hashed with the rest of the game."""
        return cast(S, play.world.extended[self.name])

    def condition(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("condition", kind, Condition)

    def action(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("action", kind, Action)

    def behavior(self, kind: str) -> Callable[[type[T]], type[T]]:
        """A node for bots' behaviour trees."""
        return self._kind("behaviour node", kind, Behavior)

    def step(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("step", kind, Step)

    def round(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("round", kind, Round)

    def correction(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("correction", kind, Correction)

    def entities(self, sort: str) -> Callable[[EntitiesFunction], EntitiesFunction]:
        """Lists those of a sort that can have turns, as they are now."""
        return lambda function: self._add("entities", sort, function)

    def layer(self, id: str) -> Callable[[LayerFunction], LayerFunction]:
        """Draws on the map for one viewer, who is None for the GM. All that it returns is sent to them."""
        return lambda function: self._add("layer", id, function)

    def panel(self, id: str, title: str) -> Callable[[PanelFunction], PanelFunction]:
        """Writes a page beside the map, likewise. An empty one is not shown."""
        return lambda function: self._add("panel", id, (title, function))[1]

    def on(self, event: str) -> Callable[[Effect], Effect]:
        """Handles an event, after the rules that do. `game_started` comes just after `onStart`."""

        def register(hook: Effect) -> Effect:
            self.hooks.setdefault(event, []).append(hook)
            return hook

        return register

    def setup(self, prepares: SetupFunction) -> SetupFunction:
        """Fills in a fresh state from the settings: when the game is made, and when its options change."""
        return self._add("setup", self.name, prepares)

    def facts(self, tells: FactsFunction) -> FactsFunction:
        """Its state in a host's words, by subject and then by name, for an undo's preview to compare."""
        return self._add("facts", self.name, tells)

    def _add(self, noun: str, name: str, thing: T) -> T:
        if name in self.kinds[noun]:
            raise ValueError(f"{self.name} already has a {noun} called {name!r}")
        self.kinds[noun][name] = thing
        return thing

    def _kind(self, noun: str, kind: str, base: type) -> Callable[[type[T]], type[T]]:
        def register(model: type[T]) -> type[T]:
            if not issubclass(model, base):
                raise TypeError(f"{model.__name__} must be a subclass of {base.__name__} to be a {noun}")
            if issubclass(model, Kind):
                model.kind, model.addition = kind, True
            return self._add(noun, kind, model)

        return register


def emit(play: Play, event: str, player: Player | None = None, params: State | None = None) -> None:
    """For rules, phases and hooks to handle in this tick, with the player as `same`."""
    scheduled.emit_builtin(play, event, Binding(player), params)


def end_game(play: Play, reason: str, winners: Sequence[Player] | None = None) -> None:
    """At the end of this tick. By default, the winners are whoever would have won had time run out."""
    play.world.ending = play.world.ending or Ending(
        reason, None if winners is None else [p.id for p in winners]
    )


def on_the_ground(play: Play, spot: XY) -> XY:
    """A spot of the ruleset's own map, in the frame in which players stand."""
    return play.layout.board.of(spot)


def on_the_map(play: Play, position: XY) -> XY:
    """The other way."""
    return play.layout.board.inverse().of(position)
