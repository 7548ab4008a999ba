"""An interaction, compiled: who may use its verb now, and on what.

The phone's buttons, the checking of an action and the automatic claims all come from these same methods.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from wage.engine.expressions.conjuncts import conjuncts
from wage.engine.expressions.dependencies import dependencies_of, shared_verdicts
from wage.engine.expressions.filters import all_of, is_related
from wage.engine.expressions.logic import AllOf, AnyOf, Comparison, Negation
from wage.engine.expressions.scope import Scope
from wage.engine.expressions.values import Lit, Ref
from wage.engine.interactions.choices import CompiledChoice
from wage.engine.mechanics.audiences import is_withheld
from wage.engine.rounds import turns
from wage.engine.spatial import reach
from wage.engine.spatial.zone_presence import is_inside, zones_holding
from wage.engine.state.binding import Binding, Subject
from wage.engine.state.forms import Ask
from wage.engine.state.holds import hold_key
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play, Verb
from wage.engine.state.result_cache import Verdicts
from wage.engine.state.world import Claim, Item, Player
from wage.geo.plane import TOLERANCE, distance
from wage.i18n import joined, tr
from wage.refusal import Refusal, RefusalCode
from wage.ruleset.schema.interactions import Interaction, Param, default_label
from wage.ruleset.schema.registry import Value
from wage.ruleset.schema.selectors import Filter

__all__ = ["CompiledVerb", "Verb", "is_in_reach"]

# `refusal_now` runs for every verb in every snapshot, so its texts are made once.
_NOT_NOW = tr("You cannot do that now.")
_STILL_OPEN = tr("Your last try is still open.")
_NO_POSITION = tr("The game does not know where you are yet. Wait for GPS.")
_FULL = tr("You cannot carry any more.")


@lru_cache(maxsize=1024)
def _wait_text(seconds: int) -> str:
    return tr("Wait {seconds} s to do that again.", seconds=seconds)


@lru_cache(maxsize=256)
def _holding_text(label: str) -> str:
    return tr("Finish or cancel “{action}” first.", action=label)


class CompiledVerb(Verb):
    def __init__(self, spec: Interaction, scope: Scope, public_state: Sequence[str]) -> None:
        self.spec = spec
        self.name = spec.verb
        self.label = spec.label or default_label(spec.verb)
        self.prompt = scope.text(spec.prompt)
        self.target = spec.target
        self.has_range = spec.target in ("player", "worldItem") and not spec.by_code
        self.close_call = spec.close_call if spec.close_call and spec.close_call.enabled else None
        self.zones = scope.zones(spec.zone_id, spec.zone_tag)
        tests = [(one, scope.test([one])) for one in spec.initiator_filters]
        hiding = [test for one, test in tests if one.hides_button or not one.refusal]
        self._initiator_fits = all_of([test for _, test in tests])
        self._has_button = all_of(hiding) if len(hiding) < len(tests) else None
        self._target_fits = scope.target_test(spec.target_filters)
        public_keys = {"id", "teamId", "isBot", *(f"state.{key}" for key in public_state)}
        public = [
            one for one in spec.target_filters if one.key in public_keys and _is_own_knowledge(one.value)
        ]
        public += [
            Filter.model_construct(formula=test)
            for one in spec.target_filters
            for test in (conjuncts(one.formula) if one.formula else ())
            if _is_known_to_the_presser(test, public_keys)
        ]
        self._target_seems_fit = scope.target_test(public)
        team = [] if spec.team_relation == "any" else ["same.teamId"]
        self._dependencies = dependencies_of(*spec.target_filters, paths=team, for_each="other")
        self._public_dependencies = dependencies_of(*public, paths=team, for_each="other")
        self._reasons = [
            [(scope.target_test([one]), scope.text(one.refusal)) for one in filters if one.refusal]
            for filters in (spec.initiator_filters, spec.target_filters)
        ]
        self._kinds = [scope.value(kind) for kind in spec.item_kinds or ()]
        self._choices = {one.id: CompiledChoice(one, scope) for one in spec.params if one.is_computed}

    def is_for(self, play: Play, player: Player, *, by_host: bool = False) -> bool:
        """Whether the player is in play and passes the initiator filters.

        What the host counts for them need not fit the verb's `while`.
        """
        return (
            player.standing == "playing"
            and (by_host or self._is_the_time_for(play, player))
            and self._initiator_fits(play, Binding(player, player), player)
        )

    def is_in_phase(self, play: Play) -> bool:
        return self.spec.phases is None or play.phase_id in self.spec.phases

    def is_open_to(self, play: Play, player: Player) -> bool:
        """Whether the player could use the verb in this phase, ignoring turns."""
        return self.is_in_phase(play) and self.is_for(play, player)

    def refusal_now(self, play: Play, player: Player, *, needs_position: bool = True) -> Refusal | None:
        """The refusal that the player would get for this verb now, whatever the target, or None."""
        if turns.is_out_of_turn(play, player, self.name):
            return turns.out_of_turn(play, player, self.name)
        if not self.is_open_to(play, player):
            return Refusal(RefusalCode.NOT_ELIGIBLE, self.refusal_text(play, player) or _NOT_NOW)
        if (wait_ms := player.cooldowns.get(self.name, 0) - play.world.elapsed_ms) > 0:
            return Refusal(RefusalCode.COOLDOWN, _wait_text(-(-wait_ms // 1000)), readyInMs=wait_ms)
        if any(
            claim.verb == self.name and not claim.is_open_close_call for claim in play.claims_by(player.id)
        ):
            return Refusal(RefusalCode.BUSY, _STILL_OPEN)
        if self.spec.hold_ms and (
            hold := play.world.holds.get(hold_key(player.id, self.name, self.spec.trigger))
        ):
            return Refusal(RefusalCode.BUSY, _holding_text(play.rules.verbs[hold.verb].label))
        if needs_position and player.position is None and (self.has_range or self.target == "zone"):
            return Refusal(RefusalCode.NO_POSITION, _NO_POSITION)
        if self.is_inventory_full(play, player, counting_claims=True):
            return Refusal(RefusalCode.INVENTORY_FULL, _FULL, maxHeld=self.spec.max_held)
        return None

    def refusal_text(self, play: Play, player: Player, target: Subject | None = None) -> str | None:
        """The ruleset's `refusal` text for the first filter that the player, or the target, fails."""
        subject = target or player
        for test, write in self._reasons[target is not None]:
            if not test(play, Binding(player), subject):
                return write(play, Binding(player).facing(subject))
        return None

    def shown_refusal(self, play: Play, player: Player) -> str | None:
        """For a player to whom the verb is not open: the text on their button, or None for no button."""
        may_have_it = player.standing == "playing" and self._is_the_time_for(play, player)
        if self._has_button and may_have_it and self.is_in_phase(play):
            return (
                self.refusal_text(play, player)
                if self._has_button(play, Binding(player, player), player)
                else None
            )
        return None

    def is_inventory_full(self, play: Play, player: Player, *, counting_claims: bool = False) -> bool:
        """Whether the player holds `maxHeld` items of the verb's kinds."""
        if self.spec.max_held is None or self.target == "heldItem":
            return False
        items = list(play.held_by(player.id))
        if counting_claims:
            claimed = (play.world.items.get(claim.target_id) for claim in play.claims_by(player.id))
            items += [item for item in claimed if item and item.position]
        return sum(self.takes_kind(play, player, item.kind) for item in items) >= self.spec.max_held

    def takes_kind(self, play: Play, player: Player, kind: str) -> bool:
        """Whether the verb works on items of this kind."""
        return not self._kinds or any(read(play, Binding(player)) == kind for read in self._kinds)

    def find(self, play: Play, player: Player, target_id: str) -> Subject | None:
        """The player, zone or item with that id, if it is the type of target that this verb takes."""
        match self.target:
            case "player":
                return play.player(target_id)
            case "zone":
                return play.layout.zone(target_id)
            case "self":
                return player if target_id == player.id else None
        return play.world.items.get(target_id)

    def accepts(self, play: Play, player: Player, target: Subject) -> bool:
        """Whether a target is eligible, at any distance."""
        if (
            play.rules.audience_readers
            and self.spec.trigger == "manual"
            and is_withheld(play, player, target)
        ):
            return False
        if isinstance(target, Item):
            holder_id = player.id if self.target == "heldItem" else None
            suits = target.holder_id == holder_id and self.takes_kind(play, player, target.kind)
        elif isinstance(target, Zone):
            suits = target in self.zones(play, Binding(player))
        else:
            suits = self.target == "self" or (
                target is not player and is_related(self.spec.team_relation, player, target)
            )
        return suits and self._target_fits(play, Binding(player), target)

    def seems_to_accept(self, play: Play, player: Player, other: Player) -> bool:
        """Whether another player is eligible, as far as this one could tell from their own phone."""
        is_on_the_right_side = is_related(self.spec.team_relation, player, other)
        return is_on_the_right_side and self._target_seems_fit(play, Binding(player), other)

    def eligible(self, play: Play, player: Player) -> Verdicts | None:
        """In a crowd, `accepts` for each of `play.players`, except that the player themselves may pass."""
        binding = Binding(player)

        def test(other: Player) -> bool:
            return is_related(self.spec.team_relation, player, other) and self._target_fits(
                play, binding, other
            )

        return shared_verdicts(play, self._dependencies, binding, test)

    def seemingly_eligible(self, play: Play, player: Player) -> Verdicts | None:
        """In a crowd, `seems_to_accept` for each of `play.players`."""
        test = partial(self.seems_to_accept, play, player)
        return shared_verdicts(play, self._public_dependencies, Binding(player), test)

    def players_within(
        self, play: Play, player: Player, meters: float, *, look_back: bool = True
    ) -> Iterator[tuple[Player, float]]:
        """The eligible players within that distance, nearest first."""
        eligible = self.eligible(play, player)
        for other, apart in reach.players_within(play, player, meters, look_back=look_back, only=eligible):
            if other is not player and (eligible or self.accepts(play, player, other)):
                yield other, apart

    def targets(self, play: Play, player: Player) -> Iterator[tuple[Subject, float]]:
        """The eligible, unclaimed targets in reach, nearest first, with their distances."""
        if self.spec.by_code:
            return
        if self.target == "player":
            look_back = self.spec.trigger == "manual"
            yield from self.players_within(play, player, self.spec.range_meters, look_back=look_back)
            return
        for target, meters in self._in_reach(play, player):
            if self.accepts(play, player, target) and not (
                isinstance(target, Item) and play.is_claimed(target)
            ):
                yield target, meters

    def binding_of(self, play: Play, claim: Claim) -> Binding | None:
        """The binding that rules get for a claim.

        A claim in effect keeps its item, even if a rule destroys it.
        """
        player = play.world.players.get(claim.initiator_id)
        target = player and (claim.item or self.find(play, player, claim.target_id))
        if player is None or target is None:
            return None
        return Binding(player) if self.target == "self" else Binding(player).facing(target)

    def log_text(self, player: Player, target: Subject) -> str:
        """The log line for a use of this verb."""
        if self.label is turns.PASS_LABEL:
            return joined([player.name, self.label], ": ")
        return f"{player.name}: {self.label}" + ("" if target is player else f" → {target.name}")

    def questions(self, play: Play, player: Player) -> Sequence[Ask | Param]:
        """The questions that the player must answer to use the verb now."""
        asked = turns.form_for(play, player, self.name)
        if asked is None and (computed := self._choices):
            return [computed[p.id].ask(play, player) if p.id in computed else p for p in self.spec.params]
        return self.spec.params if asked is None else asked

    def _is_the_time_for(self, play: Play, player: Player) -> bool:
        if self.spec.trigger == "host":
            return False
        if self.spec.while_ == "running" and not player.finished:
            return (
                (run := play.world.run_of(player)) is not None
                and run.start_ms <= play.world.elapsed_ms
                and play.is_run_open(run)
            )
        return player.finished == (self.spec.while_ == "finished")

    def _in_reach(self, play: Play, player: Player) -> Iterator[tuple[Subject, float]]:
        here, meters = player.position, self.spec.range_meters
        if self.target == "self":
            yield player, 0.0
        elif self.target == "heldItem":
            yield from ((item, 0.0) for item in play.held_by(player.id))
        elif self.target == "zone":
            yield from (
                (zone, 0.0) for zone in zones_holding(play, player, self.zones(play, Binding(player)))
            )
        elif here:
            kinds = [kind for kind in play.rules.item_types if self.takes_kind(play, player, kind)]
            yield from play.nearest_items(here, dict.fromkeys(kinds, meters))


