"""Running the rules of one tick, within a budget of work."""

import math
from collections.abc import Callable
from contextlib import suppress

from wage.engine.expressions.dependencies import keys_written
from wage.engine.expressions.scope import Scope
from wage.engine.interactions import claims
from wage.engine.mechanics import scheduled
from wage.engine.rounds import flow
from wage.engine.rules.conditions.events import Event
from wage.engine.rules.conditions.formulas import filtered
from wage.engine.rules.durations import held_long_enough
from wage.engine.state.binding import NOBODY, Binding, Effect
from wage.engine.state.play import CompiledRule, Play, WorkLimitExceeded
from wage.engine.state.result_cache import ResultCache
from wage.engine.state.world import Claim, Player
from wage.i18n import tr
from wage.ruleset.schema import spec

# Work is counted in bindings tried and actions run, never in time, so that a replay drops the same matches.
WORK_PER_TICK = 40_000
WORK_PER_PLAYER = 400
_FOR_EVER = 2**62
_REMIND_AFTER_MS = 60_000


def compile_rule(rule: spec.Rule, scope: Scope) -> CompiledRule:
    handles_events = any(isinstance(part, Event) for _, part in rule.when.walk())
    match, gate = scope.condition(rule.when), rule.when.gate()
    if rule.if_:
        match = filtered(match, scope.value(rule.if_))
    return CompiledRule(
        rule.id, rule, match, gate, scope.actions(rule.do), handles_events, keys_written(rule.do)
    )


def _applies(rule: CompiledRule, play: Play, phase_id: str | None) -> bool:
    phases = rule.spec.phases
    return not play.world.ending and (not phases or (phase_id or play.phase_id) in phases)


def _lockouts(rule: spec.Rule, binding: Binding, with_cooldown: bool) -> list[tuple[str, int]]:
    """The keys in `World.barred` that a run of the rule sets, for `once` and `cooldownMs`, with durations."""
    same, lockouts = binding.same, []
    if rule.once:
        parts = {"player": same.id, "team": same.team_id} if same else {}
        parts["zone"] = binding.zone.id if binding.zone else None
        lockouts.append(("\x1f".join(["once", *(parts.get(part) or "" for part in rule.once)]), _FOR_EVER))
    if rule.cooldown_ms and with_cooldown:
        lockouts.append((f"cooldown\x1f{same.id if same else ''}", rule.cooldown_ms))
    return lockouts


