"""A game together with its history: every input so far, less those that are undone."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from typing import Literal, Protocol, Self

from wage.engine import Game
from wage.engine.inputs import Undoable
from wage.engine.state.notices import Notice
from wage.journal.records import InputRecord, StepRecord, TickMark, TickRun, UndoRecord
from wage.refusal import Refusal

SAVE_STATE_EVERY_TICKS = 60

# Past either limit some saved states are dropped, mostly old ones, and an undo has more to replay.
MAX_SAVED_STATES = 12
MAX_SAVED_STATE_BYTES = 256 * 1024

WORK_PER_KEYFRAME = 20_000
"""A fix is one unit of work, and a tick is one more for each player. This many replay in half a second."""
MAX_NEW_KEYFRAMES = 512

# In a game's first hour a quiet tick is recorded like any other, so a large game's ticks may cost nothing.
_EARLY_TICKS, _MAX_EARLY_TICK_WORK = 3600, 30

SavedFollower = tuple[tuple[bytes, ...], ...]
"""In pieces, so that saved states share those that have not changed. Empty before the first input."""

StepStatus = Literal["played", "undone", "skipped"]
"""What became of a step in a replay. It is `skipped` if an undo of an earlier one has made it illegal."""


class Follower(Protocol):
    """State that is worked out from a game's inputs, and is saved, rolled back and undone with the game."""

    def played(self, seq: int, entry: InputRecord, notices: list[Notice] | None) -> None:
        """The game has just applied this input, which made these notices."""

    def save(self) -> SavedFollower: ...

    def restored(self, game: Game, saved: SavedFollower) -> Self:
        """A new follower, of a game that is as it was when `saved` was made."""


@dataclass(frozen=True, slots=True)
class SavedState:
    """The game's state just after step `seq`."""

    seq: int
    tick: int
    state: bytes
    follower: SavedFollower = ()
    work: int = 0
    """An estimate of what it costs to replay the game this far."""


@dataclass(frozen=True, slots=True)
class SavedTimeline:
    """All of a timeline, as it was at one moment."""

    at: SavedState
    undone: frozenset[int]
    skipped: frozenset[int]
    milestones: tuple[SavedState, ...]
    """Earlier saved states, from which an undo replays. Checkpoints store this field by name."""


