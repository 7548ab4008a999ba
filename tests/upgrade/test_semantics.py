"""A game keeps the rules of play that it began with, under a release whose rules are newer."""

import json

import pytest

import wage
from tests.journal.games import POKE, Recording, revise
from tests.server.harness import Server, north
from tests.server.restarts import crashes, on
from tests.upgrade import later_release
from tests.upgrade.later_release import LATER, SHIFT_METERS
from wage.engine import SEMANTICS, inputs
from wage.journal import Divergence, Recovery, read_journal
from wage.results import ExportRequest, RecordedGame, anonymise, export


@pytest.fixture
def poked():
    """A finished game whose one poke was in range only under today's semantics, and that poke's `seq`."""
    recording = Recording(bots=0)
    recording.apply(inputs.Act("p1", "poke", "p2"))
    seq = recording.recorder.seq
    recording.tick(3).apply(inputs.End())
    recording.commit()
    return recording.data, seq


def test_a_new_game_gets_the_newest_semantics_unless_it_asks_for_another(monkeypatch):
    later_release.install(monkeypatch)
    for asked, version, x in [(None, LATER, SHIFT_METERS), (SEMANTICS, SEMANTICS, 0)]:
        game = wage.Game(POKE, semantics=asked)
        game.apply(inputs.Join("p2", "Bob"))
        game.apply(inputs.Fix("p2", 0, 0))
        assert (game.semantics, game.player("p2").x) == (version, x)


@pytest.mark.parametrize("version", [0, SEMANTICS + 1])
def test_a_semantics_that_does_not_exist_is_refused(version):
    with pytest.raises(ValueError, match=f"no semantics {version}"):
        wage.Game(POKE, semantics=version)


def test_an_old_journal_replays_only_if_its_behaviour_was_kept(poked, monkeypatch):
    with monkeypatch.context() as patch:
        later_release.install(patch, keeps_old_behaviour=False)
        with pytest.raises(Divergence):
            wage.replay(poked[0])
    later_release.install(monkeypatch)
    assert wage.replay(poked[0]).world.result.winners == ["p1"]


def test_an_undo_and_a_redo_play_an_old_game_by_its_own_semantics(poked, monkeypatch):
    data, seq = poked
    later_release.install(monkeypatch)
    recovery = Recovery(data)
    list(recovery)
    recorder = recovery.recorder()
    for undone, score in [(True, 0), (False, 1)]:
        assert revise(recorder, data, seq, undone=undone).skipped == []
        assert (recorder.game.semantics, recorder.game.player("p1").state["score"]) == (SEMANTICS, score)
    results = json.loads(export(ExportRequest([RecordedGame(data + recorder.take().data)], "json")).content)
    assert (results["flaw"], results["result"]["winners"]) == (None, ["p1"])


def test_an_anonymous_copy_keeps_the_semantics(poked, monkeypatch):
    later_release.install(monkeypatch)
    copy = anonymise(poked[0])
    assert read_journal(copy).header.semantics == SEMANTICS
    assert wage.replay(copy).world.result.winners == ["p1"]


async def test_a_running_game_stays_as_it_was_and_the_sessions_next_game_moves_up(tmp_path, monkeypatch):
    async with Server() as server, crashes(tmp_path / "copies") as crash:
        game = await (await server.start(tmp_path / "first")).host()
        ann, bob = await game.under_way()
        await game.tick(35)
        later_release.install(monkeypatch)
        game = on(await crash(server), game)
        ann, bob = await game.phone(token=ann.token, at=0), await game.phone(token=bob.token, at=6)
        assert (await ann.act("poke", "old", targetId=bob.id))["type"] == "ack"

        await game.command("end")
        await game.command("next_game")
        await bob.walk_to(north(6))
        await game.command("start")
        assert (await ann.act("poke", "new", targetId=bob.id))["code"] == "out_of_range"
        assert [wage.replay(game.journal(number)).semantics for number in (1, 2)] == [SEMANTICS, LATER]