class RuleRunner:
    """Runs one tick's rules and events.

    No rule gets over half the budget, so a runaway cannot starve the rest.
    """

    def __init__(self, play: Play) -> None:
        self._play = play
        self._budget: float = WORK_PER_TICK + WORK_PER_PLAYER * len(play.players)
        self._share = self._budget / 2
        self._spent: dict[str, int] = {}
        self._stopped: set[str] = set()

    def run_rules(self) -> None:
        for rule in self._play.rules.tick_rules:
            self._run(rule, NOBODY)

    def run_rules_on(self, claim: Claim, phase_id: str | None) -> bool:
        """Between ticks, run the matches of this one claim under that phase's rules.

        False if there were none.
        """
        fired = dict(self._play.world.fired)
        for rule in self._play.rules.tick_rules:
            self._run(rule, NOBODY, lambda match: match.claim is claim, phase_id)
        return fired != self._play.world.fired

    def run_late_rules(self, player: Player) -> None:
        """For a second of a late track: the rules marked `late`, and any rule's matches of a late claim."""
        for rule in self._play.rules.tick_rules:
            if rule.spec.late:
                self._run(rule, Binding(player))
            elif self._play.world.claims:
                self._run(rule, Binding(player), lambda match: match.claim is not None)

    def handle_events(self) -> None:
        """Run the event rules and hooks for each pending event, in the order emitted. They may emit more."""
        play, events = self._play, self._play.world.events
        for event in events:
            if play.world.ending or self._budget <= 0:
                break
            play.event, play.depth = event.name, event.depth
            for rule in play.rules.event_rules:
                self._run(rule, scheduled.binding_of(play, event))
            for hook in play.rules.hooks(event.name):
                hook(play, scheduled.binding_of(play, event))
        play.event, play.depth = None, 0
        events.clear()

    def advance_rounds(self) -> None:
        """Advance steps, turns and rounds, handling the events of each change before the next."""
        if self._play.rules.spec.rounds:
            self.handle_events()
            for _ in flow.advance(self._play):
                self.handle_events()
            claims.withdraw_outdated(self._play)

    def run_once(self, name: str, effect: Effect) -> None:
        self._play.work_left = self._budget
        try:
            effect(self._play, NOBODY)
        except WorkLimitExceeded:
            self._report(name)
        self._play.work_left = math.inf

    def _run(
        self,
        rule: CompiledRule,
        start: Binding,
        only: Callable[[Binding], bool] | None = None,
        phase_id: str | None = None,
    ) -> None:
        play = self._play
        if rule.spec.for_ms and only:
            return  # Between ticks, no duration begins or ends.
        if (
            (rule.gate and not rule.gate(play))
            or rule.id in self._stopped
            or not _applies(rule, play, phase_id)
        ):
            if rule.spec.for_ms:
                held_long_enough(play, rule, [])
            return
        play.memo = {}
        allowed = min(self._budget, self._share - self._spent.get(rule.id, 0))
        # Only half the work may go on finding matches, so that a rule with too many still runs its first
        # ones.
        play.work_left = allowed / 2
        matches = play.sharing(ResultCache(), self._find, rule, start)
        play.work_left += allowed / 2
        if rule.spec.for_ms:
            matches = held_long_enough(play, rule, matches)
        # A claim that takes effect in a step runs an extension's code, which may change anything.
        may_share = len(matches) > 1 and not play.rules.stepped_verbs
        cache = ResultCache(rule.writes) if may_share and rule.writes is not None else None
        try:
            for binding in matches:
                if only is None or only(binding):
                    by_host = binding.claim is not None and binding.claim.by_host
                    play.sharing(cache, self._run_match, rule, binding, not by_host)
                if not _applies(rule, play, phase_id):
                    break
        except WorkLimitExceeded:
            self._report(rule.id)
        spent = math.ceil(allowed - play.work_left)
        self._spent[rule.id] = self._spent.get(rule.id, 0) + spent
        self._budget -= spent
        play.work_left = math.inf

    def _find(self, rule: CompiledRule, start: Binding) -> list[Binding]:
        matches = []
        with suppress(WorkLimitExceeded):
            self._play.spend()
            for binding in rule.match(self._play, start):
                self._play.spend()
                matches.append(binding)
        if self._play.work_left < 0:
            self._report(rule.id)
        return sorted(matches, key=_order) if len(matches) > 1 else matches

    def _run_match(self, rule: CompiledRule, binding: Binding, with_cooldown: bool) -> None:
        play, world = self._play, self._play.world
        lockouts, now = _lockouts(rule.spec, binding, with_cooldown), world.elapsed_ms
        if lockouts and any(world.barred.get(rule.id, {}).get(key, 0) > now for key, _ in lockouts):
            return
        if (
            rule.spec.late
            and binding.zone
            and not binding.claim
            and binding.same
            and binding.same.position_is_old
        ):
            return  # Where they really were may yet arrive.
        if not binding.still_holds(play) or (binding.claim and not claims.takes_effect(play, binding.claim)):
            return
        for key, length_ms in lockouts:
            world.barred.setdefault(rule.id, {})[key] = now + length_ms
        world.fired[rule.id] = world.fired.get(rule.id, 0) + 1
        if play.before_next_rule:
            play.before_next_rule()
        rule.run(play, binding)

    def _report(self, name: str) -> None:
        world = self._play.world
        self._stopped.add(name)
        if world.elapsed_ms >= world.runaways.get(name, -_REMIND_AFTER_MS) + _REMIND_AFTER_MS:
            world.runaways[name] = world.elapsed_ms
            self._play.log(
                tr('The rule "{name}" ran away, so some of what it asked for was dropped', name=name)
            )


def _order(binding: Binding) -> tuple[int, int]:
    same, other = binding.same, binding.other
    return same.number if same else -1, other.number if isinstance(other, Player) else -1
