"""Quiet ticks are stored in runs, which every reader must treat as the ticks that they stand for."""

from random import Random

import pytest

from tests.journal.games import revise
from wage import Game, Refusal, inputs, parse_ruleset
from wage.journal import Recorder, read_journal, recorder, replay
from wage.journal.records import StepRecord, TickRun
from wage.results import anonymise
from wage.results.exports import read_results

HUNGER = parse_ruleset("""
name: Hunger
version: 1
countdownSeconds: 100000
map: {zones: [{id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}]}
interactions: [{verb: eat, target: self}]
rules:
  - {id: eat, when: {kind: interaction, verb: eat}, do: same.state.ateAt = game.elapsedMs}
  - id: starve
    if: game.elapsedMs - same.state.ateAt > 10min and not same.state.starvedAt
    do: [same.state.starvedAt = game.elapsedMs, {kind: log, message: "{player} starved"}]
""")


class Server:
    """Commits as a session does: after each input, unless the recorder can wait."""

    def __init__(self):
        self.recorder, self.data, self.at_ms = Recorder(Game(HUNGER)), b"", 0
        self._luck = Random(1)
        self.apply(
            inputs.Anchor(51.5, 0), inputs.Place(), inputs.Join("ann", "Ann"), inputs.Move("ann", 1, 2)
        )
        self.apply(inputs.Start())

    def apply(self, *given, late_ms=0):
        assert self.recorder.apply(given, self.at_ms + late_ms) is None
        if not self.recorder.can_wait:
            self.commit()
        return self.recorder.seq

    def commit(self):
        self.recorder.confirm(commit := self.recorder.take())
        self.data += commit.data

    def tick(self, seconds):
        for _ in range(seconds):
            self.at_ms += 1000
            self.apply(
                inputs.Tick(), late_ms=900 if self._luck.random() < 0.005 else self._luck.randrange(30)
            )


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(recorder, "RUNS_FROM_TICK", 50)
    return Server()


def test_a_quiet_hour_takes_a_few_bytes_a_minute_and_replays_to_the_same_state(server):
    server.tick(100)
    before = len(server.data)
    server.tick(3600)
    server.commit()
    assert len(server.data) - before < 3000
    assert replay(server.data).save() == server.recorder.game.save()
    assert server.recorder.game.player("ann").state["starvedAt"] == 601_000
    steps = [one for one in read_journal(server.data).records if isinstance(one, StepRecord)]
    assert len(steps) == server.recorder.seq
    assert not any(isinstance(step, TickRun) for step in steps)


def test_an_undo_makes_things_happen_inside_a_run(server):
    server.tick(300)
    ate = server.apply(inputs.Act("ann", "eat"))
    server.tick(450)
    assert "starvedAt" not in server.recorder.game.player("ann").state
    revise(server.recorder, server.data, ate, undone=True)
    server.tick(100)
    server.commit()
    assert server.recorder.game.player("ann").state == {"starvedAt": 601_000}
    assert replay(server.data).save() == server.recorder.game.save()
    assert replay(anonymise(server.data)).world.tick == 850
    history, results = read_results(server.data)
    assert results.players[0].played_ms == 850_000
    assert len(history.tick_times_ms) == history.participants["ann"].track.segments[-1].next_tick == 851
    assert [line.elapsed_ms for line in history.log if line.text == "Ann starved"] == [601_000]


def test_a_tick_inside_a_run_cannot_be_undone(server):
    server.tick(400)
    with pytest.raises(Refusal, match="Only a player's action"):
        revise(server.recorder, server.data, 200, undone=True)


def test_a_failed_write_goes_back_to_the_last_commit(server):
    server.tick(1500)
    server.recorder.take()
    server.recorder.abandon()
    assert 1440 <= server.recorder.game.world.tick < 1500
    assert replay(server.data).save() == server.recorder.game.save()
