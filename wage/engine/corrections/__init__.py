"""The GM putting things right. A correction skips the rules of play, and keeps the rules of matter."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wage.engine import inputs
from wage.engine.corrections import clock, interactions, items, players, steps
from wage.engine.corrections.after_end import as_it_ended
from wage.engine.corrections.base import Correction, Words, correction
from wage.engine.rules import ending
from wage.engine.rules.runner import WORK_A_TICK, Referee
from wage.engine.state.play import Play, Runaway
from wage.refusal import Refusal, RefusalCode, no_refusals
from wage.ruleset import RulesetError
from wage.ruleset.extensions import Misuse
from wage.ruleset.validation.validate import validate

__all__ = [
    "Correction",
    "Words",
    "clock",
    "correct",
    "correction",
    "describe",
    "interactions",
    "items",
    "pinned",
    "players",
    "steps",
]

MAX_REASON_LENGTH = 200


def correct(play: Play, order: inputs.Correct) -> None:
    if len(order.reason or "") > MAX_REASON_LENGTH:
        message = f"A reason can have at most {MAX_REASON_LENGTH} characters."
        raise Refusal(RefusalCode.BAD_CORRECTION, message, maxLength=MAX_REASON_LENGTH)
    kind = _read(play, order)
    with as_it_ended(play):
        with _bounded(play):
            words, make = kind.words(play), kind.plan(play)
        if not (isinstance(words, Words) and callable(make)):
            raise Misuse(f"in {type(kind).__name__}, words must return Words, and plan a function")
        play.log(_for_the_log(words, order), *words.about, *words.also, undoable=True)
        for player in play.world.players.values():
            text = words.full if words.public is None or player in words.about else words.public
            play.tell(player, f"The host {text}{_because(order)}", correction=True)
        with no_refusals():
            make()
    if play.world.status in ("running", "paused"):
        with no_refusals():
            Referee(play).advance_rounds()
        if play.world.ending:
            ending.finish(play, play.world.ending)


def pinned(play: Play, order: inputs.Correct) -> inputs.Correct:
    """With the nearest target named, or after an undo of something earlier it could fall on someone else."""
    with suppress(Refusal), _bounded(play):  # Applying it will say what is wrong.
        if isinstance(kind := _read(play, order), interactions.Interact) and kind.other is None:
            return inputs.Correct(order.kind, {**order.fields, "other": kind.other_id(play)}, order.reason)
    return order


def describe(play: Play, order: inputs.Correct) -> str:
    """As the log has it, or as near as can be now that it makes no sense."""
    try:
        with _bounded(play):
            return _for_the_log(_read(play, order).words(play), order)
    except Refusal:
        return f"The host made a correction ({order.kind.replace('_', ' ')}){_because(order)}"


def _read(play: Play, order: inputs.Correct) -> Correction:
    added: type[Correction] | None = play.book.added("correction").get(order.kind)
    data = {**order.fields} if added else {**order.fields, "kind": order.kind}
    try:
        return validate(added or Correction, data, data)
    except RulesetError as error:
        problem = error.problems[0].message
        raise Refusal(RefusalCode.BAD_CORRECTION, f"That is not a correction: {problem}") from None


@contextmanager
def _bounded(play: Play) -> Iterator[None]:
    play.allowance, play.memo = WORK_A_TICK, {}
    try:
        yield
    except Runaway:
        raise Refusal(RefusalCode.BAD_CORRECTION, "That target takes too long to work out.") from None
    finally:
        play.allowance = math.inf


def _for_the_log(words: Words, order: inputs.Correct) -> str:
    return f"The host {words.full}{_because(order)}"


def _because(order: inputs.Correct) -> str:
    reason = " ".join((order.reason or "").split())
    return f" ({reason})" if reason else ""
