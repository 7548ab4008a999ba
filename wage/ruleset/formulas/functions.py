"""The functions of a formula. Each is a spelling of one kind of value, whose docstring explains it."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from wage.ruleset.formulas.nodes import GROUND, Node, Reference, listed, mapping
from wage.ruleset.formulas.tokens import FormulaError


class Argument(NamedTuple):
    """One argument of a function, and where it goes in the value's mapping."""

    name: str
    key: str = ""
    """By default it goes under the value's own key."""
    takes: Literal["value", "test", "players", "holder", "place", "zone"] = "value"


class Function(NamedTuple):
    """Arguments that share a key become a list."""

    kind: str
    arguments: tuple[Argument, ...]
    optional: int = 0
    """How many of the last arguments may be left out."""
    repeats: bool = False
    """Whether the last argument may be given any number of times."""
    is_tally: bool = False
    """Whether the arguments go in a mapping under the value's key, and not beside that key."""

    def signature(self, name: str) -> str:
        return f"{name}({', '.join([one.name for one in self.arguments] + ['…'] * self.repeats)})"


_NUMBER = (Argument("number"),)
_VALUES = (Argument("a"), Argument("b"))
_PLACES = (Argument("a", takes="place"), Argument("b", takes="place"))
_TEST = Argument("test", "where", "test")

FUNCTIONS = {
    **{kind: Function(kind, _VALUES, optional=1, repeats=True) for kind in ("min", "max", "firstOf")},
    **{kind: Function(kind, _NUMBER) for kind in ("abs", "floor", "ceil", "round")},
    "random": Function("random", (Argument("least"), Argument("most"))),
    "if": Function("if", (Argument("test"), *_VALUES)),
    "text": Function("join", _VALUES, optional=1, repeats=True),
    "count": Function("count", (_TEST,), optional=1, is_tally=True),
    "countZones": Function("countZones", (Argument("tag", "tag"), _TEST), optional=1, is_tally=True),
    "countItems": Function(
        "countItems",
        (Argument("holder", "heldBy", "holder"), Argument("kind", "kind")),
        optional=1,
        is_tally=True,
    ),
    "countCards": Function(
        "countCards",
        (Argument("deck", "deck"), Argument("holder", "heldBy", "players"), Argument("card", "card")),
        optional=2,
        is_tally=True,
    ),
    "sumCards": Function(
        "sumCards",
        (Argument("deck", "deck"), Argument("holder", "heldBy", "players"), Argument("key", "key")),
        is_tally=True,
    ),
    "inZone": Function("inZone", (Argument("player", "who", "players"), Argument("zone", takes="zone"))),
    "position": Function("position", _PLACES[:1]),
    **{
        kind: Function(kind, _PLACES)
        for kind in ("distance", "bearing", "compass", "northOf", "eastOf", "metersNorth", "metersEast")
    },
}


def call(name: str, given: list[Node | Reference], offset: int) -> Node:
    """The nested form of a call. Raises `FormulaError` if the arguments do not suit the function."""
    function = FUNCTIONS[name]
    arguments = function.arguments
    if len(given) < len(arguments) - function.optional or (
        len(given) > len(arguments) and not function.repeats
    ):
        raise FormulaError(
            f"write this as {function.signature(name)}; it has {len(given)} in its brackets", offset
        )
    _refuse_likely_mistakes(name, given)
    by_key: dict[str, list[Node]] = {}
    for index, one in enumerate(given):
        argument = arguments[min(index, len(arguments) - 1)]
        if argument.takes == "holder" and isinstance(one, Reference) and one.typed == GROUND:
            continue
        by_key.setdefault(argument.key or function.kind, []).append(_converted(one, argument))
    keys = [one.key or function.kind for one in arguments]
    parts = {key: listed(nodes) if keys.count(key) > 1 else nodes[0] for key, nodes in by_key.items()}
    return mapping(offset, {function.kind: mapping(offset, parts)} if function.is_tally else parts)


def _refuse_likely_mistakes(name: str, given: list[Node | Reference]) -> None:
    """Calls that would be valid, but would give the same answer whatever happens in the game."""
    if len(given) != 1 or isinstance(only := given[0], Reference):
        return
    if name == "countItems" and isinstance(only.data, str):
        kind = only.data[:40]
        raise FormulaError(
            f"say whose items to count: countItems(same, '{kind}'), or countItems({GROUND}, '{kind}')",
            only.offset,
        )
    if name == "count" and "same" in (roots := set(_first_words(only))) and "other" not in roots:
        raise FormulaError("count tests each player as other, and this reads only same", only.offset)


def _first_words(node: Node) -> Iterator[str]:
    """The first step of each path in a node, and each of its bare words."""
    if isinstance(node.data, str):
        yield node.data.partition(".")[0]
    elif isinstance(node.data, dict | list):
        for part in node.data.values() if isinstance(node.data, dict) else node.data:
            yield from _first_words(part)


def as_value(part: Node | Reference) -> Node:
    if isinstance(part, Reference):
        if (word := part.typed) == GROUND:
            raise FormulaError(
                f"{GROUND} is only for countItems; for text write '{GROUND}'", part.node.offset
            )
        hint = (
            f"write position({word})" if word.startswith("points") else f"go on with a dot, as in {word}.name"
        )
        raise FormulaError(
            f"{word} is not a value; {'write count()' if word == 'any' else hint}", part.node.offset
        )
    return part


def _converted(given: Node | Reference, argument: Argument) -> Node:
    if isinstance(given, Reference):
        is_players = given.typed in ("same", "other", "any")
        if (argument.takes == "place" and given.typed != GROUND) or (
            argument.takes in ("players", "holder") and is_players
        ):
            return given.node
        if argument.takes == "zone" and given.typed.startswith("zone"):
            return given.node if given.typed == "zone" else given.node.data["zone"]
    node = as_value(given)
    if argument.takes == "place" and isinstance(node.data, str):
        return node
    key = {"test": "formula", "players": "byId", "holder": "byId", "place": "held"}.get(argument.takes)
    return mapping(node.offset, {key: node}) if key else node
