import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
from typer.testing import CliRunner

import wage
from wage.cli import app

SHORT_TAG = ["tag", "--players", "4", "--option", "roundSeconds=60"]
ENDLESS = """
name: "End\\e[31mless"
version: 1
options:
  - {id: size, type: choice, choices: ["1", "2"], default: "1"}
  - {id: loud, type: boolean, default: false}
bots: [{id: cat}, {id: dog}]
map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 60}]}], points: [{id: well}]}
"""


def simulate(*args):
    return CliRunner().invoke(app, ["simulate", *map(str, args)], catch_exceptions=False)


@pytest.fixture
def endless(tmp_path):
    (tmp_path / "endless.yaml").write_text(ENDLESS)
    return tmp_path / "endless.yaml"


def test_one_game_prints_its_ending_and_scores_and_no_progress_bar_in_a_pipe():
    result = simulate(*SHORT_TAG, "--bots", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.startswith("Tag: 4 simulated people and 1 bot, seed 1\n")
    assert "Ended after 1:00 (countdown)." in result.stdout
    assert "Time as it\n" in result.stdout


def test_many_games_give_a_balance_report():
    text = simulate(*SHORT_TAG, "--runs", 3, "--seed", 5, "--jobs", 1).stdout
    assert text.startswith("Tag: 3 games of 4 simulated people, seeds 5 to 7\n")
    for part in ("Ended: 3 of 3", "median 1:00", "by starting role\n  it ", "No winner: none", "latecomer"):
        assert part in text


@pytest.mark.parametrize("runs", [1, 2])
def test_the_report_counts_the_close_calls_of_a_game_that_has_them(runs, endless):
    flags = "assassin", "--gps-noise", "--max-minutes", 2, "--runs", runs, "--jobs", 1
    counts = json.loads(simulate(*flags, "--json").stdout)["closeCalls"]
    assert counts["asked"] >= counts["confirmed"] > 0
    assert f"Close calls: {counts['asked']} asked, {counts['confirmed']} confirmed" in simulate(*flags).stdout
    assert "Close calls" not in simulate(endless, "--max-minutes", 1, "--runs", runs, "--jobs", 1).stdout


def test_a_game_of_a_series_can_be_played_again_alone_by_its_seed():
    series = json.loads(simulate(*SHORT_TAG, "--runs", 2, "--json", "--jobs", 1).stdout)
    alone = json.loads(simulate(*SHORT_TAG, "--seed", 2, "--json").stdout)
    assert (series["runs"], series["ended"]) == (2, 2)
    assert series["games"][1] == {key: alone[key] for key in alone.keys() - {"ruleset", "events"}}


def test_one_seed_gives_one_game_under_any_hash_seed():
    command = [sys.executable, "-m", "wage", "simulate", "capture_the_flag", "--max-minutes", "3", "--json"]
    first, second = (
        subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout
        for seed in ("1", "2")
    )
    assert first == second
    assert json.loads(first)["verbsUsed"]["tag"] > 0


def test_a_plot_and_a_journal_are_written(tmp_path):
    result = simulate(*SHORT_TAG, "--json", "--plot", tmp_path / "a.svg", "--journal", tmp_path / "a.wagej")
    assert (tmp_path / "a.svg").read_text(encoding="utf-8").startswith("<svg")
    assert wage.replay(tmp_path / "a.wagej").world.result.winners == json.loads(result.stdout)["winners"]


@pytest.mark.parametrize("runs", [1, 2])
def test_only_a_game_with_no_countdown_is_advised_to_get_one(runs, endless):
    flags = "--max-minutes", 1, "--runs", runs, "--jobs", 1
    tag = simulate("tag", *flags).stdout
    assert "Its countdown is" in tag
    assert "countdownSeconds" not in tag
    assert "give it a countdownSeconds" in simulate(endless, *flags).stdout


def test_an_endless_game_is_stopped_and_its_text_cannot_drive_the_terminal(endless):
    options = ["--option", "size=2", "--option", "loud=true", "--bots", "dog=2"]
    result = simulate(endless, "--players", 1, "--max-minutes", 1, *options)
    assert result.stdout.startswith("End\ufffd[31mless: 1 simulated person and 2 bots")
    assert "Still going after 1:00" in result.stdout
    assert 'the point "well" has no position' in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_a_progress_bar():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "wage", "simulate", *SHORT_TAG, "--runs", "2"]
    shown = b""
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=theirs, env=os.environ | {"TERM": "xterm"}
    ) as run:
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 4096):
                shown += chunk
        assert b"Playing" not in run.stdout.read()
    os.close(ours)
    assert b"Playing" in shown


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["tga"], 'did you mean "tag"?'),
        (["tag", "--players", 0], "It takes at least 1 player"),
        (["tag", "--option", "roundSeconds"], "--option takes ID=VALUE"),
        (["tag", "--option", "roundSecs=60"], 'did you mean "roundSeconds"?'),
        (["tag", "--option", "roundSeconds=soon"], 'must be a number, not "soon"'),
        (["tag", "--option", "roundSeconds=NaN"], "must be a number"),
        (["tag", "--option", "roundSeconds=[1]"], "must be a number, not a list"),
        (["tag", "--bots", "many"], "--bots takes a number or CLASS=NUMBER"),
        (["tag", "--bots", "runer=2"], 'did you mean "runner"?'),
        (["tag", "--bots", "runer=0"], 'did you mean "runner"?'),
        (["tag", "--bots", 5000], "There is room for only"),
        (["scavenger_hunt", "--bots", 1], "This game has no bots"),
        (["tag", "--runs", 2, "--journal", "a"], "are for one game"),
        (["tag", "--plot", "a.png"], "end the name with .svg"),
        ([*SHORT_TAG, "--plot", "no/such/folder.svg"], "Cannot write"),
    ],
)
def test_a_bad_argument_gets_a_message(args, message):
    result = simulate(*args)
    assert result.exit_code == 1
    assert message in result.stderr


def test_bots_need_a_class_where_there_are_several(endless):
    assert "as in --bots cat=2; choose from cat, dog" in simulate(endless, "--bots", 2).stderr


def test_a_latecomer_to_a_full_game_gets_a_message_from_any_process(endless):
    endless.write_text(ENDLESS + "maxPlayers: 2\n")
    result = simulate(endless, "--latecomers", 1, "--runs", 2, "--jobs", 2)
    assert result.exit_code == 1
    assert "A latecomer was turned away. This game is full" in result.stderr


@pytest.mark.parametrize("flag", ["--journal", "--plot"])
def test_the_ruleset_is_never_written_over(endless, flag):
    assert simulate(endless, "--max-minutes", 1, flag, endless).exit_code == 1
    assert endless.read_text() == ENDLESS


def test_gps_noise_changes_the_game_repeatably_and_its_journal_replays(tmp_path):
    noisy = [
        simulate(*SHORT_TAG, "--json", "--gps-noise", "--journal", tmp_path / "j.wagej").stdout for _ in "12"
    ]
    assert noisy[0] == noisy[1] != simulate(*SHORT_TAG, "--json").stdout
    game = wage.replay(tmp_path / "j.wagej")
    assert game.world.result.winners == json.loads(noisy[0])["winners"]
    assert {player.fixes.latest.accuracy for player in game.play.players} == {10}
