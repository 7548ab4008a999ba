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
from wage.ruleset.extensions import ExtensionInfo
from wage.ruleset.schema.extension_settings import Settings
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
    """The state type of an extension that keeps no state."""


class Extension(ExtensionInfo, Generic[C, S]):
    """An extension's registry.

    All methods but `settings` and `state` are decorators that register something.
    """

    def __init__(self, name: str, version: int, settings: type[C], state: type[S]) -> None:
        """Every field of `state` needs a default.

        Increase `version` whenever old inputs would play differently.
        """
        super().__init__(name, version, settings)
        try:
            state()
        except TypeError as error:
            raise TypeError(f"every field of {state.__name__} needs a default ({error})") from error
        self.state_type = state

    def settings(self, play: Play) -> C:
        """The extension's settings, from the ruleset and the host's options."""
        return cast(C, play.rules.spec.extensions[self.name])

    def state(self, play: Play) -> S:
        """The extension's mutable state. It is saved, restored and hashed with the rest of the game."""
        return cast(S, play.world.extended[self.name])

    def condition(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("condition", kind, Condition)

    def action(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("action", kind, Action)

    def behavior(self, kind: str) -> Callable[[type[T]], type[T]]:
        """Register a kind of node for bots' behaviour trees."""
        return self._kind("behaviour node", kind, Behavior)

    def step(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("step", kind, Step)

    def round(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("round", kind, Round)

    def correction(self, kind: str) -> Callable[[type[T]], type[T]]:
        return self._kind("correction", kind, Correction)

    def entities(self, sort: str) -> Callable[[EntitiesFunction], EntitiesFunction]:
        """Register a function that lists the current entities of this sort, which can then take turns."""
        return lambda function: self._add("entities", sort, function)

    def layer(self, id: str) -> Callable[[LayerFunction], LayerFunction]:
        """Register a function that draws on the map for one viewer (None for the host).

        All that it returns is sent to that viewer.
        """
        return lambda function: self._add("layer", id, function)

    def panel(self, id: str, title: str) -> Callable[[PanelFunction], PanelFunction]:
        """Register a function that builds a page beside the map for one viewer (None for the host).

        All that it returns is sent to that viewer. An empty page is not shown.
        """
        return lambda function: self._add("panel", id, (title, function))[1]

    def on(self, event: str) -> Callable[[Effect], Effect]:
        """Register an event handler, which runs after the event's rules. `game_started` follows `onStart`."""

        def register(hook: Effect) -> Effect:
            self.hooks.setdefault(event, []).append(hook)
            return hook

        return register

    def setup(self, prepares: SetupFunction) -> SetupFunction:
        """Register a function that fills in the state, when the game is created or its options change."""
        return self._add("setup", self.name, prepares)

    def facts(self, tells: FactsFunction) -> FactsFunction:
        """Register a function that describes the state for the host, by subject and then by name.

        An undo's preview compares these descriptions.
        """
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
    """Emit an event for rules, phases and hooks to handle in this tick, with the player as `same`."""
    scheduled.emit_builtin(play, event, Binding(player), params)


def end_game(play: Play, reason: str, winners: Sequence[Player] | None = None) -> None:
    """End the game after this tick. By default, the winners are whoever would have won had time run out."""
    play.world.ending = play.world.ending or Ending(
        reason, None if winners is None else [p.id for p in winners]
    )


def on_the_ground(play: Play, spot: XY) -> XY:
    """Convert a position on the ruleset's map to the game's frame, in which players' positions are given."""
    return play.layout.board.of(spot)


def on_the_map(play: Play, position: XY) -> XY:
    """Convert a position in the game's frame to the ruleset's map. The inverse of `on_the_ground`."""
    return play.layout.board.inverse().of(position)
