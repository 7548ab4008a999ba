"""A finished game's result and standings are stored, and can be read when its replay fails."""

import csv
import io
import json
from pathlib import Path

import pytest
from msgspec import msgpack, to_builtins
from typer.testing import CliRunner

import wage
from tests.results.games import Hunt, made, replay, results
from tests.server.harness import HOST_KEY, Server, bearer, eventually
from tests.server.restarts import crashes
from wage.cli import app
from wage.engine.inputs import End, Join, Leave
from wage.journal import JournalError
from wage.journal.frames import PREAMBLE, frame, frames
from wage.journal.salvage import stored_outcome

STORED = ("name", "status", "elapsedMs", "result", "scoring", "teams", "standings")


def with_header(**changes):
    def change(data):
        _, end, payload = next(frames(data))
        return PREAMBLE + frame(msgpack.encode(msgpack.decode(payload) | changes)) + data[end:]

    return change


def with_other_rules(data):
    ruleset = msgpack.decode(next(frames(data))[2])["ruleset"]
    return with_header(ruleset=ruleset | {"gameState": {"new": 1}})(data)


def with_a_bad_byte(number, offset):
    def change(data):
        at = [*frames(data)][number][0] + offset
        return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]

    return change


def with_a_zeroed_stretch(data):
    at = [*frames(data)][12][0] + 5
    return data[:at] + bytes(200) + data[at + 200 :]


FAULTS = {
    "other rules of play": (with_other_rules, "divergence", "differs from the recorded game"),
    "a ruleset that is refused": (with_header(ruleset={"name": "Hunt"}), "unplayable", "cannot be made"),
    "a later semantics": (with_header(semantics=99), "unplayable", "Upgrade WAGE"),
    "a damaged header": (with_a_bad_byte(0, 40), "unplayable", "damaged at byte 12"),
    "a damaged lobby": (with_a_bad_byte(2, 14), "damage", "damaged at byte"),
    "a damaged length": (with_a_bad_byte(12, 0), "damage", "damaged at byte"),
    "a zeroed stretch": (with_a_zeroed_stretch, "damage", "damaged at byte"),
}


def finished():
    hunt = Hunt(("Ann", "Bob", "Cy"))
    hunt.poke()
    hunt.tick(30).apply(Leave("p3"))
    hunt.tick(35).apply(End())
    return hunt


def standings(found):
    return [
        [player[key] for key in ("id", "name", "teamId", "won", "score", "rank")]
        for player in found["players"]
        if player["standing"] == "playing"
    ]


@pytest.mark.parametrize(("change", "kind", "cause"), FAULTS.values(), ids=FAULTS)
def test_the_result_and_standings_outlive_a_failed_replay(change, kind, cause):
    data = finished().data
    sound, found = results(data), results(change(data))
    assert {key: found[key] for key in STORED} == {key: sound[key] for key in STORED}
    assert standings(found) == standings(sound)
    assert (found["flaw"]["kind"], cause in found["flaw"]["message"]) == (kind, True)
    rows = list(csv.DictReader(io.StringIO(made(change(data), "csv").decode("utf-8-sig"))))
    assert (rows[0]["name"], rows[0]["won"], cause in rows[0]["note"]) == ("Ann", "yes", True)
    if kind != "unplayable":
        assert replay(change(data))["results"]["standings"] == sound["standings"]


@pytest.mark.parametrize("change", [change for change, _, _ in FAULTS.values()], ids=FAULTS)
def test_an_anonymous_export_never_falls_back_on_the_stored_names(change):
    with pytest.raises(JournalError):
        results(change(finished().data), anonymous=True)


def test_an_anonymous_copy_stores_its_own_outcome():
    copy = made(finished().data, "journal", anonymous=True)
    assert [one.name for one in stored_outcome(copy).players] == ["Player 1", "Player 2", "Player 3"]


def test_the_stored_outcome_follows_corrections_and_not_the_next_games_arrivals():
    hunt = finished()
    correction = hunt.correct("set_state", target={"byId": "p2"}, key="score", value=9)
    hunt.apply(Join("p4", "Di"))
    assert [(row.name, row.score) for row in stored_outcome(hunt.data).standings] == [
        ("Bob", 9),
        ("Ann", 1),
        ("Cy", 0),
    ]
    hunt.undo(correction)
    assert stored_outcome(hunt.data).result.winners == ["p1"]


