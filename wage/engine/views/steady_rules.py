"""Which of a game's display rules are steady: they read state and the phase, but no position or clock.

What a steady rule shows can be kept from one tick to the next, until that state changes.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from weakref import WeakKeyDictionary

from wage.engine.expressions.texts import values_in_text
from wage.engine.expressions.values import Ref
from wage.engine.state.play import CompiledRules
from wage.ruleset import Spec
from wage.ruleset.schema.model import Model
from wage.ruleset.schema.registry import Value
from wage.ruleset.schema.selectors import Filter

# The kinds of value that read nothing but their operands.
_CALCULATIONS = {
    *("lit", "add", "sub", "mul", "div", "mod", "min", "max", "floor", "ceil", "round", "abs", "firstOf"),
    *("join", "eq", "ne", "gt", "gte", "lt", "lte", "and", "or", "not", "if", "ofTeam"),
}
_OF_A_TEAM = r"(id|name|color|order|state\..*)"
_OF_A_PLAYER = rf"((same|other)\.)?(id|name|teamId|isBot|stale|state\..*|team\.{_OF_A_TEAM})"
_OF_THE_GAME = rf"game\.(phase|teamCount|state\..*)|options\..*|teams\.[^.]+\.{_OF_A_TEAM}"
_STEADY_PATH = re.compile(f"{_OF_A_PLAYER}|{_OF_THE_GAME}")
_STEADY_PATH_OF_ZONES = re.compile(rf"{_STEADY_PATH.pattern}|zones?\..*")


@dataclass(frozen=True, slots=True)
class SteadyRules:
    markers: bool
    """Players' colours and headings."""
    zones: bool
    """How zones look. These may also read the zones' state."""
    own: bool
    """A player's colour, HUD, and which buttons they have."""
    objectives: frozenset[int | None]
    """The index of each objective that is steady along with all tests before it; None for having none."""


_known: WeakKeyDictionary[CompiledRules, SteadyRules] = WeakKeyDictionary()


def steady_rules(rules: CompiledRules) -> SteadyRules:
    if rules not in _known:
        _known[rules] = _analysed(rules.spec)
    return _known[rules]


def _analysed(spec: Spec) -> SteadyRules:
    theme, verbs = spec.theme, [verb for verb in spec.interactions if verb.trigger == "manual"]
    markers = _are_steady([*theme.player_markers, *theme.player_headings.others])
    tested = list(takewhile(lambda objective: _are_steady(objective.when), spec.objectives))
    objectives: set[int | None] = {
        index for index, one in enumerate(tested) if not one.navigation and _are_steady([one])
    }
    return SteadyRules(
        markers=markers,
        zones=_are_steady(theme.zones, _STEADY_PATH_OF_ZONES),
        own=markers
        and _are_steady([*spec.hud, *(one for verb in verbs for one in verb.initiator_filters)])
        and all(verb.while_ == "playing" for verb in verbs),
        objectives=frozenset(objectives | ({None} if len(tested) == len(spec.objectives) else set())),
    )


def _are_steady(models: Iterable[Model], paths: re.Pattern[str] = _STEADY_PATH) -> bool:
    return all(_is_steady(part, paths) for model in models for _, part in model.walk())


def _is_steady(part: Model, paths: re.Pattern[str]) -> bool:
    if isinstance(part, Ref):
        return paths.fullmatch(part.ref) is not None
    if isinstance(part, Value):
        return part.kind in _CALCULATIONS and paths.fullmatch(getattr(part, "get", "id")) is not None
    if isinstance(part, Filter) and part.key and not paths.fullmatch(part.key):
        return False
    texts = [text for name in ("text", "label", "refusal") if (text := getattr(part, name, None))]
    return _are_steady([value for text in texts for value in values_in_text(text)], paths)
