"""The host's corrections. A correction bypasses the game's rules, but never breaks an invariant."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wage.engine import inputs
from wage.engine.corrections import cards, clock, interactions, items, photos, players, steps
from wage.engine.corrections.after_end import correcting_ended_game
from wage.engine.corrections.base import A_CORRECTION, Correction, CorrectionText, Phrasing, correction
from wage.engine.mechanics.visible_changes import own_facts, with_changes
from wage.engine.rules import ending
from wage.engine.rules.runner import WORK_PER_TICK, RuleRunner
from wage.engine.state.play import Play, WorkLimitExceeded
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode, no_refusals
from wage.ruleset import RulesetError
from wage.ruleset.extensions import ExtensionReturnError
from wage.ruleset.validation.validate import validate

__all__ = [
    "Correction",
    "CorrectionText",
    "cards",
    "clock",
    "correct",
    "correction",
    "describe",
    "interactions",
    "items",
    "photos",
    "pinned",
    "players",
    "steps",
    "words_of",
]

MAX_REASON_LENGTH = 200


def correct(play: Play, command: inputs.Correct) -> None:
    if len(command.reason or "") > MAX_REASON_LENGTH:
        message = tr("A reason can have at most {limit} characters.", limit=MAX_REASON_LENGTH)
        raise Refusal(RefusalCode.BAD_CORRECTION, message, maxLength=MAX_REASON_LENGTH)
    kind = _parse(play, command)
    with correcting_ended_game(play):
        with _work_limit(play):
            words, make = kind.words(play), kind.plan(play)
        if not (isinstance(words, CorrectionText) and callable(make)):
            raise ExtensionReturnError(
                f"in {type(kind).__name__}, words must return Words, and plan a function"
            )
        play.log(_log_line(words, command), *words.about, *words.also, undoable=True, photo_id=words.photo_id)
        with no_refusals(), _telling_players(play, words, _reason(command)):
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
    """The correction's log line."""
    return _log_line(words_of(play, command), command)


def words_of(play: Play, command: inputs.Correct) -> CorrectionText:
    """How the correction is described, or in generic terms if it is no longer valid."""
    try:
        with _work_limit(play):
            return _parse(play, command).words(play)
    except Refusal:
        return CorrectionText(A_CORRECTION.with_note(command.kind.replace("_", " ")), A_CORRECTION)


@contextmanager
def _telling_players(play: Play, words: CorrectionText, reason: str) -> Iterator[None]:
    """Wrap a correction's change. Those who may not hear its full text are told what it changed for them."""
    people = [player for player in play.world.players.values() if not player.is_bot]
    if words.is_private:
        people = [player for player in people if player in words.about]
    before = {
        player.id: own_facts(play, player)
        for player in people
        if words.text_for(player) != words.full and player.standing == "playing"
    }
    earlier, play.notices = play.notices, []
    yield
    # The correction's own toast comes before those of the rules that it set off.
    caused, play.notices = play.notices, earlier
    for player in people:
        text = Phrasing.of(words.text_for(player)).with_note(reason).sentence
        if player.id in before:
            text = with_changes(text, before[player.id], own_facts(play, player))
        play.tell(player, text, correction=True)
    play.notices += caused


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
        raise Refusal(RefusalCode.BAD_CORRECTION, tr("That target takes too long to work out.")) from None
    finally:
        play.work_left = math.inf


def _log_line(words: CorrectionText, command: inputs.Correct) -> str:
    return Phrasing.of(words.full).with_note(_reason(command)).sentence


def _reason(command: inputs.Correct) -> str:
    return " ".join((command.reason or "").split())
