"""Pressing a phone's buttons: late, as people do, and not every one that lights up."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

from wage.engine import inputs
from wage.engine.expressions.filters import is_related
from wage.engine.interactions.offers import MAX_TARGETS
from wage.engine.interactions.verbs import Verb
from wage.engine.mechanics import challenges
from wage.engine.state.binding import Subject
from wage.engine.state.forms import Ask
from wage.engine.state.layout import Zone
from wage.engine.state.play import Play
from wage.engine.state.world import Player
from wage.lab.simulation.player.perception import Glance
from wage.lab.simulation.player.rule_knowledge import Lore
from wage.ruleset.schema.interactions import Param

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

    def notice(self, play: Play, me: Player, seen: Glance, nearest_meters: float) -> None:
        """Make up their mind about each offer, and each claim that waits for them."""
        now = play.world.tick
        for claim in play.world.claims:
            if claim.status == "waiting" and claim.target_id == me.id and claim.id not in self._presses:
                confirm = inputs.Act(me.id, "confirm", claim_id=claim.id)
                self._presses[claim.id] = _Press(now + self._chance.randint(1, 4), confirm)
        for verb in self._lore.buttons:
            if verb.name in self._presses or not (verb.is_in_phase(play) and verb.is_for(play, me)):
                continue
            target = self._target(play, me, verb, seen)
            if target is None or verb.obstacle(play, me):
                continue
            if any(one.type == "choice" and not one.choices for one in verb.questions(play, me)):
                continue
            is_aside = verb.target == "player" and seen.is_personal and target is not seen.quarry
            if self._chance.random() < (_WHIM if is_aside else self._keenness(verb, nearest_meters)):
                self._presses[verb.name] = self._press(play, me, verb, target)

    def due(self, now: int) -> Iterator[inputs.Act]:
        for key in [key for key, press in self._presses.items() if press.due <= now]:
            yield self._presses.pop(key).act

    def _target(self, play: Play, me: Player, verb: Verb, seen: Glance) -> Subject | None:
        targets = [target for target, _ in islice(verb.targets(play, me), MAX_TARGETS)]
        if verb.target != "player" or not targets:
            return next(iter(targets), None)
        if seen.quarry in targets:
            return seen.quarry
        rivals = (one for one in targets if isinstance(one, Player) and is_related("different", me, one))
        if rival := next(rivals, None):
            return rival
        # What could be done to a rival is not done to a teammate.
        hurts = any(verb.accepts(play, me, p) for p in play.players if is_related("different", me, p))
        return None if hurts else targets[0]

    def _keenness(self, verb: Verb, nearest_meters: float) -> float:
        if verb.name in self._lore.sacrifices:
            return _SACRIFICE
        if verb.target in ("self", "heldItem"):
            is_timely = nearest_meters < _TROUBLE_METERS or bool(verb.spec.initiator_filters)
            return _TIMELY if is_timely else _WHIM
        return 1.0

    def _press(self, play: Play, me: Player, verb: Verb, target: Subject) -> _Press:
        chance, answer, questions = self._chance, None, verb.questions(play, me)
        seconds = chance.randint(0, 1) + sum(chance.randint(2, 4) for _ in questions)
        if isinstance(target, Zone) and (challenge := target.spec.challenge):
            seconds += chance.randint(6, 25)
            answer = chance.choice(challenge.answers) if challenge.answers else None
            if answer is None:
                answer = challenges.printed_code(play, target)
            elif chance.random() < _WRONG_ANSWER:
                answer = f"not {answer}"
        params = {param.id: self._fill_in(param) for param in questions}
        act = inputs.Act(self._id, verb.name, target.id, answer=answer, params=params)
        return _Press(play.world.tick + seconds, act, is_a_puzzle=answer is not None)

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
