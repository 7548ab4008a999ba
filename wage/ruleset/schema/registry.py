"""The kinds of condition, action, behaviour node and value. There are none until the engine adds them."""

from collections.abc import Callable
from typing import Any, ClassVar, Generic, TypeVar

from wage.ruleset.errors.problems import advice, as_typed, quoted
from wage.ruleset.formulas.assignments import parse_assignment
from wage.ruleset.formulas.reading import read
from wage.ruleset.schema.model import Model, mistake
from wage.ruleset.schema.paths import ROOTS


class Kind(Model):
    """One of a family of models, chosen by its `kind`. Its docstring is its entry in the reference."""

    kind: ClassVar[str]
    addition: ClassVar[bool] = False
    """Whether this kind is ours, and not part of the published WAGE format."""

    @classmethod
    def shorthand(cls, data: Any, context: Any) -> Any:
        registry = family_of(cls)
        if registry is None or isinstance(data, cls):
            return data
        return registry.read(data, context)

    def long_form(self) -> "Kind":
        """The model that the spec holds. A kind that is only a shorter way to write another gives that."""
        return self

    def compile(self, scope: Any) -> Any:
        """What the engine runs for this model. It is called once, when the ruleset is loaded."""
        raise NotImplementedError


def family_of(model: type[Model]) -> "Registry[Any] | None":
    """The kinds that may stand where a field is typed with `model`, if that is a family's base."""
    return _REGISTRIES.get(model)


K = TypeVar("K", bound=Kind)
Registered = TypeVar("Registered", bound=type[Kind])
_REGISTRIES: dict[type[Model], "Registry[Any]"] = {}


class Registry(Generic[K]):
    """A family's kinds by name. A field typed with the family's base class takes any of them."""

    def __init__(self, base: type[K], noun: str) -> None:
        self.base = base
        self.noun = noun
        self.kinds: dict[str, type[Kind]] = {}
        _REGISTRIES[base] = self

    def __call__(self, kind: str, *, addition: bool = False) -> Callable[[Registered], Registered]:
        """A class decorator that registers a kind."""

        def register(model: Registered) -> Registered:
            if kind in self.kinds:
                raise ValueError(f"there is already a {self.noun} called {kind!r}")
            model.kind, model.addition = kind, addition
            self.kinds[kind] = model
            return model

        return register

    def hint_for_word(self, word: str, kinds: dict[str, type[Kind]], context: Any) -> str:
        """What to write in place of a bare word."""
        return f"; write {_outline(word, kinds[word])}" if word in kinds else advice(word, kinds)

    def read(self, data: Any, context: Any) -> Kind:
        kinds = self.kinds | context.kinds(self.noun) if context and context.extensions else self.kinds
        if not isinstance(data, dict):
            hint = self.hint_for_word(data, kinds, context) if isinstance(data, str) else ""
            raise mistake(
                f"expected one {self.noun}, written as a mapping with a kind, not {quoted(data)}{hint}"
            )
        if "kind" not in data and len(data) == 1 and (word := next(iter(data))) in kinds:
            raise mistake(f"this {self.noun} needs a kind; write {_outline(word, kinds[word])}")
        if "kind" not in data:
            raise mistake(f"this {self.noun} needs a kind{advice(None, kinds)}")
        kind = data["kind"]
        if not isinstance(kind, str) or kind not in kinds:
            raise mistake(f"no {self.noun} of kind {quoted(kind)}{advice(kind, kinds)}", "kind")
        fields = {key: value for key, value in data.items() if key != "kind"}
        return _long_form(kinds[kind].model_validate(fields, context=context), context)


def _outline(kind: str, model: type[Kind]) -> str:
    """A mapping of that kind with its required keys, such as `{kind: tell, to: …, text: …}`."""
    required = [keys[0] for keys in model.keys_by_field().values() if model.spellings()[keys[0]]]
    return f"{{kind: {kind}{''.join(f', {key}: …' for key in required)}}}"


def _long_form(model: Kind, context: Any) -> Kind:
    """A load that has failed too often leaves models unread, so those are passed on as they are."""
    return model.long_form() if context is None or context.failures_left > 0 else model


class Condition(Kind):
    """Finds the players, pairs and zones that a rule runs for."""

    text_form = "formula"

    def gate(self) -> Callable[[Any], bool] | None:
        """A quick test of the game that fails when this could match nothing, so that its rule is skipped."""
        return None


class Action(Kind):
    """Changes the game, for one match of a rule."""

    text_form = "assignment"


class Behavior(Kind):
    """A node of a bot's behaviour tree."""


VARIES: Any = object()
"""Stands for a value that is known only in play."""


class Value(Kind):
    """A bare scalar, or a mapping whose key names a way to work one out."""

    @property
    def constant(self) -> Any:
        """Its value if that is the same in every game, or else `VARIES`."""
        return VARIES


class _Values(Registry[Value]):
    def read(self, data: Any, context: Any) -> Kind:
        if isinstance(data, list):
            raise mistake("expected one value, not a list")
        if not isinstance(data, dict):
            data = {"lit": data}
        for key in data:
            if key in self.kinds:
                return _long_form(self.kinds[key].model_validate(data, context=context), context)
        key = next(iter(data), None)
        raise mistake(
            f"no way to work out a value called {quoted(key)}{advice(key, [*self.kinds, 'option'])}"
        )


class _Conditions(Registry[Condition]):
    def hint_for_word(self, word: str, kinds: dict[str, type[Kind]], context: Any) -> str:
        if context is not None and context.declares("verb", word):
            return f"; for that verb, write {{kind: interaction, {as_typed({'verb': word}, 'verb')}}}"
        return super().hint_for_word(word, kinds, context)

    def read(self, data: Any, context: Any) -> Kind:
        if isinstance(data, list):
            raise mistake(
                "expected one condition, not a list; for all of these, write {kind: and, children: [...]}, "
                "and for any of them, kind: or"
            )
        if isinstance(data, dict) and "kind" not in data and data.keys() & {"key", "left"}:
            raise mistake(f"this is a filter, but a condition belongs here; write {_as_condition(data)}")
        if isinstance(data, str) and not data.isidentifier():
            data = {"formula": data}
        if isinstance(data, dict) and "formula" in data:
            data = {"kind": "test"} | data
        return super().read(data, context)


class _Actions(Registry[Action]):
    def read(self, data: Any, context: Any) -> Kind:
        if isinstance(data, str) and not data.isidentifier():
            return read(Action, parse_assignment, data, context)
        return super().read(data, context)


def _as_condition(test: dict[str, Any]) -> str:
    if "key" in test and test.get("op", "eq") != "eq":
        key = str(test["key"]).removeprefix("player.")
        if key.partition(".")[0] not in ROOTS:
            key = f"same.{key}" if "." in key or key == "teamId" else f"same.state.{key}"
        rest = as_typed({"op": test["op"], "right": test.get("value")}, "op", "right")
        return f"{{kind: compare, left: {{{as_typed({'ref': key}, 'ref')}}}, {rest}}}"
    if "key" in test:
        return f"{{kind: state_equals, {as_typed({'who': 'same'} | test, 'who', 'key', 'value')}}}"
    return f"{{kind: compare, {as_typed(test, 'left', 'op', 'right')}}}"


condition = _Conditions(Condition, "condition")
action = _Actions(Action, "action")
behavior = Registry(Behavior, "behaviour node")
value = _Values(Value, "value")
