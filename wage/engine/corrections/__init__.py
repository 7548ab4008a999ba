"""The host's corrections. A correction bypasses the game's rules, but never breaks an invariant."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wage.engine import inputs
from wage.engine.corrections import clock, interactions, items, players, steps
from wage.engine.corrections.after_end import correcting_ended_game
from wage.engine.corrections.base import Correction, CorrectionText, correction
from wage.engine.rules import ending
from wage.engine.rules.runner import WORK_PER_TICK, RuleRunner
from wage.engine.state.play import Play, WorkLimitExceeded
from wage.refusal import Refusal, RefusalCode, no_refusals
from wage.ruleset import RulesetError
from wage.ruleset.extensions import ExtensionReturnError
from wage.ruleset.validation.validate import validate

__all__ = [
    "Correction",
    "CorrectionText",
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


def correct(play: Play, command: inputs.Correct) -> None:
    if len(command.reason or "") > MAX_REASON_LENGTH:
        message = f"A reason can have at most {MAX_REASON_LENGTH} characters."
        raise Refusal(RefusalCode.BAD_CORRECTION, message, maxLength=MAX_REASON_LENGTH)
    kind = _parse(play, command)
    with correcting_ended_game(play):
        with _work_limit(play):
            words, make = kind.words(play), kind.plan(play)
        if not (isinstance(words, CorrectionText) and callable(make)):
            raise ExtensionReturnError(
                f"in {type(kind).__name__}, words must return Words, and plan a function"
            )
        play.log(_log_line(words, command), *words.about, *words.also, undoable=True)
        for player in play.world.players.values():
            text = words.full if words.public is None or player in words.about else words.public
            play.tell(player, f"The host {text}{_reason_suffix(command)}", correction=True)
        with no_refusals():
            make()
    if play.world.status in ("running", "paused"):
        with no_refusals():
            RuleRunner(play).advance_rounds()
        if play.world.ending:
            ending.finish(play, play.world.ending)


def pinned(play: Play, command: inputs.Correct) -> inputs.Correct:
    """The correction with its default target, the nearest one, named explicitly.

    Otherwise, after an undo of an earlier input, a replay could apply it to someone else.
    """
    with suppress(Refusal), _work_limit(play):  # Applying the correction will report the refusal.
        if isinstance(kind := _parse(play, command), interactions.Interact) and kind.other is None:
            return inputs.Correct(
                command.kind, {**command.fields, "other": kind.other_id(play)}, command.reason
            )
    return command


def describe(play: Play, command: inputs.Correct) -> str:
    """The correction's log line, or a generic one if the correction is no longer valid."""
    try:
        with _work_limit(play):
            return _log_line(_parse(play, command).words(play), command)
    except Refusal:
        return f"The host made a correction ({command.kind.replace('_', ' ')}){_reason_suffix(command)}"


def _parse(play: Play, command: inputs.Correct) -> Correction:
    added: type[Correction] | None = play.rules.added("correction").get(command.kind)
    data = {**command.fields} if added else {**command.fields, "kind": command.kind}
    try:
        return validate(added or Correction, data, data)
    except RulesetError as error:
        problem = error.problems[0].message
        raise Refusal(RefusalCode.BAD_CORRECTION, f"That is not a correction: {problem}") from None


@contextmanager
def _work_limit(play: Play) -> Iterator[None]:
    play.work_left, play.memo = WORK_PER_TICK, {}
    try:
        yield
    except WorkLimitExceeded:
        raise Refusal(RefusalCode.BAD_CORRECTION, "That target takes too long to work out.") from None
    finally:
        play.work_left = math.inf


def _log_line(words: CorrectionText, command: inputs.Correct) -> str:
    return f"The host {words.full}{_reason_suffix(command)}"


def _reason_suffix(command: inputs.Correct) -> str:
    reason = " ".join((command.reason or "").split())
    return f" ({reason})" if reason else ""