def _is_known_to_the_presser(test: Value, public_keys: set[str]) -> bool:
    """Whether a test only compares what the presser knows of themselves, and can see of the target."""
    return all(
        isinstance(part, Comparison | AllOf | AnyOf | Negation)
        or (isinstance(part, Value) and _is_own_knowledge(part))
        or (isinstance(part, Ref) and part.ref.removeprefix("other.") in public_keys)
        for _, part in test.walk()
    )


def is_in_reach(play: Play, verb: Verb, player: Player, target: Subject, *, look_back: bool = False) -> bool:
    """With `look_back`, an `auto` verb's range is judged as a press is, over the last few seconds."""
    if isinstance(target, Zone):
        return is_inside(play, player, target)
    if not verb.has_range or target is player:
        return True
    if isinstance(target, Player):
        meters = reach.meters_between(
            play, player, target, look_back=look_back or verb.spec.trigger == "manual"
        )
        return meters is not None and meters <= verb.spec.range_meters + TOLERANCE
    here, there = player.position, target.position
    return (
        here is not None and there is not None and distance(here, there) <= verb.spec.range_meters + TOLERANCE
    )


def _is_own_knowledge(value: Value | None) -> bool:
    own = ("same.id", "same.teamId", "same.state.")
    return isinstance(value, Lit) or (isinstance(value, Ref) and value.ref.startswith(own))
