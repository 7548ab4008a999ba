import asyncio
import json
import subprocess
import sys
from random import Random

import pytest
from typer.testing import CliRunner

from wage.cli import app
from wage.lab.bench.game_session import GAME, plan_for
from wage.lab.bench.phone import PARK, Phone, WalkSettings
from wage.lab.bench.server import ServerProcess, temporary_server
from wage.lab.bench.timing import Delivery, lateness


def test_bench_starts_its_own_server_and_reports_on_it(tmp_path, monkeypatch):
    monkeypatch.setenv("WAGE_DATA_DIR", str(tmp_path / "the operator's own"))
    monkeypatch.setenv("WAGE_NO_JOURNAL", "not for the bench")
    flags = "--json --sessions 2 --phones 3 --bystanders 1 --fix-seconds 0.5 --warm 0 --seconds 3"
    measurements = json.loads(
        subprocess.check_output([sys.executable, "-m", "wage", "bench", *flags.split()])
    )
    assert measurements["lateness"]["snapshots"] >= 6
    assert measurements["bystanderLateness"]["snapshots"] >= 10
    assert measurements["bytesAPhone"] > 0
    assert measurements["snapshots"]["expected"] >= measurements["snapshots"]["delivered"] >= 16
    assert measurements["wire"] == "changes.2"
    assert (measurements["errors"], measurements["dropped"], list(tmp_path.iterdir())) == (0, 0, [])


def test_a_run_in_which_a_game_stops_gives_no_figures(monkeypatch):
    post = ServerProcess.post

    def pausing_what_it_starts(server, path, body):
        answer = post(server, path, body)
        return post(server, path, {"type": "pause"}) if body == {"type": "start"} else answer

    monkeypatch.setattr(ServerProcess, "post", pausing_what_it_starts)
    flags = "--sessions 1 --phones 1 --fix-seconds 0.5 --warm 0 --seconds 1"
    result = CliRunner().invoke(app, ["bench", *flags.split()])
    assert (result.exit_code, "stopped 1 of the games" in result.output) == (1, True)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--sessions 1000 --phones 1000", "20,000 phones"),
        ("--game tagg", "no file, folder or ruleset"),
        ("--game tag --phase closing", "no --game has a later phase"),
        ("--server-python /no/such/python", "no program"),
        ("--sessions 900 --seconds 3600", "5,000,000"),
    ],
)
def test_a_run_past_its_bounds_is_refused(flags, cause):
    result = CliRunner().invoke(app, ["bench", *flags.split()])
    assert (result.exit_code, cause in result.output) == (1, True)


def test_the_snapshot_in_a_latecomers_welcome_is_not_timed():
    async def join_late(server):
        created = server.post("/api/sessions", {"source": GAME.read_text("utf-8"), "placement": PARK})
        commands = f"/api/sessions/{created['code']}/commands"
        server.post(commands, {"type": "admission", "mode": "open"})
        join, walk = {"type": "join", "sessionId": created["code"]}, WalkSettings(10, 2)
        ann, bob = (Phone(server.port, "changes.2", join | {"name": x}, walk, Random(1)) for x in "AB")
        await ann.connect()
        server.post(commands, {"type": "start"})
        while not ann.arrivals[0]:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        joined_at_tick = max(ann.arrivals[0])
        await bob.connect()
        ann.disconnect()
        bob.disconnect()
        return joined_at_tick, bob.arrivals

    with temporary_server() as server:
        tick, arrivals = asyncio.run(asyncio.wait_for(join_late(server), 30))
    assert tick not in arrivals[0]


def test_lateness_is_measured_against_the_most_punctual_snapshot_of_the_same_game():
    one, other = [{1: 11.0, 2: 12.03, 3: 14.0}, {2: 12.01}], [{7: 12.5, 8: 13.502}]
    late = lateness([one, other], since=12)
    assert (late.snapshots, late.median, late.worst) == (5, 10, 1000)


@pytest.mark.parametrize(
    ("arrivals", "delivered"),
    [
        ({1: 11.0, 2: 12.3, 3: 13.9, 4: 14.0, 5: 15.0}, 4),
        ({1: 11.0, 3: 13.0, 5: 15.0}, 2),  # The game ticked, and its snapshots were left out.
        ({1: 11.0, 2: 12.995, 3: 14.0, 4: 15.0}, 3),  # A tick was skipped, so no number is missing.
        ({1: 11.0}, 1),
        ({}, 0),
    ],
)
def test_a_second_without_a_snapshot_is_missed(arrivals, delivered):
    delivery, punctual = Delivery(), {tick: 10.0 + tick for tick in range(1, 6)}
    delivery.count([punctual, arrivals], since=11.5, until=15.5)
    assert delivery == Delivery(expected=8, delivered=4 + delivered, missed=4 - delivered)


def test_a_game_is_played_past_its_head_start():
    assert plan_for("tag").phases == ()
    assert plan_for("manhunt").phases == ("hunt",)
    assert plan_for("manhunt", "closing").phases == ("hunt", "closing")


SUDDEN_DEATH = """
name: Sudden death
version: 1
map: {zones: [{id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}]}
phases: [{id: head_start}, {id: chase, afterMs: 600000}]
playerJoinStates: [{it: false}]
interactions:
  - {verb: tag, label: Tag, rangeMeters: 50, phases: chase, initiatorFilters: [{key: it, value: true}]}
rules:
  - {id: pick, phases: head_start, if: not same.state.it, do: same.state.it = true}
  - {id: over, when: {kind: interaction, verb: tag}, do: [{kind: end_game}]}
"""


def test_phones_press_their_offers_and_a_game_that_ends_is_started_again(tmp_path, monkeypatch):
    monkeypatch.setattr("wage.lab.bench.phone.SECONDS_BETWEEN_PRESSES", 1)
    (file := tmp_path / "game.yaml").write_text(SUDDEN_DEATH)
    flags = "--json --sessions 1 --phones 3 --spread 5 --fix-seconds 0.5 --warm 0 --seconds 7"
    result = CliRunner().invoke(app, ["bench", "--game", str(file), *flags.split()])
    assert result.exit_code == 0, result.output
    measurements = json.loads(result.stdout)
    game = measurements["games"][str(file)]
    assert game["presses"] - game["refusedPresses"] >= game["restarts"] >= 2
    assert game["bytesAConsole"] > 0
    assert (measurements["errors"], measurements["dropped"]) == (0, 0)
