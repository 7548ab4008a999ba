"""What one player can do to another by getting close: a verb on players, or a rule on a pair."""

from collections.abc import Callable, Iterator, Sequence

from wage.engine.expressions.filters import is_related
from wage.engine.expressions.values import Lit
from wage.engine.inspector import Inspector, QueryCompiler
from wage.engine.rules.actions.state import IncrementState, SetState
from wage.engine.rules.conditions.pairs import Near, Proximity
from wage.engine.state.binding import Check
from wage.engine.state.world import Player
from wage.lab.simulation.player.bodies import TOUCH_METERS
from wage.lab.simulation.player.clauses import (
    Clause,
    conditions_of,
    filter_clauses,
    paths_read,
    rule_clauses,
    selector_clause,
)
from wage.ruleset import Spec
from wage.ruleset.schema.interactions import Interaction
from wage.ruleset.schema.selectors import Selector
from wage.ruleset.schema.spec import Rule

_OPPOSITE = {"same": "other", "other": "same"}


class Contact:
    """A verb or rule by which one player affects another nearby.

    Neither player knows the other's hidden state, so a clause that reads such state is assumed to pass.
    """

    def __init__(
        self,
        spec: Spec,
        clauses: Sequence[Clause],
        meters: float,
        *,
        doer: str = "same",
        relation: str = "any",
        phases: Sequence[str] | None = None,
        is_by_touch: bool = False,
    ) -> None:
        self._meters, self._is_by_touch = meters, is_by_touch
        asked = [clause.demands[1:] for clause in clauses if clause.demands and clause.demands[0] != doer]
        undoes_harm = any(harm in asked for harm in _harms(spec))
        self.is_friendly = relation == "same" or (relation == "any" and undoes_harm)
        self._doer, self._relation, self._phases = doer, relation, phases
        shown = _shown_keys(spec)

        def without(hidden: Callable[[str], bool]) -> list[Check]:
            return [clause.holds for clause in clauses if not any(map(hidden, clause.reads))]

        def secret_of(side: str) -> Callable[[str], bool]:
            return lambda path: path.startswith(f"{side}.state.") and path.partition(".")[2] not in shown

        self._as_doer = without(secret_of(_OPPOSITE[doer]))
        self._as_target = without(secret_of(doer))
        self._in_time = without(
            lambda path: secret_of(doer)(path) or path.startswith("game.") or path.endswith(".inZone")
        )

    def reach(self, a: Player, b: Player) -> float:
        """How near the two must be. A bot cannot touch or be touched, so for one the range always counts."""
        return TOUCH_METERS if self._is_by_touch and not (a.is_bot or b.is_bot) else self._meters

    def is_open_to(self, inspector: Inspector, doer: Player, target: Player) -> bool:
        """Whether, as far as the doer can tell, they could do it to the target if they got close."""
        return (not self._phases or inspector.phase_id in self._phases) and self._passes(
            self._as_doer, inspector, doer, target
        )

    def is_feared_by(self, inspector: Inspector, target: Player, doer: Player) -> bool:
        """Whether, as far as the target can tell, the doer could do it to them."""
        return (not self._phases or inspector.phase_id in self._phases) and self._passes(
            self._as_target, inspector, doer, target
        )

    def may_ever_threaten(self, inspector: Inspector, doer: Player, target: Player) -> bool:
        """As `is_feared_by`, but ignoring the phase, the game's state and the players' zones."""
        return self._passes(self._in_time, inspector, doer, target)

    def _passes(self, checks: list[Check], inspector: Inspector, doer: Player, target: Player) -> bool:
        if self._relation != "any" and not is_related(self._relation, doer, target):
            return False
        if self._doer == "same":
            return inspector.all_hold(checks, doer, target)
        return inspector.all_hold(checks, target, doer)


def is_by_touch(verb: Interaction) -> bool:
    """Whether people touch and then press. They do even if an option has turned the close calls off."""
    return verb.by_code or verb.close_call is not None


def contacts_of(spec: Spec) -> list[Contact]:
    compiler = QueryCompiler()
    by_verb = [_of_verb(spec, one, compiler) for one in spec.interactions if one.target == "player"]
    return by_verb + [contact for rule in spec.rules for contact in _of_rule(spec, rule, compiler)]


def _of_verb(spec: Spec, verb: Interaction, compiler: QueryCompiler) -> Contact:
    clauses = [
        *filter_clauses(verb.initiator_filters, "same", compiler),
        *filter_clauses(verb.target_filters, "other", compiler),
    ]
    return Contact(
        spec,
        clauses,
        verb.range_meters,
        relation=verb.team_relation,
        phases=verb.phases,
        is_by_touch=is_by_touch(verb),
    )


def _of_rule(spec: Spec, rule: Rule, compiler: QueryCompiler) -> Iterator[Contact]:
    pair = next((part for part in conditions_of(rule) if isinstance(part, Proximity | Near)), None)
    if pair is None or (target := _done_to(spec, rule)) is None:
        return
    clauses = [selector_clause(pair.a, "same", compiler), selector_clause(pair.b, "other", compiler)]
    clauses += rule_clauses(rule, compiler)
    yield Contact(spec, clauses, pair.meters, doer=_OPPOSITE[target], phases=rule.phases)


def _done_to(spec: Spec, rule: Rule) -> str | None:
    """Which of a pair a rule changes, other than by scoring; `other`, if it changes both."""
    score_key = spec.scoring.key if spec.scoring else "score"
    changed = {
        selector.word
        for action in rule.do
        for _, part in action.walk()
        if not (isinstance(part, IncrementState) and part.key == score_key)
        for selector in (getattr(part, "target", None), getattr(part, "from_", None))
        if isinstance(selector, Selector)
    }
    return next((side for side in ("other", "same") if side in changed), None)


def _harms(spec: Spec) -> list[tuple[str, object]]:
    """States that rules set on `other` and nobody starts with, such as frozen. Undoing one is friendly."""
    starts = [*spec.player_join_states, *(bots.initial_state for bots in spec.bots)] or [{}]
    return [
        (f"state.{part.key}", part.value.lit)
        for _, part in spec.walk()
        if isinstance(part, SetState) and part.target.word == "other" and isinstance(part.value, Lit)
        if all(state.get(part.key, part.key == "alive") != part.value.lit for state in starts)
    ]


def _shown_keys(spec: Spec) -> set[str]:
    """What people can tell about each other: public state, what colours the markers, and who is out."""
    tests = (one for marker in spec.theme.player_markers for one in marker.when)
    paths = (path.partition(".") for one in tests for path in paths_read(one, "other"))
    coloring = (key for side, _, key in paths if side == "other")
    return {*coloring, *(f"state.{key}" for key in (*spec.public_state, "alive"))}