def test_a_game_that_an_undo_reopens_has_no_outcome():
    hunt = Hunt()
    assert stored_outcome(hunt.tick(61).data) is None
    out_of_time = hunt.correct("clock", addMs=-hunt.recorder.game.view(wage.GM)["remainingMs"] + 1000)
    assert stored_outcome(hunt.tick().data).result.reason == "countdown"
    hunt.undo(out_of_time)
    assert stored_outcome(hunt.data) is None


@pytest.mark.parametrize("id", ["capture_the_flag", "honey_raid", "refereed_pirates_booty", "tag", "zombie"])
def test_a_games_outcome_is_what_its_replay_gives(id):
    data = (Path(__file__).parents[1] / "fixtures" / "format-1" / f"{id}.wagej").read_bytes()
    outcome, found = to_builtins(wage.replay(data).outcome()), results(data)
    assert {key: outcome.get(key, "ended") for key in STORED} == {key: found[key] for key in STORED}


def test_wage_replay_prints_the_stored_result_and_fails_with_the_cause(tmp_path):
    journal, table = tmp_path / "game.wagej", tmp_path / "results.json"
    journal.write_bytes(with_header(semantics=99)(finished().data))
    ran = CliRunner().invoke(app, ["replay", str(journal), "-o", str(table)], catch_exceptions=False)
    assert (ran.exit_code, "semantics 99" in ran.stderr) == (1, True)
    assert ran.stdout.splitlines()[1:5] == ["Hackney Owls won: Ann", "", "Score", "   1. Ann        1"]
    assert json.loads(table.read_text())["result"]["winners"] == ["p1"]


async def won_by_ann(server):
    game = await server.host()
    ann, bob = await game.under_way()
    await ann.act("poke", "1", targetId=bob.id)
    await game.tick(2)
    await game.command("end")
    return game


async def test_a_session_that_cannot_be_rebuilt_gives_its_gm_the_results_and_the_journal(tmp_path):
    def damage(folder):
        (folder / game.code / "checkpoint").unlink(missing_ok=True)
        journal = folder / game.code / "1.wagej"
        journal.write_bytes(with_header(wage="0.0.9")(with_other_rules(journal.read_bytes())))

    async with Server() as server, crashes(tmp_path / "copies") as crash:
        game = await won_by_ann(await server.start(tmp_path / "first"))
        again = await crash(server, down=30 * 86_400, damage=damage)
        path, again.http.timeout = f"/api/sessions/{game.code}", 60
        [card] = (await again.as_host("GET", "/api/sessions")).json()
        assert card["name"] == "Poke"
        assert "differs from the recorded game at tick 2" in card["unreadable"]
        assert "begun by WAGE 0.0.9" in card["unreadable"]

        for part in ("results", "journal", "replay"):
            refused = await again.http.get(f"{path}/{part}", headers=bearer("a guess"))
            assert refused.json()["error"]["code"] == "session_unreadable"
        found = (await again.http.get(f"{path}/results", headers=bearer(game.token))).json()
        assert [(row["name"], row["score"]) for row in found["standings"]] == [("Red", 1), ("Blue", 0)]
        journal = await again.http.get(f"{path}/journal", headers=bearer(HOST_KEY))
        assert stored_outcome(journal.content).result.winners == ["p1"]

        assert (await again.http.delete(path, headers=bearer(game.token))).status_code == 204
        assert list(again.folder.iterdir()) == []


async def test_results_are_given_without_a_replay_that_takes_too_long(tmp_path):
    async with Server() as server:
        game = await won_by_ann(await server.start(tmp_path, export_seconds=0.001))
        assert (await game.request("GET", "/results")).json()["flaw"] is None
        await game.command("next_game")
        await game.session.journal.cache.wait_for_writes()
        await server.disk.delete_cached(game.code, "results-1")
        found = (await game.request("GET", "/results?game=1")).json()
        assert (found["result"]["winners"], "0.001 seconds" in found["flaw"]["message"]) == (["p1"], True)
        for query in ("anonymous=true", "format=gpx"):
            assert (await game.request("GET", f"/results?{query}")).json()["error"]["code"] == "too_demanding"


async def test_a_damaged_finished_game_is_still_kept_for_its_days(tmp_path):
    async with Server() as server:
        game = await won_by_ann(await server.start(tmp_path, tick_seconds=0.02, finished_days=3))
        await game.command("next_game")
        game.journal().write_bytes(with_a_bad_byte(2, 14)(game.journal().read_bytes()))
        server.clock.now += 3601
        await eventually(lambda: not game.journal().exists())
        [kept] = (tmp_path / "finished").iterdir()
        assert results(kept.read_bytes())["result"]["winners"] == ["p1"]
