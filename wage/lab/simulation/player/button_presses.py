"""Pressing a phone's buttons: late, as people do, and not every one that lights up."""

from collections.abc import Iterator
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
from wage.lab.simulation.player.perception import Glance
from wage.lab.simulation.player.rule_knowledge import Lore
from wage.ruleset.schema.interactions import Interaction, Param

# Chances, for each look at the phone.
_SACRIFICE = 0.004
_WHIM = 0.08  # of using a power with nobody near, or a verb on someone other than their own target
_TIMELY = 0.5
_WRONG_ANSWER = 0.25

_TROUBLE_METERS = 30


@dataclass(frozen=True, slots=True)
class _Press:
    due: int
    act: inputs.Act
    is_a_puzzle: bool = False


class Thumbs:
    def __init__(self, player_id: str, lore: Lore, chance: Random) -> None:
        self._id, self._lore, self._chance = player_id, lore, chance
        self._presses: dict[str, _Press] = {}  # at most one for each verb and each claim on them

    @property
    def is_puzzling(self) -> bool:
        """Whether they have stopped to answer a question or to find a printed code."""
        return any(press.is_a_puzzle for press in self._presses.values())

    def notice(self, inspector: Inspector, me: Player, seen: Glance, nearest_meters: float) -> None:
        """Make up their mind about each offer, and each claim that waits for them."""
        now = inspector.tick
        for claim in inspector.game.world.claims:
            if claim.status == "waiting" and claim.target_id == me.id and claim.id not in self._presses:
                confirm = inputs.Act(me.id, "confirm", claim_id=claim.id)
                self._presses[claim.id] = _Press(now + self._chance.randint(1, 4), confirm)
        for verb in self._lore.buttons:
            if verb.verb in self._presses or not inspector.may_initiate_in_phase(me, verb.verb):
                continue
            target = self._target(inspector, me, verb, seen)
            if target is None or not inspector.can_use(me, verb.verb):
                continue
            if any(
                one.type == "choice" and not one.choices for one in inspector.verb_questions(me, verb.verb)
            ):
                continue
            is_aside = verb.target == "player" and seen.is_personal and target is not seen.quarry
            if self._chance.random() < (_WHIM if is_aside else self._keenness(verb, nearest_meters)):
                self._presses[verb.verb] = self._press(inspector, me, verb, target)

    def due(self, now: int) -> Iterator[inputs.Act]:
        for key in [key for key, press in self._presses.items() if press.due <= now]:
            yield self._presses.pop(key).act

    def _target(self, inspector: Inspector, me: Player, verb: Interaction, seen: Glance) -> Subject | None:
        targets = [target for target, _ in islice(inspector.targets_in_reach(me, verb.verb), MAX_TARGETS)]
        if verb.target != "player" or not targets:
            return next(iter(targets), None)
        if seen.quarry in targets:
            return seen.quarry
        rivals = (one for one in targets if isinstance(one, Player) and is_related("different", me, one))
        if rival := next(rivals, None):
            return rival
        # What could be done to a rival is not done to a teammate.
        opponents = (p for p in inspector.game.players if is_related("different", me, p))
        hurts = any(inspector.is_eligible_target(me, verb.verb, p) for p in opponents)
        return None if hurts else targets[0]

    def _keenness(self, verb: Interaction, nearest_meters: float) -> float:
        if verb.verb in self._lore.sacrifices:
            return _SACRIFICE
        if verb.target in ("self", "heldItem"):
            is_timely = nearest_meters < _TROUBLE_METERS or bool(verb.initiator_filters)
            return _TIMELY if is_timely else _WHIM
        return 1.0

    def _press(self, inspector: Inspector, me: Player, verb: Interaction, target: Subject) -> _Press:
        chance, answer, questions = self._chance, None, inspector.verb_questions(me, verb.verb)
        seconds = chance.randint(0, 1) + sum(chance.randint(2, 4) for _ in questions)
        if isinstance(target, Zone) and (challenge := target.spec.challenge):
            seconds += chance.randint(6, 25)
            answer = chance.choice(challenge.answers) if challenge.answers else None
            if answer is None:
                answer = inspector.printed_code(target)
            elif chance.random() < _WRONG_ANSWER:
                answer = f"not {answer}"
        params = {param.id: self._fill_in(param) for param in questions}
        act = inputs.Act(self._id, verb.verb, target.id, answer=answer, params=params)
        return _Press(inspector.tick + seconds, act, is_a_puzzle=answer is not None)

    def _fill_in(self, param: Ask | Param) -> Any:
        if param.type == "choice":
            return self._chance.choice([choice.value for choice in param.choices])
        if param.type == "text":
            return param.default or "hello"
        least = param.min if param.min is not None else min(1, 1 if param.max is None else param.max)
        most = param.max if param.max is not None else least + 9
        step = param.step if param.step and param.step > 0 else 1
        number = min(least + step * self._chance.randint(0, max(0, int((most - least) / step))), most)
        return int(number) if number == int(number) else number
