"""Results that are kept as play goes on are those of a full replay."""

from contextlib import suppress
from pathlib import Path
from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from tests.results.games import Hunt
from wage.engine import inputs
from wage.geo.gps_filter import GpsReading
from wage.i18n import in_english
from wage.journal import Recovery, timeline
from wage.refusal import Refusal
from wage.results.exports import read_results
from wage.results.late_route import LateRoute
from wage.results.results_cache import KeptResults, new_tally, tallied

as_json = json.Encoder(enc_hook=in_english).encode

FIXTURES = Path(__file__).parents[1] / "fixtures/format-1"

people = st.sampled_from(["p1", "p2", "p3"])
meters = st.integers(-6, 6).map(float)
steps = st.one_of(
    st.builds(inputs.Fix, people, meters, meters, st.sampled_from([1.0, 3.0, 500.0])),
    st.builds(inputs.Move, people, meters, meters),
    st.builds(inputs.Act, people, st.just("poke"), people),
    st.builds(inputs.Leave, people),
    people.map(lambda id: inputs.Join(id, f"New {id}")),
    st.sampled_from([inputs.Pause(), inputs.Resume(), inputs.Resume(), inputs.End()]),
    st.sampled_from([1, 1, 2, 70]),
    st.sampled_from(["undo", "redo", "roll back", "restart", "pokes"]),
)


def take(hunt, step, actions):
    match step:
        case int():
            hunt.tick(step)
        case "pokes":
            actions += [hunt.poke() for _ in range(35)]
        case "undo" | "redo":
            if actions:
                hunt.undo(actions[len(actions) // 2], undone=step == "undo")
        case "roll back":
            hunt.recorder.apply(
                [inputs.Move("p1", 90, 0), inputs.Act("p2", "poke", "p3"), inputs.Tick()], hunt.at_ms
            )
            hunt.recorder.abandon()
        case "restart":
            recovery = Recovery(hunt.data, hunt.recorder.checkpoint().to_bytes(b"state"), new_tally)
            assert recovery.server
            assert not any(recovery)
            hunt.recorder = recovery.recorder()
        case inputs.Act():
            actions.append(hunt.apply(step))
        case _:
            hunt.apply(step)


@settings(max_examples=40, deadline=None)
@given(st.lists(steps, min_size=8, max_size=40))
def test_kept_results_equal_a_full_replays_whatever_happens(script):
    hunt, actions = Hunt(("Ann", "Bob", "Cat"), tallied=True), []
    for step in script:
        with suppress(Refusal):
            take(hunt, step, actions)
    kept = KeptResults.of(hunt.recorder.timeline, {}, None)
    stored = KeptResults.from_bytes(kept.to_bytes(len(hunt.data), crc32(hunt.data)), hunt.data)
    assert as_json(kept.results) == as_json(stored.results) == as_json(read_results(hunt.data)[1])


@pytest.mark.parametrize("game", ["orienteering", "quiz_trail", "capture_the_flag"])
def test_a_tally_loses_nothing_by_being_saved_and_restored(game):
    data = (FIXTURES / f"{game}.wagej").read_bytes()
    recovery = Recovery(data, follow=new_tally)
    for record in recovery:
        if record and recovery.seq % 97 == 0:
            recovery.timeline = recovery.timeline.restored(recovery.timeline.save())
    kept = KeptResults.of(recovery.timeline, {}, None)
    stored = KeptResults.from_bytes(kept.to_bytes(len(data), crc32(data)), data)
    assert as_json(stored.results) == as_json(read_results(data)[1])


def test_stored_results_are_ignored_if_they_or_their_journal_have_changed():
    data = Hunt().tick().data
    stored = tallied(data).kept.to_bytes(len(data), crc32(data))
    assert KeptResults.from_bytes(stored, data)
    for spoilt, journal in [(stored[:-9], data), (b"x" + stored, data), (stored, data[:-1] + b"?")]:
        assert KeptResults.from_bytes(spoilt, journal) is None


@pytest.mark.parametrize(("live_fixes", "is_in_order"), [(3, True), (4, True), (5, False)])
def test_a_short_route_places_a_backlog_or_says_that_it_cannot(live_fixes, is_in_order):
    short, whole = LateRoute(max_steps=4), LateRoute()
    for route in (short, whole):
        for second in [*range(10), *range(60, 60 + live_fixes), *range(10, 60)]:
            fix = GpsReading((2.0 * second, second % 20 * 3.0), 1, second * 1000)
            route.add(fix, second, is_late=10 <= second < 60)
    assert len(short.steps) == 4
    assert short.is_in_order == is_in_order == (short.meters == whole.meters)


def test_keyframes_that_wait_to_be_stored_are_thinned_evenly(monkeypatch):
    monkeypatch.setattr(timeline, "WORK_PER_KEYFRAME", 3)
    monkeypatch.setattr(timeline, "MAX_NEW_KEYFRAMES", 8)
    ticks = [one.name.tick for one in tallied(Hunt().tick(128).data).keyframes]
    assert len(ticks) == 8
    assert max(after - before for before, after in zip([0, *ticks], ticks, strict=False)) <= 32
