import random

import pytest

from tests.journal.games import POKE, Recording
from wage.engine import Game, inputs
from wage.journal import read_journal, replay
from wage.journal.records import InputRecord


def random_input(draw):
    player = draw.choice(["p1", "p2", "p3"])
    fix = inputs.Fix(
        player, draw.uniform(-6, 6), draw.uniform(-6, 6), draw.uniform(0, 60), draw.uniform(0, 360)
    )
    return draw.choice(
        [
            *[fix, inputs.Tick()] * 4,
            inputs.Fix(player, 0.005, -0.015, heading=359.5),
            inputs.Move(player, draw.randrange(9), 1),
            inputs.Act(player, draw.choice(["poke", "cheer"])),
            inputs.Presence(player, draw.random() < 0.5),
            inputs.Join("p3", "Three"),
            inputs.Leave("p3"),
            draw.choice([inputs.Pause(), inputs.Resume(), inputs.Resume()]),
        ]
    )


@pytest.mark.parametrize("seed", range(8))
def test_the_live_game_is_always_what_the_store_would_replay_to(seed):
    draw, recording = random.Random(seed), Recording()
    recorder, under_way = recording.recorder, None
    for _ in range(600):
        recording.at_ms += draw.randrange(900)
        recorder.apply([random_input(draw) for _ in range(draw.choice([1, 1, 2]))], recording.at_ms)
        if under_way is None and draw.random() < 0.1:
            under_way = recorder.take()
        elif under_way and draw.random() < 0.1:
            recording.commits.append(under_way.data)
            recorder.confirm(under_way)
            under_way = None
        elif under_way and draw.random() < 0.03:
            recorder.abandon()
            under_way = None
            assert recorder.game.save() == replay(recording.data).save()
    recorder.abandon()
    assert recorder.game.world.tick > 20
    assert recorder.game.save() == replay(recording.data).save()


def test_the_short_form_of_a_fix_loses_nothing_that_the_engine_keeps():
    draw, recording = random.Random(1), Recording()
    direct = Game(POKE, seed=5, options={"seconds": 600})
    direct.restore(recording.game.save())
    for step in range(1, 300):
        recording.at_ms = step * 2000
        fix = inputs.Fix("p1", step / 200, draw.uniform(-9, 9), draw.uniform(0, 30), draw.randrange(721) / 2)
        recording.apply(fix)
        direct.apply(fix, recording.at_ms)
        assert recording.game.save() == direct.save()


def test_inputs_given_together_are_taken_or_refused_together():
    recording = Recording()
    before = recording.game.save()
    refusal = recording.recorder.apply([inputs.Join("p3", "Three"), inputs.Act("p3", "dance")], 0)
    assert refusal.code == "unknown_verb"
    assert recording.game.save() == before
    assert not recording.recorder.behind


def test_seq_counts_inputs_alone():
    recording = Recording().tick(61)
    records = read_journal(recording.data).records
    assert (
        sum(isinstance(record, InputRecord) for record in records)
        == recording.recorder.seq
        == len(records) - 1
    )
