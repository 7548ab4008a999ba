"""A track that arrived late is in the results as if it had been live."""

import json

import numpy as np
import pytest

from tests.engine.test_late_play import LINE, SPOTS, Phone, walk
from wage import Game, inputs, load_ruleset
from wage.journal import Recorder
from wage.results.anonymize import anonymise
from wage.results.exports import ExportRequest, RecordedGame, export, read_results
from wage.results.results_cache import tallied


class RecordedPhone(Phone):
    def __init__(self, **options):
        self.recorder = Recorder(Game(load_ruleset("orienteering"), 1, options))
        self.game, self.now, self.queue, self.heard_ms, self.refusals = self.recorder.game, 0, [], 0, []
        self.game.tick = lambda _: self.apply(inputs.Tick())
        for given in *self.game.placing(51.5, -0.15), inputs.Join("ann", "Ann"), inputs.Start():
            assert not self.apply(given)

    def apply(self, given):
        return self.recorder.apply([given], self.now)


def summary(journal):
    history, results = read_results(journal)
    (ann,), (run,) = results.players, results.course.runs
    track = [
        (one.since, np.reshape(one.meters, (-1, 2)).repeat(one.durations, axis=0).ravel().tolist())
        for one in history.participants["ann"].track.segments
    ]
    assert [line.elapsed_ms for line in history.log] == sorted(line.elapsed_ms for line in history.log)
    if found := tallied(journal):
        assert found.kept.results == results
    return ann.distance_meters, ann.played_ms, ann.score, run.status, run.splits, track


@pytest.mark.parametrize("outages", [[range(10_000)], [range(30, 90), range(200, 10_000)], [range(50, 150)]])
@pytest.mark.parametrize("missed", [None, "four"])
def test_distance_time_track_and_status(outages, missed):
    script = walk([SPOTS[id] for id in LINE if id != missed], seed=2)
    seconds = 610  # The game ends after 600, so the last of the track arrives after the end.
    live, late = (
        RecordedPhone(gameSeconds=600).play(script, one, seconds).recorder.take().data
        for one in ([], outages)
    )
    *expected, live_track = summary(live)
    *found, late_track = summary(late)
    assert found == expected
    assert expected[3] == ("missingPunch" if missed else "finished")
    ((since, live_meters),), ((late_since, late_meters),) = live_track, late_track
    assert (late_since, late_meters[: len(live_meters)]) == (since, pytest.approx(live_meters, abs=0.01))
    assert len(late_meters) <= len(live_meters) + 2  # A finish is shown too.
    assert summary(anonymise(late))[:4] == tuple(expected[:4])


def test_the_replay_has_a_track_and_a_score_that_came_after_the_end():
    phone = RecordedPhone(gameSeconds=600).play(walk([SPOTS[id] for id in LINE]), [range(10_000)], 610)
    replay = json.loads(export(ExportRequest([RecordedGame(phone.recorder.take().data)], "replay")).content)
    ((segment,),) = (one["track"] for one in replay["cast"])
    run = phone.game.world.runs[0]
    assert segment["from"] + len(segment["steps"]) // 2 - 1 == run.finish_ms // 1000
    assert replay["scores"]["ann"][-1] == [600, run.finish_ms - run.start_ms]
