import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from wage.cli import app
from wage.lab.bench.run import lateness
from wage.lab.bench.server import ServerProcess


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
        ("--sessions 1000 --phones 1000", "fewer than 10000 phones"),
        ("--sessions 900 --seconds 3600", "5,000,000"),
    ],
)
def test_a_run_past_its_bounds_is_refused(flags, cause):
    result = CliRunner().invoke(app, ["bench", *flags.split()])
    assert (result.exit_code, cause in result.output) == (1, True)


def test_lateness_is_measured_against_the_most_punctual_snapshot_of_the_same_game():
    one = [SimpleNamespace(arrivals={1: 11.0, 2: 12.03, 3: 14.0}), SimpleNamespace(arrivals={2: 12.01})]
    other = [SimpleNamespace(arrivals={0: 5.0, 7: 12.5, 8: 13.502})]
    late = lateness([one, other], since=12)
    assert (late.snapshots, late.median, late.worst) == (5, 10, 1000)
