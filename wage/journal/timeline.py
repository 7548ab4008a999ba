"""A game as it stands: every input so far, less those that are undone."""

from copy import copy
from dataclasses import dataclass
from typing import Literal, Self

from wage.engine import Game
from wage.engine.inputs import Undoable
from wage.journal.records import Entry, Mask, Step
from wage.refusal import Refusal

MILESTONE_EVERY_TICKS = 60

# Past either limit they are thinned out, the older the more, and an undo replays a longer stretch.
MAX_MILESTONES = 12
MAX_MILESTONE_BYTES = 256 * 1024

Fate = Literal["played", "undone", "skipped"]


@dataclass(frozen=True, slots=True)
class Milestone:
    """The game's state once it had taken step `seq`."""

    seq: int
    tick: int
    state: bytes


@dataclass(frozen=True, slots=True)
class Bookmark:
    """All of a timeline, as it was at one moment."""

    at: Milestone
    undone: frozenset[int]
    skipped: frozenset[int]
    milestones: tuple[Milestone, ...]


class Timeline:
    def __init__(self, game: Game) -> None:
        """Begin with a game that has taken no input."""
        self.game = game
        self.seq = 0
        self.undone: frozenset[int] = frozenset()
        self.skipped: frozenset[int] = frozenset()
        """The actions and corrections that an undo has made illegal."""
        self._options = dict(game.world.options)
        self._milestones: tuple[Milestone, ...] = ()

    def feed(self, entry: Entry) -> Refusal | None:
        """Take an input for the first time. If it is refused it is no part of the timeline."""
        if refusal := self.game.apply(entry.input, entry.at_ms):
            return refusal
        self._advance()
        return None

    def retrace(self, step: Step) -> Fate:
        """Take a step that was taken before, when other inputs may have been undone."""
        fate: Fate = "played"
        if self.seq + 1 in self.undone:
            fate = "undone"
        elif not isinstance(step, Mask):
            if self.feed(step) is None:
                return "played"
            fate = "skipped"
            if isinstance(step.input, Undoable):
                self.skipped |= {self.seq + 1}
        self._advance()
        return fate

    def branch(self, seq: int, *, undone: bool) -> Self:
        """Another timeline, on which step `seq` is undone or is not, wound back to before that step."""
        earlier = tuple(milestone for milestone in self._milestones if milestone.seq < seq)
        masks = self.undone | {seq} if undone else self.undone - {seq}
        if not earlier:
            other = self._blank()
            other.undone = masks
            return other
        skipped = frozenset(one for one in self.skipped if one <= earlier[-1].seq)
        return self.at(Bookmark(earlier[-1], masks, skipped, earlier))

    def bookmark(self) -> Bookmark:
        return Bookmark(self._milestone(), self.undone, self.skipped, self._milestones)

    def at(self, bookmark: Bookmark) -> Self:
        """Another timeline of the same game, where the bookmark is."""
        other = copy(self)
        other.game = copy(self.game)  # A new one would be set up, bots and all, for nothing.
        other.game.restore(bookmark.at.state)
        other.seq, other.undone, other.skipped = bookmark.at.seq, bookmark.undone, bookmark.skipped
        other._milestones = bookmark.milestones
        return other

    def _blank(self) -> Self:
        game = self.game
        return type(self)(Game(game.ruleset, game.seed, self._options, semantics=game.semantics))

    def _milestone(self) -> Milestone:
        return Milestone(self.seq, self.game.world.tick, self.game.save())

    def _advance(self) -> None:
        self.seq += 1
        last_tick = self._milestones[-1].tick if self._milestones else 0
        if self.game.world.tick - last_tick >= MILESTONE_EVERY_TICKS:
            self._milestones = _thinned([*self._milestones, self._milestone()])


def _thinned(milestones: list[Milestone]) -> tuple[Milestone, ...]:
    """Disputes are mostly about the last few minutes, so a gap may be as wide as it is old."""
    now = milestones[-1].tick + MILESTONE_EVERY_TICKS

    def loss(index: int) -> float:
        before, after = milestones[index - 1].tick if index else 0, milestones[index + 1].tick
        return (after - before) / (now - after)

    while len(milestones) > 2 and (
        len(milestones) > MAX_MILESTONES or sum(len(one.state) for one in milestones) > MAX_MILESTONE_BYTES
    ):
        del milestones[min(range(len(milestones) - 1), key=loss)]
    return tuple(milestones)
