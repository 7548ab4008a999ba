"""A game together with its history: every input so far, less those that are undone."""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from typing import Literal, Self

from wage.engine import Game
from wage.engine.inputs import Undoable
from wage.journal.records import InputRecord, StepRecord, TickMark, TickRun, UndoRecord
from wage.refusal import Refusal

SAVE_STATE_EVERY_TICKS = 60

# Past either limit some saved states are dropped, mostly old ones, and an undo has more to replay.
MAX_SAVED_STATES = 12
MAX_SAVED_STATE_BYTES = 256 * 1024

StepStatus = Literal["played", "undone", "skipped"]
"""What became of a step in a replay. It is `skipped` if an undo of an earlier one has made it illegal."""


@dataclass(frozen=True, slots=True)
class SavedState:
    """The game's state just after step `seq`."""

    seq: int
    tick: int
    state: bytes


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

    def __init__(self, game: Game) -> None:
        """Begin with a game that has taken no input."""
        self.game = game
        self.seq = 0
        self.undone: frozenset[int] = frozenset()
        self.skipped: frozenset[int] = frozenset()
        """The actions and corrections that an undo has made illegal."""
        self._options = dict(game.world.options)
        self._saved_states: tuple[SavedState, ...] = ()

    def feed(self, entry: InputRecord) -> Refusal | None:
        """Apply a new input. A refused one does not become a step. A run is taken to be quiet."""
        if isinstance(entry, TickRun) and self.game.running:
            self.game.pass_quiet_ticks(entry.count, entry.at_ms)
            self.seq += entry.count
            return None
        if refusal := self.game.apply(entry.input, entry.at_ms):
            return refusal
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

    def branch(self, seq: int, *, undone: bool) -> Self:
        """Another timeline, on which step `seq` is undone or is not, rewound to before that step."""
        earlier = tuple(saved for saved in self._saved_states if saved.seq < seq)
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
        return other

    def _blank(self) -> Self:
        game = self.game
        return type(self)(Game(game.ruleset, game.seed, self._options, semantics=game.semantics))

    def _save_state(self) -> SavedState:
        return SavedState(self.seq, self.game.world.tick, self.game.save())

    def _advance(self) -> None:
        self.seq += 1
        last_tick = self._saved_states[-1].tick if self._saved_states else 0
        if self.game.world.tick - last_tick >= SAVE_STATE_EVERY_TICKS:
            self._saved_states = _thinned([*self._saved_states, self._save_state()])


def _thinned(states: list[SavedState]) -> tuple[SavedState, ...]:
    """Drop saved states until the rest fit the limits.

    Most undos are of the last few minutes, so the gaps that are left grow in proportion to their age.
    """
    now = states[-1].tick + SAVE_STATE_EVERY_TICKS

    def loss(index: int) -> float:
        before, after = states[index - 1].tick if index else 0, states[index + 1].tick
        return (after - before) / (now - after)

    while len(states) > 2 and (
        len(states) > MAX_SAVED_STATES or sum(len(one.state) for one in states) > MAX_SAVED_STATE_BYTES
    ):
        del states[min(range(len(states) - 1), key=loss)]
    return tuple(states)
