"""Recorded games for the journal's tests."""

from pathlib import Path

from wage.engine import Game, inputs
from wage.journal import Recorder, Revision
from wage.journal.reader import steps_after
from wage.ruleset import load_ruleset

POKE = load_ruleset(Path(__file__).parents[1] / "server" / "poke.yaml")


class Recording:
    """A running game, and the bytes that a store would hold of it."""

    def __init__(self, players=2, bots=1, seconds=600):
        self.recorder = Recorder(Game(POKE, seed=5, options={"seconds": seconds}))
        self.commits = []
        self.at_ms = 0
        self.apply(inputs.Anchor(51.5, -0.15), inputs.Place())
        for number in range(1, players + 1):
            self.apply(inputs.Join(f"p{number}", f"Player {number}"), inputs.Fix(f"p{number}", number, 0))
        if bots:
            self.apply(inputs.AddBots("stroller", bots))
        self.apply(inputs.Start())
        self.commit()

    @property
    def game(self):
        return self.recorder.game

    @property
    def data(self):
        return b"".join(self.commits)

    def apply(self, *inputs):
        assert self.recorder.apply(inputs, self.at_ms) is None

    def tick(self, times=1):
        for _ in range(times):
            self.at_ms += 1000
            self.apply(inputs.Tick())
            self.commit()
        return self

    def commit(self):
        commit = self.recorder.take()
        self.commits.append(commit.data)
        self.recorder.confirm(commit)


def revise(recorder, stored, seq, *, undone):
    """Undo or redo as the server does: from what the store has, and then from the recorder's memory."""
    revision = Revision(recorder.timeline, seq, undone=undone)
    for step in filter(None, steps_after(stored, revision.seq) if stored else ()):
        revision.retrace(step)
    while step := recorder.step_after(revision.seq):
        revision.retrace(step)
    recorder.revise(revision, 0)
    return revision
