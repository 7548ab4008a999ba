"""Conditions on what happens at one moment: a claim, an event or a timer."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding, Gate, Matcher
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import TICK_MS
from wage.ruleset.analysis import AnalysisContext, Bound
from wage.ruleset.schema.fields import Period, Verb
from wage.ruleset.schema.registry import Condition, condition


@condition("interaction")
class Interaction(Condition):
    """For each claim of this tick. Binds its initiator as `same`, and its target as `other` or `zone`."""

    verb: Verb
    """Which interaction."""

    def survey(self, site: AnalysisContext) -> Bound:
        site.note("verb", self.verb, "verb")
        return site.bound | site.analysis.verbs[self.verb]

    def gate(self) -> Gate:
        return lambda play: bool(play.world.claims)

    def compile(self, scope: Scope) -> Matcher:
        name = self.verb

        def match(play: Play, binding: Binding) -> Iterator[Binding]:
            verb = play.rules.verbs[name]
            zones = verb.zones(play, binding)
            play.spend(len(play.world.claims) // 8)
            for claim in play.world.claims:
                if claim.verb != name or claim.status not in ("ready", "effective"):
                    continue
                if (made := verb.binding_of(play, claim)) and _is_compatible(binding, made, zones):
                    other, zone = made.other or binding.other, made.zone or binding.zone
                    yield Binding(made.same, other, zone, claim.params, claim, binding.proviso)

        return match


def _is_compatible(so_far: Binding, made: Binding, zones: Sequence[Zone]) -> bool:
    """Whether a claim's binding agrees with what is already bound.

    A bound zone has to match the claim's only if it is one of the verb's `zones`.
    """
    zone = so_far.zone if so_far.zone in zones else None
    parts = (so_far.same, made.same), (so_far.other, made.other), (zone, made.zone)
    return all(mine is None or theirs is None or mine.id == theirs.id for mine, theirs in parts)


@condition("tick")
class Tick(Condition):
    """When the game time reaches a further multiple of `everyMs`. Binds nobody."""

    every_ms: Period = TICK_MS
    """The period."""

    def gate(self) -> Gate:
        period = self.every_ms
        if period <= TICK_MS:  # It does not read the clock, so that a tick can still be quiet.
            return lambda play: True
        return lambda play: (now := play.world.elapsed_ms) // period > (now - TICK_MS) // period

    def compile(self, scope: Scope) -> Matcher:
        is_due = self.gate()
        return lambda play, binding: (binding,) if is_due(play) else ()


@condition("event", addition=True)
class Event(Condition):
    """When an event of that name is handled, starting from the binding of whatever emitted it.

    A rule with this anywhere in its `when` runs only for events, after the other rules. The engine emits
    `player_joined`, `player_left`, `player_changed_team`, `turn_started` and `step_timed_out`, with that
    player as `same`; and `round_started` and `round_ended`. The last four have `params.round`, and
    `player_changed_team` has the old team's id as `params.from`. `wrong_answer`, `photo_sent` and
    `photo_rejected` have `same` and `zone`. `card_drawn` has `same`, `params.deck` and `params.card`.
    `hold_started` and `hold_broken` have the binding and params of the verb's claim, and `params.verb`; the
    second also has `params.reason`.
    """

    built_in: ClassVar[dict[str, Bound]] = {
        **dict.fromkeys(("player_joined", "player_left", "player_changed_team"), Bound({"same"})),
        **dict.fromkeys(("turn_started", "step_timed_out", "card_drawn"), Bound({"same"})),
        **dict.fromkeys(("round_started", "round_ended"), Bound()),
        **dict.fromkeys(("wrong_answer", "photo_sent", "photo_rejected"), Bound({"same", "zone"})),
        **dict.fromkeys(("hold_started", "hold_broken"), Bound({"same", "other", "zone"})),
    }
    """The engine's own events, and what each binds."""

    name: str
    """Which event."""

    def survey(self, site: AnalysisContext) -> None:
        site.note("handle", self.name, "name")

    def gate(self) -> Gate:
        name = self.name
        return lambda play: play.event == name

    def compile(self, scope: Scope) -> Matcher:
        name = self.name
        return lambda play, binding: (binding,) if play.event == name else ()
