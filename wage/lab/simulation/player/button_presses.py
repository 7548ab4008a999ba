"""Pressing a phone's buttons: late, as people do, and not every one that lights up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from wage.engine import inputs
from wage.engine.expressions.filters import is_related
from wage.engine.inspector import Inspector
from wage.engine.interactions.offers import MAX_TARGETS
from wage.engine.state.binding import Subject
from wage.engine.state.forms import Ask
from wage.engine.state.layout import Zone
from wage.engine.state.world import Player
from wage.lab.simulation.player.bodies import Bodies
from wage.lab.simulation.player.form_answers import answer_to, spot_for
from wage.lab.simulation.player.perception import Perception, nearest_verb_target
from wage.lab.simulation.player.press_chances import IDLE_CHANCE, PressChances, hit_chance
from wage.lab.simulation.player.role_choices import RoleChoices
from wage.lab.simulation.player.rule_knowledge import RuleKnowledge
from wage.lab.simulation.player.verb_purposes import Button, Purpose
from wage.ruleset.schema.interactions import Interaction, Param
from wage.ruleset.schema.registry import VARIES

_WRONG_ANSWER_CHANCE = 0.25

_CODE_SECONDS = 5, 15  # to be shown a code, and to scan or type it
_NEARBY_METERS = 30


@dataclass(frozen=True, slots=True)
class _Press:
    due: int
    act: inputs.Act
    stands_still: bool = False
    starts_a_hold: bool = False


class ButtonPresses:
    def __init__(self, player_id: str, knowledge: RuleKnowledge, rng: Random, bodies: Bodies) -> None:
        self._id, self._knowledge, self._rng, self._bodies = player_id, knowledge, rng, bodies
        self._chances, self._roles = PressChances(rng), RoleChoices(knowledge.buttons, rng)
        self._presses: dict[str, _Press] = {}  # at most one for each verb and each claim on them

    @property
    def is_answering(self) -> bool:
        """Whether they have stopped to choose a role or a spot, to answer a question or to get a code."""
        return bool(self._presses) and any(press.stands_still for press in self._presses.values())

    def notice(self, inspector: Inspector, me: Player, seen: Perception, nearest_meters: float) -> None:
        """Decide which offers to press, and schedule a confirmation of each mutual claim on this player."""
        now = inspector.tick
        for claim in inspector.game.world.claims:
            is_mutual = claim.status == "waiting" and not claim.close_call
            if is_mutual and claim.target_id == me.id and claim.id not in self._presses:
                confirm = inputs.Act(me.id, "confirm", claim_id=claim.id)
                self._presses[claim.id] = _Press(now + self._rng.randint(1, 4), confirm)
        hold = inspector.pressed_hold(me)
        self._roles.review(me, {*self._presses, *([hold.verb] if hold else [])})
        for button in self._knowledge.buttons:
            verb = button.verb
            if verb.verb in self._presses or verb.by_code:
                continue
            if hold and button.purpose is not Purpose.ADMIT_HIT:
                continue
            if not inspector.may_initiate_in_phase(me, verb.verb):
                self._chances.note_unlit(button)
                continue
            in_reach = (target for target, _ in inspector.targets_in_reach(me, verb.verb))
            if inspector.game.world.photos:
                in_reach = (one for one in in_reach if not inspector.has_photo_waiting(me, one))
            if verb.close_call:  # People are touched first, so only a bot is pressed on from a distance.
                in_reach = (one for one in in_reach if isinstance(one, Player) and one.is_bot)
            self._consider(inspector, me, button, seen, list(islice(in_reach, MAX_TARGETS)), nearest_meters)

    def touch(self, inspector: Inspector, me: Player, seen: Perception, near: list[Player]) -> list[Subject]:
        """Decide whom to touch of those within arm's reach, and schedule the presses. Returns the touched."""
        asked = {claim.target_id for claim in inspector.game.world.claims if claim.initiator_id == me.id}
        near = [one for one in near if one.id not in asked and one.standing == "playing"]
        touched = []
        for button in self._knowledge.touch_buttons:
            if (verb := button.verb.verb) not in self._presses:
                eligible = [one for one in near if inspector.is_eligible_target(me, verb, one)]
                if target := self._consider(inspector, me, button, seen, eligible, 0.0):
                    touched.append(target)
        return touched

    def due(self, now: int) -> Iterator[inputs.Act]:
        for key in [key for key, press in self._presses.items() if press.due <= now]:
            yield self._presses.pop(key).act

    def _consider(
        self,
        inspector: Inspector,
        me: Player,
        button: Button,
        seen: Perception,
        targets: Sequence[Subject],
        nearest_meters: float,
    ) -> Subject | None:
        """Perhaps schedule a press on one of the targets, and return which."""
        verb = button.verb
        target = self._target(inspector, me, verb, seen, targets)
        if (
            target is None
            or not inspector.can_use(me, verb.verb)
            or _has_nothing_to_choose(inspector, me, verb)
        ):
            self._chances.note_unlit(button)
            return None
        if verb.hold_ms and any(press.starts_a_hold for press in self._presses.values()):
            return None
        if verb.target == "player" and seen.is_personal and target is not seen.arrow_player:
            chance = IDLE_CHANCE
        elif button.purpose is Purpose.ADMIT_HIT:
            chance = hit_chance(self._opponents_in_sight(inspector, me, button))
        elif button.purpose is Purpose.ROLE:
            chance = self._roles.wants(verb.verb)
        else:
            chance = self._chances.of(inspector, me, button, is_urgent=nearest_meters < _NEARBY_METERS)
        if self._rng.random() >= chance:
            return None
        self._presses[verb.verb] = self._press(inspector, me, button, seen, target)
        self._chances.note_press(button, inspector.tick)
        self._roles.note_press(button)
        return target

    def _opponents_in_sight(self, inspector: Inspector, me: Player, button: Button) -> int:
        """Those who could hit this player. Nobody who is out can hit, or be hit."""
        assert button.write
        key = button.write.key.removeprefix("state.")
        hit_value = button.write.value.constant
        others = filter(None, map(inspector.active_player, self._bodies.in_sight_of(me.id)))
        standing = (one for one in (me, *others) if not _is_hit(one.state.get(key), hit_value))
        if next(standing, None) is not me:
            return 0
        return sum(is_related("different", me, one) for one in standing)

    def _target(
        self,
        inspector: Inspector,
        me: Player,
        verb: Interaction,
        seen: Perception,
        targets: Sequence[Subject],
    ) -> Subject | None:
        if verb.target != "player" or not targets:
            return next(iter(targets), None)
        if seen.arrow_player in targets:
            return seen.arrow_player
        rivals = (one for one in targets if isinstance(one, Player) and is_related("different", me, one))
        if rival := next(rivals, None):
            return rival
        # A verb that also works on opponents is taken to be hostile, so it is not used on a teammate.
        opponents = (p for p in inspector.game.players if is_related("different", me, p))
        hurts = any(inspector.is_eligible_target(me, verb.verb, p) for p in opponents)
        return None if hurts else targets[0]

    def _press(
        self, inspector: Inspector, me: Player, button: Button, seen: Perception, target: Subject
    ) -> _Press:
        verb = button.verb
        rng, answer, questions = self._rng, None, inspector.verb_questions(me, verb.verb)
        seconds = rng.randint(0, 1) + sum(rng.randint(2, 4) for _ in questions)
        if (
            isinstance(target, Zone)
            and verb.challenge
            and (challenge := target.spec.challenge)
            and challenge.asks
        ):
            seconds += rng.randint(6, 25)
            answer = rng.choice(challenge.answers) if challenge.answers else None
            if answer is None:
                answer = inspector.printed_code(target)
            elif rng.random() < _WRONG_ANSWER_CHANCE:
                answer = rng.choice(challenge.choices) if challenge.choices else f"not {answer}"
            if challenge.photo:
                act = inputs.Act(self._id, verb.verb, target.id, photo_id=f"{self._id} {inspector.tick}")
                return _Press(inspector.tick + seconds, act, stands_still=True)
        params = {param.id: self._fill_in(inspector, me, seen, param) for param in questions}
        target_id: str | None = target.id
        if verb.by_code and isinstance(target, Player):
            seconds += rng.randint(*_CODE_SECONDS)
            target_id, answer = None, inspector.player_code(target)
        elif verb.close_call and isinstance(target, Player):
            shown = inspector.sighting(me, target)
            if shown is None or shown.at_ms is not None:
                target_id = None  # Only a press with no target can ask someone hidden.
        act = inputs.Act(self._id, verb.verb, target_id, answer=answer, params=params)
        stands_still = (
            answer is not None
            or button.purpose is Purpose.ROLE
            or any(one.type == "spot" for one in questions)
        )
        return _Press(inspector.tick + seconds, act, stands_still, verb.hold_ms > 0)

    def _fill_in(self, inspector: Inspector, me: Player, seen: Perception, param: Ask | Param) -> Any:
        if not isinstance(param, Param) or param.type != "spot":
            return answer_to(param, self._rng)
        here = me.position or (0.0, 0.0)
        of_interest = [
            nearest_verb_target(inspector, self._knowledge, me, here),
            *(one.position for one in (*seen.opportunities[:1], *seen.threats[:1])),
            seen.arrow if seen.zone else None,
        ]
        return spot_for(inspector, param, here, filter(None, of_interest), self._rng)


def _has_nothing_to_choose(inspector: Inspector, me: Player, verb: Interaction) -> bool:
    return any(one.type == "choice" and not one.choices for one in inspector.verb_questions(me, verb.verb))


def _is_hit(value: object, hit_value: object) -> bool:
    return bool(value) if hit_value is VARIES else value == hit_value
