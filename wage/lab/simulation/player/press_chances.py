"""How likely a person is to press a lit button at one look, by its purpose."""

from random import Random

from wage.engine.inspector import Inspector
from wage.engine.rules.actions.items import DestroyItem
from wage.engine.rules.actions.state import IncrementState, SetState, Transfer
from wage.engine.state.scalars import number
from wage.engine.state.world import Player
from wage.lab.simulation.player.verb_effects import direction_of
from wage.lab.simulation.player.verb_purposes import Button, Purpose

IDLE_CHANCE = 0.08  # of using a power with nobody near, or a verb on someone other than their own target
_TIMELY_CHANCE = 0.5
_HAND_OVER_CHANCE = 0.004
_HIT_CHANCE = 0.2  # for each opponent in sight

_SECONDS_PER_LOOK = 3
_URGENCY = 6  # how much more readily they spend with someone near
_OPEN_ENDED_SECONDS = 1800  # what they save for in a game with no countdown
_UNKNOWN_STOCK = 2

_PAUSE_SECONDS = {Purpose.SPEND: (15, 30), Purpose.SIGNAL: (60, 180), Purpose.OTHER: (20, 60)}
"""How long they leave a button alone after pressing it."""


class PressChances:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._paused_until: dict[str, int] = {}

    def of(self, inspector: Inspector, me: Player, button: Button, *, is_urgent: bool) -> float:
        verb, purpose = button.verb, button.purpose
        if purpose is Purpose.GIVE_UP or inspector.tick < self._paused_until.get(verb.verb, 0):
            return 0.0
        if purpose is Purpose.KEEP_CARD:
            return 1.0
        if purpose is Purpose.SPEND:
            return _spending_chance(inspector, me, button, is_urgent)
        if verb.prompt:  # It warns of a cost, such as giving up or taking a hint.
            return 0.0 if verb.target == "self" else IDLE_CHANCE
        if purpose is Purpose.HAND_OVER:
            return _HAND_OVER_CHANCE
        if purpose is Purpose.ACT:
            return 1.0
        is_timely = purpose is not Purpose.SIGNAL and (is_urgent or bool(verb.initiator_filters))
        return _TIMELY_CHANCE if is_timely else IDLE_CHANCE

    def note_press(self, button: Button, now: int) -> None:
        if seconds := _PAUSE_SECONDS.get(button.purpose):
            self._paused_until[button.verb.verb] = now + self._rng.randint(*seconds)

    def note_unlit(self, button: Button) -> None:
        """When such a button lights up again, it is a new occasion to press it."""
        if button.purpose is Purpose.OTHER:
            self._paused_until.pop(button.verb.verb, None)


def hit_chance(opponents_in_sight: int) -> float:
    return 1 - (1 - _HIT_CHANCE) ** opponents_in_sight


def _spending_chance(inspector: Inspector, me: Player, button: Button, is_urgent: bool) -> float:
    """Such that what they have would last until the end of the game, but for emergencies."""
    remaining_ms = inspector.remaining_ms
    seconds = _OPEN_ENDED_SECONDS if remaining_ms is None else max(1, remaining_ms // 1000)
    chance = _uses_left(inspector, me, button) * _SECONDS_PER_LOOK / seconds
    return min(_TIMELY_CHANCE, chance * (_URGENCY if is_urgent else 1))


def _uses_left(inspector: Inspector, me: Player, button: Button) -> float:
    """How often they could pay the cost. Of what a team has, each member counts their share."""
    cost = button.cost
    if deck := next((param.deck for param in button.verb.params if param.from_ == "hand"), None):
        return len(inspector.hand(me, deck))
    if isinstance(cost, DestroyItem):
        return len(inspector.inventory(me))
    if isinstance(cost, Transfer):
        holder, price = cost.from_, cost.amount.constant
    elif isinstance(cost, IncrementState | SetState) and direction_of(cost) < 0:
        holder, price = cost.target, cost.by.constant if isinstance(cost, IncrementState) else 1
    else:
        return _UNKNOWN_STOCK
    world, players = inspector.game.world, inspector.game.players
    state, sharers = me.state, 1
    if holder.owner == "game":
        state, sharers = world.state, len(players)
    elif holder.owner == "team" and me.team_id:
        state, sharers = world.teams[me.team_id].state, sum(one.team_id == me.team_id for one in players)
    return max(0, number(state.get(cost.key))) / (abs(number(price)) or 1) / sharers
