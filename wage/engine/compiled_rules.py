"""Compiling a ruleset for one choice of its options, and caching the result."""

from collections.abc import Mapping
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from wage.engine.bots import behaviors
from wage.engine.bots.movement import move_bot
from wage.engine.expressions.scope import Scope
from wage.engine.interactions.verbs import CompiledVerb
from wage.engine.mechanics.audiences import compile_audiences
from wage.engine.mechanics.cards import compile_deck
from wage.engine.mechanics.display_rules import compile_display_rules
from wage.engine.rounds.turns import PASS, PASS_LABEL
from wage.engine.rules.ending import compile_winners
from wage.engine.rules.runner import compile_rule
from wage.engine.rules.scores import scoring_of
from wage.engine.spatial.bot_context import Tree
from wage.engine.state.forms import field_problem
from wage.engine.state.play import CompiledRules
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset import Ruleset, RulesetError, Spec
from wage.ruleset.errors.problems import advice, quoted
from wage.ruleset.extensions import find
from wage.ruleset.schema.interactions import Interaction
from wage.ruleset.schema.spec import BotClass

_MAX_CACHED = 8  # per ruleset; past this the oldest is evicted, and compiled again when needed


_PASS_INTERACTION = Interaction.model_construct(verb=PASS, label=PASS_LABEL, target="self")


def compile_rules(spec: Spec) -> CompiledRules:
    ranges: list[float] = []

    def scope(cause: str) -> Scope:
        return Scope(cause, ranges)

    rules = [compile_rule(rule, scope(f"rule:{rule.id}")) for rule in spec.rules]
    stepped_verbs = {verb for round in spec.rounds for step in round.steps for verb in step.verbs}
    walls = [filters for zone in spec.map.all_zones() for filters in (zone.blocked_by, zone.confined_by)]
    spawns = scope("spawns")
    audience_readers, audience_tests = compile_audiences(spec, scope("visibleTo"))
    return CompiledRules(
        spec=spec,
        ranges=ranges,
        tick_rules=[rule for rule in rules if not rule.handles_events],
        event_rules=[rule for rule in rules if rule.handles_events],
        on_start=scope("onStart").actions(spec.on_start),
        verbs={
            one.verb: CompiledVerb(one, scope(f"verb:{one.verb}"), spec.public_state)
            for one in [*spec.interactions, *([_PASS_INTERACTION] if spec.rounds else [])]
        },
        stepped_verbs=stepped_verbs | ({PASS} if spec.rounds else set()),
        extensions_used={name: find(name) for name in spec.extensions},
        item_types={item_type.kind: item_type for item_type in spec.item_types},
        bot_classes={bots.id: bots for bots in spec.bots},
        bot_movers={bots.id: partial(move_bot, _tree(bots, scope(f"bot:{bots.id}"))) for bots in spec.bots},
        bot_spawns={bots.id: spawns.value(bots.spawn_zone_id) for bots in spec.bots},
        item_spawns=[(one, spawns.value(one.spawn_zone_id or one.spawn_point_id)) for one in spec.items],
        winners=[compile_winners(selector, scope("winners")) for selector in spec.winners],
        display_rules=compile_display_rules(spec, scope("looks")),
        scoring=scoring_of(spec),
        wall_tests={id(filters): scope("walls").test(filters) for filters in walls if filters},
        audience_readers=audience_readers,
        audience_tests=audience_tests,
        decks={deck.id: compile_deck(deck, scope(f"deck:{deck.id}")) for deck in spec.decks},
    )


def _tree(bots: BotClass, scope: Scope) -> Tree:
    return scope.behavior(bots.behavior) if bots.behavior else behaviors.default_tree


_compiled: WeakKeyDictionary[Ruleset, dict[str, CompiledRules]] = WeakKeyDictionary()


def compiled_rules_for(ruleset: Ruleset, options: Mapping[str, Any]) -> CompiledRules:
    """The ruleset compiled with these options, from the cache if possible.

    Raises the refusal `bad_option` unless each value is within its option's bounds and leaves the ruleset
    valid.
    """
    declared = {option.id: option for option in ruleset.spec.options}
    for name, value in options.items():
        if name not in declared:
            message = f"This game has no option {quoted(name)}{advice(name, declared)}"
            raise Refusal(RefusalCode.BAD_OPTION, message, option=name)
        if problem := declared[name].problem_with(value):
            raise Refusal(
                RefusalCode.BAD_OPTION, field_problem(declared[name].label or name, problem), option=name
            )
    values = {**ruleset.defaults, **options}
    cache, key = _compiled.setdefault(ruleset, {}), repr(values)
    if key not in cache:
        try:
            spec = ruleset.spec if values == ruleset.defaults else ruleset.with_options(values)
        except RulesetError as error:
            raise Refusal(
                RefusalCode.BAD_OPTION,
                tr("With these options, {problem}.", problem=error.problems[0].message),
            ) from None
        if _ids(spec) != _ids(ruleset.spec):
            raise Refusal(RefusalCode.BAD_OPTION, "An option cannot change the id of a team or a bot class.")
        if len(cache) >= _MAX_CACHED:
            del cache[next(iter(cache))]
        cache[key] = compile_rules(spec)
    return cache[key]


def _ids(spec: Spec) -> list[str]:
    return [*(team.id for team in spec.teams), *(bots.id for bots in spec.bots)]
