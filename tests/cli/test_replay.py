import json
import sys

import pytest
from msgspec import msgpack
from typer.testing import CliRunner

import wage
from tests.results.games import Hunt
from wage.cli import app
from wage.engine.inputs import End, Move
from wage.journal.frames import PREAMBLE, frame, frames


@pytest.fixture(scope="module")
def hunt():
    hunt = Hunt()
    hunt.poke()
    hunt.apply(Move("p1", 0, 12))
    hunt.tick(64).apply(End())
    return hunt


@pytest.fixture
def replay(tmp_path, monkeypatch):
    def run(data, *args):
        (tmp_path / "game.wagej").write_bytes(data)
        return CliRunner().invoke(app, ["replay", "game.wagej", *args], catch_exceptions=False)

    monkeypatch.chdir(tmp_path)
    return run


def test_an_intact_journal_is_verified_and_its_result_printed(replay, hunt):
    ran = replay(hunt.data)
    assert (ran.exit_code, ran.stderr) == (0, "")
    assert ran.stdout.splitlines() == [
        "3rd Hackney Scouts' hunt: ended at 1:05 (gm)",
        "Hackney Owls won: Ann",
        *("", "Score", "   1. Ann  1", "   2. Bob  0"),
        *("", "Distance", "  Ann  12 m", "  Bob   0 m"),
        *("", "Verified: this is the game that was recorded."),
    ]
    found = json.loads(replay(hunt.data, "--json").stdout)
    assert (found["verified"], found["result"]["winners"]) == (True, ["p1"])


def test_a_torn_tail_is_mentioned_and_is_no_failure(replay, hunt):
    ran = replay(hunt.data[:-2])
    assert ran.exit_code == 0
    assert "unfinished, at 1:05" in ran.stdout
    assert f"mid-write at byte {len(hunt.data) - len(hunt.commits[-1])}" in ran.stdout


def test_damage_fails_naming_the_byte_and_no_copy_is_made(replay, hunt, tmp_path):
    ran = replay(b"".join([*hunt.commits[:20], *hunt.commits[21:]]), "--json", "-o", "copy.wagej")
    assert ran.exit_code == 1
    assert f"damaged at byte {len(b''.join(hunt.commits[:20]))}" in ran.stderr
    assert json.loads(ran.stdout)["verified"] is False
    assert not (tmp_path / "copy.wagej").exists()


def test_divergence_fails_naming_the_tick(replay, hunt):
    was, now = (msgpack.encode(Move("p1", 0.0, y)) for y in (12.0, 13.0))
    ran = replay(PREAMBLE + b"".join(frame(payload.replace(was, now)) for _, _, payload in frames(hunt.data)))
    assert ran.exit_code == 1
    assert "at tick 60" in ran.stderr
    assert "Not verified" in ran.stdout


@pytest.mark.parametrize(
    ("data", "args", "message"),
    [
        (PREAMBLE[:8] + b"\x09\0\0\0", [], "format 9"),
        (b"name: Tag", [], "not a WAGE journal"),
        (b"", [], "empty"),
        (b"PK\3\4", [], "Unpack it"),
        (None, ["-o", "results.xlsx"], ".csv"),
        (None, ["-o", "./game.wagej"], "the journal itself"),
        (None, ["-o", "no/such/folder.csv"], "Cannot write"),
    ],
)
def test_a_bad_argument_gets_a_message(replay, hunt, data, args, message):
    ran = replay(hunt.data if data is None else data, *args)
    assert ran.exit_code == 1
    assert message in ran.stderr


def test_it_writes_each_file_asked_for_and_only_its_owner_can_read_them(replay, hunt, tmp_path):
    ran = replay(hunt.data, "--anonymous", "-o", "copy.wagej", "-o", "results.CSV")
    assert "Player 1" in ran.stdout
    assert wage.replay(tmp_path / "copy.wagej").player("p1").name == "Player 1"
    assert ",Player 1," in (tmp_path / "results.CSV").read_text("utf-8-sig")
    assert sys.platform == "win32" or (tmp_path / "copy.wagej").stat().st_mode & 0o077 == 0
