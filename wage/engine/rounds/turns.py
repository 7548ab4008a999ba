"""What a player's turn lets them do now. Offers, refusals and claims all use this module."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from wage.engine.rounds import kinds
from wage.engine.rounds.kinds import Round, Step, Turn
from wage.engine.state.forms import Ask
from wage.engine.state.play import Play
from wage.engine.state.world import Player, TurnState
from wage.i18n import tr, trc
from wage.refusal import Refusal, RefusalCode

PASS = kinds.PASS
PASS_LABEL = trc("give up a step of a turn", "Pass")
_NOT_YOUR_TURN = tr("It is not your turn.")


def current_round(play: Play) -> Round | None:
    index = play.world.flow.round
    return None if index is None else cast(Round, play.rules.spec.rounds[index])


def steps_of(play: Play, record: TurnState) -> list[Turn]:
    round = current_round(play)
    return [Turn(play, record, cast(Step, step)) for step in (round.steps if round else ())]


def active_step(play: Play, record: TurnState | None) -> Turn | None:
    """The active step of a turn, or None if it has none."""
    steps = steps_of(play, record) if record else ()
    return next((turn for turn in steps if turn.step.id == turn.record.active), None)


def step_for(play: Play, player: Player, verb: str) -> Turn | None:
    """The step through which a player is offered a verb: an open one, no later than the active one."""
    record = play.turn_of(player.id)
    if record is None or record.active is None:
        return None
    for turn in steps_of(play, record):
        step, is_active = turn.step, turn.step.id == record.active
        if verb == PASS:
            if is_active:
                return turn if turn.is_open and step.may_pass(turn) else None
        elif turn.is_open and verb in step.verbs and step.offers(turn, player, verb):
            return turn
        elif is_active:
            break
    return None


def is_out_of_turn(play: Play, player: Player, verb: str) -> bool:
    return verb in play.rules.stepped_verbs and step_for(play, player, verb) is None


def out_of_turn(play: Play, player: Player, verb: str) -> Refusal:
    if turn := active_step(play, play.turn_of(player.id)):
        message = _wrong_step_text(label_of(turn.step), is_pass=verb == PASS)
        return Refusal(RefusalCode.NOT_YOUR_TURN, message, step=turn.step.id)
    names = [record.name for record in play.world.flow.turns]
    return Refusal(RefusalCode.NOT_YOUR_TURN, _turn_text(names[0]) if len(names) == 1 else _NOT_YOUR_TURN)


@lru_cache(maxsize=256)
def _wrong_step_text(step: str, *, is_pass: bool) -> str:
    if is_pass:
        return tr("You cannot pass in this step: {step}.", step=step)
    return tr("You cannot do that in this step: {step}.", step=step)


@lru_cache(maxsize=256)
def _turn_text(name: str) -> str:
    return tr("It is {name}'s turn.", name=name)


def form_for(play: Play, player: Player, verb: str) -> Sequence[Ask] | None:
    """The questions that a step puts in place of the interaction's own."""
    turn = step_for(play, player, verb) if verb in play.rules.stepped_verbs and verb != PASS else None
    return turn.step.form(turn, player, verb) if turn else None


def label_of(step: Step) -> str:
    return step.label or step.id.replace("_", " ").capitalize()
