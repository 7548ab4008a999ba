"""Undo and redo: the game played again with one input left out, or put back."""

from dataclasses import dataclass

from wage.engine import Game
from wage.engine.inputs import Undoable
from wage.engine.undo_summary import Wording
from wage.i18n import tr
from wage.journal.records import StepRecord, UndoRecord, steps_in
from wage.journal.timeline import SavedState, Timeline
from wage.refusal import Refusal, RefusalCode


@dataclass(frozen=True, slots=True)
class DescribedInput:
    """An action or a correction, as the game's log describes it."""

    seq: int
    elapsed_ms: int
    text: str


class Revision:
    """An undo or a redo in progress: a second timeline that replays the game without, or with, `target`.

    Call `retrace` with every step after this revision's `seq`, until it has caught up with the old
    timeline. The old one is not changed, and may take more inputs meanwhile. Raises a `Refusal` if step
    `target` cannot be undone or redone.
    """

    def __init__(self, old: Timeline, target: int, *, undone: bool, start: SavedState | None = None) -> None:
        """`start` is as for `Timeline.branch`."""
        if not 1 <= target <= old.seq:
            raise Refusal(
                RefusalCode.NOT_UNDOABLE, tr("This game has no entry {number}.", number=target), seq=target
            )
        if undone and target in old.undone:
            raise Refusal(RefusalCode.ALREADY_UNDONE, tr("That has been undone already."), seq=target)
        if not undone and target not in old.undone:
            raise Refusal(
                RefusalCode.NOT_UNDONE, tr("That is not undone, so there is nothing to redo."), seq=target
            )
        self.target = target
        self.undone = undone
        self.skipped: list[DescribedInput] = []
        """What was played until now, and is no longer legal."""
        self.restored: list[DescribedInput] = []
        """What was skipped until now, and is legal again."""
        self._old = old
        self._new = old.branch(target, undone=undone, start=start)
        self._subject: tuple[Undoable, str] | None = None
        self._wording: Wording | None = None

    @property
    def seq(self) -> int:
        return self._new.seq

    @property
    def game(self) -> Game:
        return self._new.game

    def retrace(self, step: StepRecord) -> None:
        """Replay the next recorded step, and note whether the revision makes it illegal or legal again."""
        seq, game = self.seq + 1, self.game
        given = None if isinstance(step, UndoRecord) else step.input
        if isinstance(given, Undoable):
            described = DescribedInput(seq, game.world.elapsed_ms, game.describe(given, translatable=True))
            if seq == self.target:
                self._subject, self._wording = (given, described.text), game.wording(given)
            status, was_skipped = self._new.retrace(step), seq in self._old.skipped
            if status == "skipped" and not was_skipped:
                self.skipped.append(described)
            elif status == "played" and was_skipped:
                self.restored.append(described)
        elif seq <= self.target < seq + steps_in(step):
            raise Refusal(
                RefusalCode.NOT_UNDOABLE,
                tr("Only a player's action or a correction can be undone."),
                seq=self.target,
            )
        else:
            self._new.retrace(step)
        game.drain()  # Discard the notices: they were sent when the step was first played.

    def conclude(self, mask: UndoRecord, replacing: Timeline) -> Timeline:
        """The timeline that replaces the old one. Its game's only notices announce the undo or redo."""
        assert self._subject is not None
        assert self.seq == replacing.seq
        self._new.retrace(mask)
        self.game.announce_undo(
            *self._subject, undone=self.undone, before=replacing.game, wording=self._wording
        )
        return self._new
