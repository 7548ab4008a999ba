"""Finding what an expression depends on, so that those who would get the same result can share it."""

import re
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

from wage.engine.expressions.paths import is_about_same, path_reader
from wage.engine.state.binding import Binding, Reader
from wage.engine.state.kept_state import WRONG_ANSWERS, keeper_of
from wage.engine.state.play import Play
from wage.engine.state.result_cache import POSITIONS, Dependencies, Verdicts
from wage.engine.state.world import Player
from wage.geo.neighbours import MAX_FOR_PLAIN_LOOPS
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.paths import is_rooted
from wage.ruleset.schema.places import Place
from wage.ruleset.schema.registry import Action, Value
from wage.ruleset.schema.selectors import Filter, Selector

T = TypeVar("T")

_BOUND_ROOTS = ("same", "other", "zone", "params")

# An expression that has only these kinds of value and these paths reads no state but the zones'.
_VALUES_ABOUT_ZONES = {
    *("lit", "ref", "add", "sub", "mul", "div", "mod", "min", "max", "floor", "firstOf", "countZones"),
    *("abs", "ceil", "round", "join", "eq", "ne", "gt", "gte", "lt", "lte", "and", "or", "not", "if"),
}
_PATH_ABOUT_ZONES = re.compile(
    r"zone\.(id|name|order|attemptsLeft|(state|teamState|playerState)\..*)|same\.(id|teamId)|options\..*"
)
# The kinds of value that read the game only through the paths and selectors in them. An expression that has
# any other kind, such as `random`, is never shared.
_PURE_VALUES = {
    *_VALUES_ABOUT_ZONES,
    *("count", "countItems", "player", "ofTeam", "ofZone", "inZone", "position"),
    *("distance", "bearing", "compass", "northOf", "eastOf", "metersNorth", "metersEast"),
}
# The kinds of action that change nothing that a ruleset can read, apart from the state `key` that they name.
_PLAIN_ACTIONS = {
    *("set_state", "set_state_delayed", "increment_state", "transfer"),
    *("send_event", "log", "end_game", "if", "for_each"),
}


def dependencies_of(
    *parts: Model | None,
    on_same: Iterable[Filter] = (),
    paths: Iterable[str] = (),
    for_each: str | None = None,
) -> Dependencies | None:
    """What some values and filters depend on, or None if that cannot be told.

    `on_same` are further filters whose subject is `same`, and `paths` are further paths that are read.
    `for_each` is the part of the binding, `other` or `zone`, that the computation fills in by itself.
    """
    on_same = list(on_same)
    found = [*paths, *(_as_path_from_same(one.key) for one in on_same if one.key)]
    kinds = set()
    for _, part in (step for root in (*parts, *on_same) if root is not None for step in root.walk()):
        if isinstance(part, Value):
            kinds.add(part.kind)
        found += _paths_in(part)
    if not kinds <= _PURE_VALUES:
        return None
    state_keys = {key for path in found if (key := _state_key(path))}
    if any(path.endswith(("inZone", "metersFromSpot", POSITIONS)) for path in found):
        state_keys.add(POSITIONS)
    roots = [root for root in _BOUND_ROOTS if root != for_each]
    bound = [path for path in dict.fromkeys(found) if path.partition(".")[0] in roots]
    readers: list[Reader] = [path_reader(path) for path in bound]
    if kept := [path for path in found if is_about_same(path)]:
        kept_for = "player" if any(".playerState." in path for path in kept) else "team"
        readers.append(lambda play, binding: binding.same and keeper_of(binding.same, kept_for))
    is_about_zones = kinds <= _VALUES_ABOUT_ZONES and all(map(_PATH_ABOUT_ZONES.fullmatch, found))
    is_about_zones &= for_each == "zone" or "countZones" in kinds
    return Dependencies(frozenset(state_keys), tuple(readers), is_about_zones, bool(kept))


def keys_written(actions: Iterable[Action]) -> frozenset[str] | None:
    """The state keys that some actions may write, or None if they may change anything else."""
    every = [part for action in actions for _, part in action.walk() if isinstance(part, Action)]
    if any(action.kind not in _PLAIN_ACTIONS for action in every):
        return None
    return frozenset(key for action in every if (key := getattr(action, "key", None)))


def shared(play: Play, dependencies: Dependencies | None, binding: Binding, compute: Callable[[], T]) -> T:
    """`compute()`, or its earlier result for a binding that is alike. Do not change what this returns."""
    results = play.results.of(dependencies, binding.same) if play.results and dependencies else None
    if results is None or dependencies is None:
        return compute()
    if (key := key_for(play, dependencies, binding)) not in results:
        results[key] = compute()
    result: T = results[key]
    return result


def shared_verdicts(
    play: Play, dependencies: Dependencies | None, binding: Binding, test: Callable[[Player], bool]
) -> Verdicts | None:
    """The verdicts of a test of each player. None if there are few players, or nothing can be shared."""
    if len(play.players) <= MAX_FOR_PLAIN_LOOPS or play.results is None:
        return None
    return shared(play, dependencies, binding, lambda: Verdicts(play.players, test))


def shared_count(count: Value, read: Reader) -> Reader:
    """Share a count's result. Each use is charged the same work as if it had counted afresh."""
    if (dependencies := dependencies_of(count)) is None:
        return read

    def read_once(play: Play, binding: Binding) -> object:
        cache = play.results
        if cache is None or (results := cache.of(dependencies, binding.same)) is None:
            return read(play, binding)
        known = results.get(key := key_for(play, dependencies, binding))
        # Work that would run out is done again, to stop at the very point where it would have.
        if known and known[1] <= play.work_left:
            play.spend(known[1])
            return known[0]
        # Counts inside this one are not kept: there could be one for each pair of players, or each triple.
        play.results, work_before = None, play.work_left
        try:
            result = read(play, binding)
        finally:
            play.results = cache
        results[key] = result, 0 if work_before == play.work_left else work_before - play.work_left
        return result

    return read_once


def key_for(play: Play, dependencies: Dependencies, binding: Binding) -> Hashable:
    """The same for bindings that get the same result."""
    # `repr` tells true from 1, and takes values that cannot be hashed.
    return dependencies.from_binding and repr([read(play, binding) for read in dependencies.from_binding])


def _state_key(path: str) -> str | None:
    steps = path.split(".")
    if steps[0] in ("teams", "zones"):
        del steps[:2]  # The id might itself be "state".
    if is_about_same(path):
        steps = steps[steps[:1] == ["zone"] :]
        return WRONG_ANSWERS if steps == ["attemptsLeft"] else ".".join(steps[1:])
    return ".".join(steps[steps.index("state") + 1 :]) if "state" in steps else None


def _as_path_from_same(key: str) -> str:
    return key if is_rooted(key) else "same.id" if key == "inZone" else f"same.{key}"


def _paths_in(part: Model) -> Iterator[str]:
    """The paths that a model reads, apart from those in the models inside it."""
    if isinstance(part, Selector) and part.word in _BOUND_ROOTS:
        yield f"{part.word}.id"
    for field in ("ref", "key", "get"):
        if isinstance(path := getattr(part, field, None), str):
            yield f"zone.{path}" if hasattr(part, "of_zone") else path
    if getattr(part, "in_zone", None) or isinstance(part, Place):
        yield POSITIONS
