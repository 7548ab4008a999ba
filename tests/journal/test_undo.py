from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.journal.games import Recording, revise
from wage import Game, inputs, load_ruleset
from wage.engine import Refusal
from wage.engine.state.notices import Event, Log
from wage.journal import (
    CorrectedReplay,
    Divergence,
    Recorder,
    Recovery,
    export,
    read_journal,
    replay,
    timeline,
)
from wage.journal.records import UndoRecord
from wage.ruleset import Library

ENGINE = Path(__file__).parents[1] / "engine"
MARKET, FAIR = load_ruleset(ENGINE / "market.yaml"), load_ruleset(ENGINE / "fair.yaml")

people = st.sampled_from("abc")
metres = st.integers(-30, 30)
targets = people.map(lambda id: {"byId": id})


def corrections(kind, **fields):
    return st.builds(inputs.Correct, st.just(kind), st.fixed_dictionaries(fields))


def histories(ruleset):
    verbs = st.sampled_from([*(one.verb for one in ruleset.spec.interactions), "confirm"])
    kinds = st.sampled_from([one.kind for one in ruleset.spec.item_types])
    spots = st.lists(metres, min_size=2, max_size=2)
    rare = st.one_of(
        corrections(
            "set_state", target=targets, key=st.sampled_from(["score", "lives"]), value=st.integers(0, 10)
        ),
        corrections("interact", target=targets, verb=verbs),
        corrections("put", target=targets, position=spots),
        corrections("give_item", target=targets, itemKind=kinds),
        corrections("remove_item", position=spots, itemKind=kinds),
        corrections("clock", addMs=st.sampled_from([-50_000, 9000])),
        st.sampled_from([inputs.Pause(), inputs.Resume(), inputs.Join("d", "d"), inputs.Leave("c")]),
    )
    one = st.one_of(
        st.just(inputs.Tick()),
        st.builds(inputs.Act, people, verbs),
        st.builds(inputs.Fix, people, metres, metres),
        rare,
        st.tuples(st.just("toggle"), st.integers(0, 50)),
        st.sampled_from(["commit", "commit", "fail"]),
    )
    return st.tuples(st.just(ruleset), st.lists(one, min_size=40, max_size=90))


def started(ruleset, bots=None):
    recorder = Recorder(Game(ruleset, seed=3))
    arrivals = [one for id in "abc" for one in (inputs.Join(id, id), inputs.Move(id, 5, 5))]
    extras = [inputs.AddBots(bots, 2)] if bots else []
    assert recorder.apply([inputs.Place(), *arrivals, *extras, inputs.Start()], 0) is None
    return recorder


def state_of(played):
    return played.game.save(), played.seq, played.undone, played.skipped


@settings(max_examples=40)
@given(st.one_of(histories(MARKET), histories(FAIR)))
def test_live_play_a_replay_from_the_start_and_one_from_any_checkpoint_agree(case):
    ruleset, history = case
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(timeline, "SAVE_STATE_EVERY_TICKS", 2)
        patch.setattr(timeline, "MAX_SAVED_STATES", 3)
        recorder, data, checkpoints, undoable = started(ruleset), b"", [], []
        for number, one in enumerate(["commit", *history, "commit"]):
            if one == "commit":
                commit = recorder.take()
                checkpoints.append(recorder.checkpoint().to_bytes(b"memo"))
                data += commit.data
                recorder.confirm(commit)
            elif one == "fail":
                recorder.take()
                recorder.abandon()
                undoable = [seq for seq in undoable if seq <= recorder.seq]
            elif isinstance(one, tuple):
                if undoable:
                    seq = undoable[one[1] % len(undoable)]
                    revise(recorder, data, seq, undone=seq not in recorder.timeline.undone)
            else:
                before = recorder.game.save()
                if recorder.apply([one], number * 900):
                    assert recorder.game.save() == before
                elif isinstance(one, inputs.Undoable):
                    undoable.append(recorder.seq)
        for checkpoint in [None, *checkpoints[::3]]:
            recovery = Recovery(data, checkpoint)
            list(recovery)
            assert recovery.server == (checkpoint and b"memo")
            assert state_of(recovery.timeline) == state_of(recorder.timeline)
        corrected = CorrectedReplay(read_journal(export(data)))
        left_out = {seq for seq, _, status in corrected if status == "undone"}
        assert (corrected.game.save(), left_out) == (recorder.game.save(), recorder.timeline.undone)


LOTTERY = {
    "name": "Lottery",
    "version": 1,
    "map": {
        "zones": [{"id": "f", "shapes": [{"kind": "circle", "center": {"x": 0, "y": 0}, "radius": 200}]}]
    },
    "itemTypes": [{"kind": kind, "icon": {"type": "glyph", "value": "x"}} for kind in ("prize", "rain")],
    "bots": [{"id": "stroller"}],
    "interactions": [{"verb": "wish", "target": "self"}],
    "rules": [
        {
            "id": kind,
            "when": when,
            "do": {"kind": "spawn_item", "item": kind, "inZone": "f"},
        }
        for kind, when in [
            ("prize", {"kind": "interaction", "verb": "wish"}),
            ("rain", {"kind": "compare", "left": 1, "op": "eq", "right": 1}),
        ]
    ],
}


@settings(max_examples=15)
@given(st.lists(people, min_size=2, max_size=12), st.data())
def test_an_undo_leaves_unrelated_random_draws_as_they_were(wishers, data):
    recorder, wishes = started(Library().adopt(LOTTERY, Path("lottery.yaml")), "stroller"), []
    for who in wishers:
        assert recorder.apply([inputs.Act(who, "wish")], 0) is None
        wishes.append(recorder.seq)
        recorder.apply([inputs.Tick()], 0)

    def positions():
        world = recorder.game.world
        return {(one.id, one.position) for one in (*world.items.values(), *world.players.values())}

    before = positions()
    revise(recorder, recorder.take().data, data.draw(st.sampled_from(wishes)), undone=True)
    ((gone, _),) = before - positions()
    assert gone.startswith("prize-")
    assert positions() < before


