"""Walking a whole ruleset to collect what it reads, writes and emits, and who is bound in each part."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wage.engine.rules.conditions.events import Event
from wage.ruleset import Ruleset, Spec
from wage.ruleset.analysis import EVERYONE, NOBODY, AnalysisContext, Bound, Finding, RulesetAnalysis, Topic
from wage.ruleset.errors.source_positions import SourceNode, locate
from wage.ruleset.schema import display, interactions, spec
from wage.ruleset.schema.decks import note_card_params
from wage.ruleset.schema.map import Zone

_SAME, _PAIR = Bound({"same"}), Bound({"same", "other"})
_TARGETS = {"zone": Bound({"same", "zone"}), "self": _SAME}
# Models visited while following events. Past it, every event is taken to bind everyone.
_MAX_WORK = 50_000


@dataclass(frozen=True)
class Analysis:
    """What the walk found in a ruleset. Each lint check takes one."""

    ruleset: Ruleset
    spec: Spec
    top: SourceNode
    mentions: dict[Topic, list[Finding]]

    def names(self, topic: Topic) -> dict[str, None]:
        return dict.fromkeys(mention.name for mention in self.mentions[topic])

    def writes_by_rule(self) -> list[list[Finding]]:
        return [rule.value for rule in self.mentions["rule"]]


def analyze(ruleset: Ruleset, variant: Spec | None = None) -> Analysis:
    """Walk a ruleset. `variant` is its spec under options other than the defaults."""
    game, top = variant or ruleset.spec, SourceNode(ruleset.source, locate(ruleset.source, ()))
    verbs = {one.verb: _TARGETS.get(one.target, _PAIR) for one in game.interactions} | {"pass": _SAME}
    survey = RulesetAnalysis(_VISITORS, verbs, _events(game, top, verbs))
    survey.visit(game, top, NOBODY)
    return Analysis(ruleset, game, top, survey.mentions)


def _events(game: Spec, top: SourceNode, verbs: dict[str, Bound]) -> dict[str, Bound]:
    """For each event, the names that may be bound in it: those that any of its emitters may have bound."""
    events = {name: NOBODY for phase in game.phases for name in phase.events} | Event.built_in
    handlers = defaultdict(list)
    for index, rule in enumerate(game.rules):
        for name in _awaited(rule):
            handlers[name].append(index)
    if not handlers.keys() - Event.built_in.keys():
        return events
    survey = RulesetAnalysis(_VISITORS, verbs, dict.fromkeys(handlers, NOBODY) | events)
    AnalysisContext(survey, game, top, NOBODY, "game").visit("on_start")
    waiting = dict.fromkeys(range(len(game.rules)))
    while survey.work < _MAX_WORK:
        for name, _, bound, _ in survey.mentions.pop("emit", []):
            if not bound <= survey.events.get(name, NOBODY):
                waiting |= dict.fromkeys(handlers[name])
            events[name] = survey.events[name] = survey.events.get(name, NOBODY) | bound
        if not waiting:
            return events
        index, _ = waiting.popitem()
        survey.visit(game.rules[index], top.at("rules", index), NOBODY)
    return {}


def _awaited(rule: spec.Rule) -> list[str]:
    return [part.name for _, part in rule.when.walk() if isinstance(part, Event)]


def _game(game: Spec, site: AnalysisContext) -> None:
    site.fills("player", "player_join_states")
    site.fills("game", "game_state")
    site.note("write", "wrongAnswers", owner="teamState")
    site.note("write", "photo", owner="teamState")
    for key in "points", "sentMs":  # An accepted photo's claim has these.
        site.note("write", key, owner="params")
    decks = {deck.id: deck for deck in game.decks}
    for param in (param for verb in game.interactions for param in verb.params):
        if param.deck in decks:
            note_card_params(site, param.id, decks[param.deck])
    for key in ("round", "step", "entity") if game.rounds else ():
        site.note("write", key, "rounds", owner="params")
    for index, key in enumerate(game.public_state):
        site.analysis.mentions["read"].append(
            Finding(key, site.place.at("publicState", index), owner="player")
        )


def _rule(rule: spec.Rule, site: AnalysisContext) -> Bound:
    # An event that nothing emits is reported once, and not again at each use of `same`.
    start = NOBODY.union(*(site.analysis.events.get(name, EVERYONE) for name in _awaited(rule)))
    stale = site.analysis.mentions["stale"]
    earlier = len(stale)
    site.bound = site.visit("when", start)
    site.visit("if_")
    site.analysis.mentions["stale condition"] += stale[earlier:]
    for part in set(rule.once) - {"game"}:
        site.needs("zone" if part == "zone" else "same", "once")
    writes = site.analysis.mentions["write"]
    earlier = len(writes)
    site.visit("do")
    site.note("rule", rule.id, value=writes[earlier:])
    return site.bound


def _phase(phase: spec.Phase, site: AnalysisContext) -> Bound:
    site.fills("game", "set")
    for name in phase.events:
        site.note("emit", name, "events", NOBODY)
    if phase.on:
        site.note("handle", phase.on, "on")
    return _SAME


def _scoring(scoring: spec.Scoring, site: AnalysisContext) -> None:
    owner = "team" if scoring.team_total == "teamState" else "player"
    site.note("read", scoring.key, "key", owner=owner)
    if scoring.tiebreak:
        site.note("read", scoring.tiebreak, "tiebreak", owner=owner)


def _interaction(verb: interactions.Interaction, site: AnalysisContext) -> Bound:
    site.bound = _SAME
    site.visit("initiator_filters", _PAIR)
    site.facing("target_filters", "zone" if verb.target == "zone" else "other")
    for param in verb.params:
        site.note("write", param.id, "params", owner="params")
        if param.is_computed:
            site.note("write", f"{param.id}.name", "params", owner="params")
    for key in ("verb", "reason") if "hold_ms" in verb.model_fields_set else ():
        site.note("write", key, "hold_ms", owner="params")
    if verb.target in ("player", "worldItem"):
        site.note("range", verb.verb, "range_meters", verb.range_meters)
    return _SAME


def _with_bound(bound: Bound, **filters: Bound) -> Callable[[Any, AnalysisContext], Bound]:
    """A visitor for a part in which `bound` is bound. Each field in `filters` has its own bound names."""

    def visitor(_: Any, site: AnalysisContext) -> Bound:
        for name, theirs in filters.items():
            site.visit(name, theirs)
        return bound

    return visitor


def _objective(objective: display.Objective, site: AnalysisContext) -> Bound:
    site.visit("when", _PAIR)
    if objective.navigation and isinstance(objective.navigation.target, display.ToZone):
        site.visit("text", _TARGETS["zone"])
    return _SAME


def _route_stage(_: display.RouteStage, site: AnalysisContext) -> Bound:
    site.visit("when", _PAIR)
    site.bound = _SAME
    site.facing("where", "zone")
    return _SAME


def _with_state(owner: str, name: str, bound: Bound) -> Callable[[Any, AnalysisContext], Bound]:
    """A visitor for a part whose field `name` holds initial state."""

    def visitor(_: Any, site: AnalysisContext) -> Bound:
        site.fills(owner, name)
        return bound

    return visitor


_VISITORS: dict[type, Callable[[Any, AnalysisContext], Bound | None]] = {
    Spec: _game,
    spec.Rule: _rule,
    spec.Phase: _phase,
    spec.Scoring: _scoring,
    spec.Team: _with_state("team", "state", NOBODY),
    spec.BotClass: _with_state("player", "initial_state", _SAME),
    spec.Tunable: lambda _, site: site.writes("player"),
    Zone: _with_state("zone", "state", EVERYONE),
    interactions.Interaction: _interaction,
    interactions.ItemType: _with_bound(NOBODY, visible_to=_PAIR),
    interactions.ItemSpawn: _with_bound(NOBODY, visible_to=_PAIR),
    display.PlayerMarker: _with_bound(_PAIR),
    display.HeadingRule: _with_bound(_PAIR),
    display.Visibility: _with_bound(_PAIR),
    display.HudLine: _with_bound(_PAIR),
    display.ZoneLook: _with_bound(_TARGETS["zone"]),
    display.Objective: _objective,
    display.RouteStage: _route_stage,
    display.ToZone: lambda _, site: site.facing("where", "zone"),
    display.ToPlayer: lambda _, site: site.facing("where"),
}
