"""A ruleset compiled for one choice of its options. It holds no state, so any number of games share it."""

from collections.abc import Mapping, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from wage.engine.bots import behaviors
from wage.engine.bots.turns import some_move
from wage.engine.expressions.scope import Scope
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics.display_rules import Looks
from wage.engine.rounds.turns import PASS
from wage.engine.rules.runner import Rule
from wage.engine.rules.scores import scoring_of
from wage.engine.state.binding import Effect, Test
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Ruleset, RulesetError, Spec
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.extensions import find
from wage.ruleset.schema.interactions import Interaction
from wage.ruleset.schema.selectors import Filter

_MAX_KEPT = 8  # choices of options for one ruleset; past this the oldest is compiled again if it is wanted


_PASSING = Interaction.model_construct(verb=PASS, target="self")


class Rulebook:
    some_move = staticmethod(some_move)

    def __init__(self, spec: Spec) -> None:
        self.spec = spec
        self.ranges: list[float] = []
        rules = [Rule(rule, self._scope(f"rule:{rule.id}")) for rule in spec.rules]
        self.rules = [rule for rule in rules if not rule.handles_events]
        self.event_rules = [rule for rule in rules if rule.handles_events]
        self.on_start = self._scope("onStart").actions(spec.on_start)
        self.verbs = {
            one.verb: Verb(one, self._scope(f"verb:{one.verb}"), spec.public_state)
            for one in [*spec.interactions, *([_PASSING] if spec.rounds else [])]
        }
        self.stepped_verbs = {verb for round in spec.rounds for step in round.steps for verb in step.verbs}
        self.stepped_verbs |= {PASS} if spec.rounds else set()
        self.addons = {name: find(name) for name in spec.extensions}
        self.item_types = {item_type.kind: item_type for item_type in spec.item_types}
        self.bot_classes = {bots.id: bots for bots in spec.bots}
        self.trees = {
            bots.id: self._scope(f"bot:{bots.id}").behavior(bots.behavior)
            if bots.behavior
            else behaviors.by_state
            for bots in spec.bots
        }
        spawns = self._scope("spawns")
        self.bot_spawns = {bots.id: spawns.value(bots.spawn_zone_id) for bots in spec.bots}
        self.item_spawns = [
            (one, spawns.value(one.spawn_zone_id or one.spawn_point_id)) for one in spec.items
        ]
        self.winners = [self._scope("winners").who(selector) for selector in spec.winners]
        self.looks = Looks(spec, self._scope("looks"))
        self.scoring = scoring_of(spec)
        walls = [filters for zone in spec.map.all_zones() for filters in (zone.blocked_by, zone.confined_by)]
        self._wall_tests = {id(filters): self._scope("walls").test(filters) for filters in walls if filters}

    def added(self, noun: str) -> dict[str, Any]:
        """What its extensions add to one family, by name."""
        return {name: thing for addon in self.addons.values() for name, thing in addon.kinds[noun].items()}

    def hooks(self, event: str) -> list[Effect]:
        return [hook for addon in self.addons.values() for hook in addon.hooks.get(event, ())]

    def wall_test(self, filters: Sequence[Filter] | None) -> Test | None:
        """A zone's `blockedBy` or `confinedBy`, compiled. A zone that the GM copies shares the original's."""
        return self._wall_tests.get(id(filters))

    def _scope(self, cause: str) -> Scope:
        return Scope(cause, self.ranges)


_compiled: WeakKeyDictionary[Ruleset, dict[str, Rulebook]] = WeakKeyDictionary()


def rulebook_for(ruleset: Ruleset, options: Mapping[str, Any]) -> Rulebook:
    """Raises `bad_option` unless each value is within its option's bounds and leaves the ruleset valid."""
    declared = {option.id: option for option in ruleset.spec.options}
    for name, value in options.items():
        if name not in declared:
            message = f"This game has no option {quoted(name)}{advice(name, declared)}"
            raise Refusal(RefusalCode.BAD_OPTION, message, option=name)
        if fault := declared[name].fault(value):
            raise Refusal(RefusalCode.BAD_OPTION, f"{declared[name].label or name} {fault}.", option=name)
    values = {**ruleset.defaults, **options}
    books, key = _compiled.setdefault(ruleset, {}), repr(values)
    if key not in books:
        try:
            spec = ruleset.spec if values == ruleset.defaults else ruleset.with_options(values)
        except RulesetError as error:
            raise Refusal(
                RefusalCode.BAD_OPTION, f"With these options, {error.problems[0].message}."
            ) from None
        if _ids(spec) != _ids(ruleset.spec):
            raise Refusal(RefusalCode.BAD_OPTION, "An option cannot change the id of a team or a bot class.")
        if len(books) >= _MAX_KEPT:
            del books[next(iter(books))]
        books[key] = Rulebook(spec)
    return books[key]


def _ids(spec: Spec) -> list[str]:
    return [*(team.id for team in spec.teams), *(bots.id for bots in spec.bots)]