def fair_with_two_hits():
    recorder = started(FAIR)
    recorder.apply([inputs.Correct("set_state", {"target": {"byId": "b"}, "key": "lives", "value": 0})], 0)
    recorder.apply(
        [inputs.Correct("set_state", {"target": {"byId": "b"}, "key": "lives", "value": 1}, "bad fix")], 0
    )
    correction = recorder.seq
    assert recorder.apply([inputs.Act("b", "hit", "a"), inputs.Tick()], 0) is None
    return recorder, correction


def test_a_revision_names_what_it_skips_and_restores_and_repeats_no_notice():
    recorder, correction = fair_with_two_hits()
    old = recorder.game
    undo = revise(recorder, b"", correction, undone=True)
    assert [(described.seq, described.text) for described in undo.skipped] == [(correction + 1, "b: Hit → a")]
    assert {one[::2] for one in recorder.game.differences(old)} >= {("a", "lives", 3), ("b", "score", 0)}
    line, *notices = recorder.game.drain()
    assert line == Log(1000, "Undone: The host set lives to 1 for b (bad fix)")
    told = {notice.to: notice.event["text"] for notice in notices}
    assert (len(notices), told["c"]) == (3, "The host took back a correction for b")
    assert told["b"].startswith("The host took back a correction that set lives to 1 for b")
    redo = revise(recorder, b"", correction, undone=False)
    assert (redo.skipped, redo.restored) == ([], undo.skipped)
    assert recorder.game.save() == old.save()


def test_only_those_whom_a_correction_is_about_hear_its_hidden_values():
    game = started(FAIR).game

    def toasts(kind, **fields):
        game.drain()
        assert game.apply(inputs.Correct(kind, fields, "my slip")) is None
        return [notice.event["text"] for notice in game.drain() if isinstance(notice, Event)][:2]

    a = {"byId": "a"}
    assert toasts("set_state", target=a, key="role", value="spy") == [
        "The host set role to spy for a (my slip)",
        "The host made a correction for a (my slip)",
    ]
    assert (
        toasts("set_state", target=a, key="score", value=4) == ["The host set score to 4 for a (my slip)"] * 2
    )
    assert (
        toasts("set_state", target=a, key="out", value=True)[0] == "The host set out to yes for a (my slip)"
    )
    assert game.apply(inputs.Join("p9", "Zoe")) is None
    assert (
        toasts("set_state", target=a, key="foe", value="p9")[0] == "The host set foe to Zoe for a (my slip)"
    )
    spies = {"where": {"key": "role", "value": "spy"}}
    assert toasts("give_item", target=spies, itemKind="coin")[1] == (
        "The host made a correction for some players (my slip)"
    )
    assert toasts("interact", target=a, verb="hit", other="b")[1] == (
        "The host counted an action that the game had missed (my slip)"
    )
    assert (
        toasts("set_state", target="game", key="code", value=7)
        == ["The host made a correction (my slip)"] * 2
    )


def test_changing_sides_or_leaving_after_the_end_does_not_enter_a_corrected_result():
    game = started(FAIR).game
    for one in [inputs.End(), inputs.Assign(["b"], "red"), inputs.Leave("c")]:
        assert game.apply(one) is None
    assert (
        game.apply(inputs.Correct("set_state", {"target": {"byId": "c"}, "key": "score", "value": 1})) is None
    )
    assert game.world.result.winners == ["a", "c"]
    assert [(entry["id"], entry["teamId"]) for entry in game.roster()] == [("a", "red"), ("b", "red")]


def test_a_hash_is_checked_against_the_undos_made_before_it():
    recording = Recording().tick(5)
    recording.apply(inputs.Correct("set_state", {"target": "game", "key": "wind", "value": 1}))
    seq = recording.recorder.seq
    recording.tick(70)
    revise(recording.recorder, recording.data, seq, undone=True)
    recording.tick(60)
    assert "wind" not in replay(recording.data).world.state


def test_a_recorded_undo_of_what_cannot_be_undone_is_a_divergence():
    recording = Recording().tick(2)
    recording.recorder._unwritten.append(UndoRecord(0, 1, True))
    with pytest.raises(Divergence, match=r"a recorded undo is now refused \(not_undoable\)"):
        replay(recording.data + recording.recorder.take().data)
    with pytest.raises(Refusal, match="no entry 99"):
        revise(recording.recorder, recording.data, 99, undone=True)


@pytest.mark.parametrize(
    "mismatch", ["flipped", "empty", "other release", "other journal", "shorter journal"]
)
def test_a_checkpoint_that_does_not_fit_is_ignored(mismatch, monkeypatch):
    recording = Recording().tick(3)
    checkpoint, data = recording.recorder.checkpoint().to_bytes(b"memo"), recording.data
    assert Recovery(data, checkpoint).server == b"memo"
    if mismatch == "flipped":
        checkpoint = checkpoint[:40] + bytes([checkpoint[40] ^ 1]) + checkpoint[41:]
    elif mismatch == "empty":
        checkpoint = b""
    elif mismatch == "other release":
        monkeypatch.setattr("wage.journal.checkpoint.RELEASE", "99")
    else:
        data = Recording(players=3).tick(4).data if mismatch == "other journal" else data[:-5]
    recovery = Recovery(data, checkpoint)
    assert (recovery.server, recovery.seq) == (None, 0)