class Timeline:
    """A game, the number of steps that it has taken, which of them are undone, and some saved states."""

    def __init__(self, game: Game, follower: Follower | None = None) -> None:
        """Begin with a game that has taken no input."""
        self.game = game
        self.seq = 0
        self.undone: frozenset[int] = frozenset()
        self.skipped: frozenset[int] = frozenset()
        """The actions and corrections that an undo has made illegal."""
        self.follower = follower
        self.new_keyframes: tuple[SavedState, ...] = ()
        """States saved at even steps of work, until the owner stores and clears them. Needs a follower."""
        self._work, self._next_keyframe = 0, WORK_PER_KEYFRAME
        self._options = dict(game.world.options)
        self._saved_states: tuple[SavedState, ...] = ()

    def feed(self, entry: InputRecord) -> Refusal | None:
        """Apply a new input. A refused one does not become a step. A run is taken to be quiet."""
        if isinstance(entry, TickRun) and self.game.running:
            self.game.pass_quiet_ticks(entry.count, entry.at_ms)
            self.seq += entry.count
            if self.follower:
                self.follower.played(self.seq, entry, None)
            return None
        game = self.game
        earlier = len(game.notices)
        if refusal := game.apply(entry.input, entry.at_ms):
            return refusal
        if self.follower:
            self.follower.played(self.seq + 1, entry, game.notices[earlier:])
            self._work += 1
            if type(entry) is TickMark:
                self._count_tick()
        self._advance()
        return None

    def retrace(self, step: StepRecord) -> StepStatus:
        """Replay a recorded step. It may be undone, or be illegal now that another is undone."""
        status: StepStatus = "played"
        if isinstance(step, TickRun):
            for part in self.parts_of(step):
                if isinstance(part, TickRun):
                    self.feed(part)
                else:
                    status = self.retrace(part)
            return status
        if self.seq + 1 in self.undone:
            status = "undone"
        elif not isinstance(step, UndoRecord):
            if self.feed(step) is None:
                return "played"
            status = "skipped"
            if isinstance(step.input, Undoable):
                self.skipped |= {self.seq + 1}
        self._advance()
        return status

    def parts_of(self, run: TickRun) -> Iterator[TickMark]:
        """The run as shorter runs that are quiet, and single ticks. Play each before asking for the next.

        A run was quiet when it was recorded, but after an undo anything may happen in it.
        """
        while run.count:
            quiet = min(self.game.quiet_ticks(), run.count)
            yield run.first(quiet) if quiet else TickMark(run.first(1).at_ms)
            run = run.after(quiet or 1)

    def branch(self, seq: int, *, undone: bool, start: SavedState | None = None) -> Self:
        """Another timeline, on which step `seq` is undone or is not, rewound to before that step.

        `start` is a state of this timeline from before that step, and later than any such in memory.
        """
        earlier = tuple(saved for saved in self._saved_states if saved.seq < seq) + (
            (start,) if start else ()
        )
        masks = self.undone | {seq} if undone else self.undone - {seq}
        if not earlier:
            other = self._blank()
            other.undone = masks
            return other
        skipped = frozenset(one for one in self.skipped if one <= earlier[-1].seq)
        return self.restored(SavedTimeline(earlier[-1], masks, skipped, earlier))

    def save(self) -> SavedTimeline:
        return SavedTimeline(self._save_state(), self.undone, self.skipped, self._saved_states)

    def restored(self, saved: SavedTimeline) -> Self:
        """A new timeline of the same game, restored from `saved`."""
        other = copy(self)
        other.game = copy(self.game)  # `Game(…)` would run a set-up that `restore` then discards.
        other.game.restore(saved.at.state)
        other.seq, other.undone, other.skipped = saved.at.seq, saved.undone, saved.skipped
        other._saved_states = saved.milestones
        other.follower = self.follower and self.follower.restored(other.game, saved.at.follower)
        other.new_keyframes = tuple(one for one in self.new_keyframes if one.seq <= other.seq)
        other._work = saved.at.work
        other._plan_keyframe()
        return other

    def _blank(self) -> Self:
        game = self.game
        blank = Game(game.ruleset, game.seed, self._options, semantics=game.semantics)
        return type(self)(blank, self.follower and self.follower.restored(blank, ()))

    def _save_state(self) -> SavedState:
        follower = self.follower.save() if self.follower else ()
        return SavedState(self.seq, self.game.world.tick, self.game.save(), follower, self._work)

    def _count_tick(self) -> None:
        """Call before the tick's step is counted."""
        world = self.game.world
        players = len(world.players)
        self._work += players if world.tick > _EARLY_TICKS else min(players, _MAX_EARLY_TICK_WORK)
        if self._work >= self._next_keyframe:
            self._plan_keyframe()
            self.new_keyframes += (replace(self._save_state(), seq=self.seq + 1),)
            if len(self.new_keyframes) > MAX_NEW_KEYFRAMES:
                crowded = most_crowded([one.work for one in self.new_keyframes])
                self.new_keyframes = self.new_keyframes[:crowded] + self.new_keyframes[crowded + 1 :]

    def _plan_keyframe(self) -> None:
        self._next_keyframe = (self._work // WORK_PER_KEYFRAME + 1) * WORK_PER_KEYFRAME

    def _advance(self) -> None:
        self.seq += 1
        last_tick = self._saved_states[-1].tick if self._saved_states else 0
        if self.game.world.tick - last_tick >= SAVE_STATE_EVERY_TICKS:
            self._saved_states = _thinned([*self._saved_states, self._save_state()])


def most_crowded(works: list[int]) -> int:
    """The index of the keyframe whose loss leaves the smallest gap. It is never the last of several."""
    gaps = [after - before for before, after in zip([0, *works], works[1:], strict=False)]
    return gaps.index(min(gaps)) if gaps else 0


def _thinned(states: list[SavedState]) -> tuple[SavedState, ...]:
    """Drop saved states until the rest fit the limits.

    Most undos are of the last few minutes, so the gaps that are left grow in proportion to their age.
    """
    now = states[-1].tick + SAVE_STATE_EVERY_TICKS

    def loss(index: int) -> float:
        before, after = states[index - 1].tick if index else 0, states[index + 1].tick
        return (after - before) / (now - after)

    while len(states) > 2 and (
        len(states) > MAX_SAVED_STATES or sum(map(_size, states)) > MAX_SAVED_STATE_BYTES
    ):
        del states[min(range(len(states) - 1), key=loss)]
    return tuple(states)


def _size(saved: SavedState) -> int:
    """Less the follower's later pieces, which are mostly shared."""
    return len(saved.state) + (len(saved.follower[0][0]) if saved.follower else 0)
