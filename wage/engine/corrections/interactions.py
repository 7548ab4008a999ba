"""Counting an action that the game missed."""

from typing import Any

from wage.engine.corrections.base import (
    Change,
    Correction,
    CorrectionText,
    Phrasing,
    correction,
    invariant,
    require_start,
    selected_players,
)
from wage.engine.interactions import claims
from wage.engine.interactions.act import verb_named
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics.secret_teams import as_known_to
from wage.engine.rounds import turns
from wage.engine.rules.runner import RuleRunner
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.play import Play
from wage.engine.state.world import Claim, Player
from wage.geo.plane import distance
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.selectors import Selector

_COUNTED = Phrasing(
    tr("The host counted an action that the game had missed"),
    tr("a correction that counted an action that the game had missed"),
)


@correction("interact")
class Interact(Correction):
    """Have a player use a verb, if its filters allow it. The rules act on it at once, even in a pause."""

    target: Selector
    verb: str
    other: str | None = None
    """The id of a player, zone or item, as the verb has it. Left out, it is the nearest that suits."""
    params: dict[str, Any] = {}

    def words(self, play: Play) -> CorrectionText:
        verb, player, target = self._parties(play)
        action = verb.log_text(player, target)
        text = Phrasing(
            tr("The host counted {action}", action=action),
            tr("a correction that counted {action}", action=action),
        )
        return CorrectionText(text, _COUNTED, [player], [target] * (target is not player))

    def plan(self, play: Play) -> Change:
        require_start(play)
        verb, player, target = self._parties(play)
        if not as_known_to(play, player, lambda: verb.is_for(play, player, by_host=True)):
            raise invariant(
                tr(
                    "{action} is not something that {player} can do as things stand.",
                    action=verb.label,
                    player=player.name,
                )
            )
        if not as_known_to(play, player, verb.accepts, play, player, target):
            raise invariant(
                tr(
                    "{action} cannot be done to {target} as things stand.",
                    action=verb.label,
                    target=target.name,
                )
            )
        if verb.is_inventory_full(play, player):
            raise invariant(tr("{player} cannot carry any more.", player=player.name))
        if turns.is_out_of_turn(play, player, verb.name) and _needs_its_step(play, verb):
            raise invariant(
                tr("{action} means nothing outside {player}'s turn.", action=verb.label, player=player.name)
            )
        params = claims.checked_params(play, verb, player, target, self.params)
        claim = Claim(
            f"{play.world.tick}:host", verb.name, player.id, target.id, params, 0, "ready", by_host=True
        )
        return lambda: run_claim(play, verb, player, claim)

    def other_id(self, play: Play) -> str:
        return self._parties(play)[2].id

    def _parties(self, play: Play) -> tuple[Verb, Player, Subject]:
        verb, (player, *more) = verb_named(play, self.verb), selected_players(play, self.target)
        if more:
            raise Refusal(RefusalCode.BAD_CORRECTION, tr("Name the one player who did it."))
        if self.other is not None:
            target = verb.find(play, player, self.other)
        elif verb.spec.by_code:
            raise Refusal(RefusalCode.BAD_CORRECTION, tr("Name the player to whom it was done."))
        else:
            target = as_known_to(play, player, _nearest, play, verb, player)
        if target is None:
            raise invariant(tr("{action} has no such target as things stand.", action=verb.label))
        return verb, player, target


@correction("close_call")
class CountCloseCall(Correction):
    """Count a close call that its target denied or left unanswered. It can be counted only once."""

    dispute_id: str
    """From the log's line, or from the snapshot's `disputes`."""

    def words(self, play: Play) -> CorrectionText:
        return self._as_interact(play).words(play)

    def plan(self, play: Play) -> Change:
        count = self._as_interact(play).plan(play)

        def change() -> None:
            del play.world.disputes[self.dispute_id]
            count()

        return change

    def _as_interact(self, play: Play) -> Interact:
        if (dispute := play.world.disputes.get(self.dispute_id)) is None:
            raise invariant(tr("That close call has been counted already, or is too old."))
        # A key with a dot is a fact about a choice, and is worked out again.
        params = {key: value for key, value in dispute.params.items() if "." not in key}
        fields = {"verb": dispute.verb, "other": dispute.target_id, "params": params}
        return Interact.model_validate({"target": {"byId": dispute.initiator_id}, **fields})


def _needs_its_step(play: Play, verb: Verb) -> bool:
    """Whether the verb is carried out by a step's code rather than by rules."""
    steps = (step for round in play.rules.spec.rounds for step in round.steps)
    return verb.name == turns.PASS or any(step.kind and verb.name in step.verbs for step in steps)


def _nearest(play: Play, verb: Verb, player: Player) -> Subject | None:
    """The nearest eligible target, ignoring the verb's range."""
    here = player.position or (0.0, 0.0)
    found: list[tuple[Subject, float]]
    if verb.target == "zone":
        found = [(zone, zone.region.distance(here)) for zone in verb.zones(play, Binding(player))]
    elif verb.target == "worldItem":
        found = list(play.items_around(here))
    elif verb.target == "player":
        found = [(other, distance(here, other.position or (1e9, 0.0))) for other in play.players]
    else:
        found = list(verb.targets(play, player))
    nearest_first = (target for target, _ in sorted(found, key=lambda one: one[1]))
    return next((target for target in nearest_first if verb.accepts(play, player, target)), None)


def run_claim(play: Play, verb: Verb, player: Player, claim: Claim) -> None:
    """Run the rules and events of this one claim now.

    Other claims and events still wait for the next tick.
    """
    world = play.world
    waiting, events, ended, cooldowns = world.claims, world.events, world.ending, dict(player.cooldowns)
    world.events, world.ending = [], None
    play.set_claims([claim])
    runner = RuleRunner(play)
    has_own_effect = verb.target == "worldItem" or verb.name in play.rules.stepped_verbs
    if not runner.run_rules_on(claim, _phase_of(play, verb)) and not has_own_effect:
        play.log(tr("No rule acted on that"))
    runner.handle_events()
    claims.finalise(play)
    play.set_claims([one for one in waiting if play.player(one.initiator_id)])
    world.events, player.cooldowns = events + world.events, cooldowns
    world.ending = world.ending or ended


def _phase_of(play: Play, verb: Verb) -> str | None:
    """The phase whose rules apply.

    It is the current one if the verb is available in it, or else the latest earlier phase that has the verb,
    or else the first later one.
    """
    if verb.is_in_phase(play):
        return play.phase_id
    ids, now = [phase.id for phase in play.rules.spec.phases], play.world.phase
    return next((one for one in [*reversed(ids[:now]), *ids[now:]] if one in (verb.spec.phases or ())), None)
