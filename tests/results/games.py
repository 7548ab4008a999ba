"""A scripted game, for the tests of results, replays and anonymous copies."""

import json
from pathlib import Path

from wage import bundled
from wage.engine import Game
from wage.engine.inputs import Act, Anchor, Correct, Join, Move, Place, SetOptions, Start, Tick
from wage.engine.inspector import Inspector
from wage.journal import Recorder, Revision, read_journal
from wage.journal.records import StepRecord
from wage.results import ExportRequest, RecordedGame, export
from wage.results.tally import Tally
from wage.ruleset import load_ruleset

HUNT = Path(__file__).with_name("hunt.yaml")


class Hunt:
    """Ann and Bob, five metres apart. Each input is a commit of its own."""

    def __init__(self, names=("Ann", "Bob"), ruleset=None, lobby=(), tallied=False):
        self.recorder = Recorder(Game(ruleset or load_ruleset(HUNT), seed=3))
        if tallied:
            self.recorder.timeline.follower = Tally(self.recorder.game, self.recorder.created_at)
        self.commits, self.at_ms = [], 0
        for number, name in enumerate(names, start=1):
            self.apply(Join(f"p{number}", name))
        self.apply(*lobby)
        for number in range(len(names)):
            self.apply(Move(f"p{number + 1}", 5 * number, 0))
        self.apply(Start())

    @property
    def data(self):
        return b"".join(self.commits)

    def apply(self, *inputs):
        for given in inputs:
            if refusal := self.recorder.apply([given], self.at_ms):
                raise refusal
            self._commit()
        return self.recorder.seq

    def tick(self, times=1):
        for _ in range(times):
            self.at_ms += 1000
            self.apply(Tick())
        return self

    def poke(self, who="p1", whom="p2"):
        seq = self.apply(Act(who, "poke", whom))
        self.tick()
        return seq

    def correct(self, kind, reason=None, **fields):
        return self.apply(Correct(kind, fields, reason))

    def undo(self, seq, undone=True):
        revision = Revision(self.recorder.timeline, seq, undone=undone)
        steps = [record for record in read_journal(self.data).records if isinstance(record, StepRecord)]
        for step in steps[revision.seq :]:
            revision.retrace(step)
        self.recorder.revise(revision, self.at_ms)
        self._commit()

    def _commit(self):
        commit = self.recorder.take()
        self.commits.append(commit.data)
        self.recorder.confirm(commit)


class Course(Hunt):
    """A bundled game with checkpoints."""

    def __init__(self, game, names, *lobby, **options):
        placing = [Anchor(51.5, -0.15), Place(), SetOptions(options)]
        super().__init__(names, load_ruleset(bundled.RULESETS / game / "game.yaml"), [*placing, *lobby])

    @property
    def game(self):
        return self.recorder.game

    def visit(self, player_id, *zone_ids, seconds=10):
        """Each is reached that long after the one before."""
        for zone_id in zone_ids:
            self.apply(Move(player_id, 0, -60))
            self.tick(seconds - 1)
            self.apply(Move(player_id, *Inspector(self.game).zones[zone_id].region.center))
            self.tick()

    def answer(self, player_id, zone_id):
        self.visit(player_id, zone_id, seconds=9)
        challenge = Inspector(self.game).zones[zone_id].spec.challenge
        self.apply(Act(player_id, "check_in", zone_id, answer=str(challenge.answers[0])))
        self.tick()


def made(data, format, **more):
    return export(ExportRequest([RecordedGame(data, 1)], format, **more)).content


def results(data, **more):
    return json.loads(made(data, "json", **more))


def players(data, **more):
    return {player["name"]: player for player in results(data, **more)["players"]}


def replay(data):
    return json.loads(made(data, "replay"))
