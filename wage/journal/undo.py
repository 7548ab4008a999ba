"""Undo and redo: the game played again with one input left out, or put back."""

from dataclasses import dataclass

from wage.engine import Game
from wage.engine.inputs import Undoable
from wage.journal.records import Mask, Step
from wage.journal.timeline import Timeline
from wage.refusal import Refusal, RefusalCode


@dataclass(frozen=True, slots=True)
class Deed:
    """An action or a correction, in the log's words."""

    seq: int
    elapsed_ms: int
    text: str


class Revision:
    """Give it every step after its own `seq`, until it has caught up with the timeline that it revises.

    That timeline is left as it is, and may go on meanwhile. Raises a `Refusal` if step `target` cannot
    be undone or redone.
    """

    def __init__(self, old: Timeline, target: int, *, undone: bool) -> None:
        if not 1 <= target <= old.seq:
            raise Refusal(RefusalCode.NOT_UNDOABLE, f"This game has no entry {target}.", seq=target)
        if undone and target in old.undone:
            raise Refusal(RefusalCode.ALREADY_UNDONE, "That has been undone already.", seq=target)
        if not undone and target not in old.undone:
            raise Refusal(
                RefusalCode.NOT_UNDONE, "That is not undone, so there is nothing to redo.", seq=target
            )
        self.target = target
        self.undone = undone
        self.skipped: list[Deed] = []
        """What was played until now, and is no longer legal."""
        self.restored: list[Deed] = []
        """What was skipped until now, and is legal again."""
        self._old = old
        self._new = old.branch(target, undone=undone)
        self._subject: tuple[Undoable, str] | None = None

    @property
    def seq(self) -> int:
        return self._new.seq

    @property
    def game(self) -> Game:
        return self._new.game

    def retrace(self, step: Step) -> None:
        seq, game = self.seq + 1, self.game
        given = None if isinstance(step, Mask) else step.input
        if isinstance(given, Undoable):
            deed = Deed(seq, game.world.elapsed_ms, game.describe(given))
            if seq == self.target:
                self._subject = given, deed.text
            fate, was_skipped = self._new.retrace(step), seq in self._old.skipped
            if fate == "skipped" and not was_skipped:
                self.skipped.append(deed)
            elif fate == "played" and was_skipped:
                self.restored.append(deed)
        elif seq == self.target:
            raise Refusal(
                RefusalCode.NOT_UNDOABLE, "Only a player's action or a correction can be undone.", seq=seq
            )
        else:
            self._new.retrace(step)
        game.drain()  # All of it has been said once already.

    def conclude(self, mask: Mask, replacing: Timeline) -> Timeline:
        """The timeline that takes over. Its game has one thing to say: what was undone or redone."""
        assert self._subject is not None
        assert self.seq == replacing.seq
        self._new.retrace(mask)
        self.game.announce_undo(*self._subject, undone=self.undone, before=replacing.game)
        return self._new
