import errno
import json
import os
import re
import signal
import stat
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from typer.testing import CliRunner
from websockets.sync.client import connect

from tests import preloaded
from tests.environment import isolate
from wage.cli import app
from wage.journal import replay

POKE = Path(__file__).parents[1] / "server" / "poke.yaml"


class ServeProcess:
    def __init__(self, process):
        self.process = process
        while not (link := re.fullmatch(r"(http://127\.0\.0\.1:(\d+))/gm#key=(\S+)\n", self._line())):
            pass
        self.url, self.port, self.key = link.groups()

    def _line(self):
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        return line

    def call(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.key}"}
        response = httpx.request(method, self.url + path, json=body or None, headers=headers, trust_env=False)
        return response.raise_for_status().json()

    def stop(self, how=signal.SIGTERM):
        self.process.send_signal(how)
        return self.process.wait(20), self.process.stderr.read()


@pytest.fixture(autouse=True)
def _isolated_environment(monkeypatch, tmp_path):
    isolate(monkeypatch, tmp_path)


@pytest.fixture
def serve():
    with ExitStack() as processes:

        def start(*arguments, before=None, python=None, **variables):
            process = subprocess.Popen(
                [python or preloaded.python(), "-m", "wage", "serve", *arguments],
                env={**os.environ, "COLUMNS": "20", **variables},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                preexec_fn=before,
            )
            processes.enter_context(process)
            processes.callback(process.kill)
            return ServeProcess(process)

        yield start


def refusal(*arguments):
    result = CliRunner().invoke(app, ["serve", *arguments])
    assert isinstance(result.exception, SystemExit), result.exception
    assert result.exit_code != 0
    return result.output


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_host_key_is_made_once_and_either_signal_stops_the_server_cleanly(serve, tmp_path):
    first = serve(python=sys.executable)
    code = first.call("POST", "/api/sessions", ruleset="tag")["code"]
    with connect(f"ws://127.0.0.1:{first.port}/ws", proxy=None) as phone:
        phone.send(json.dumps({"type": "join", "sessionId": code, "name": "Ann"}))
        assert [json.loads(phone.recv(10))["type"] for _ in range(3)] == ["welcome", "chat_history", "world"]
        assert first.stop(signal.SIGINT) == (0, "")
    assert "p1" in replay(tmp_path / "data/sessions" / code / "1.wagej").world.players
    assert stat.S_IMODE((tmp_path / "data/host-key").stat().st_mode) == 0o600

    second = serve("--port", first.port)
    assert (second.key, second.port) == (first.key, first.port)
    assert [(card["code"], card["players"]) for card in second.call("GET", "/api/sessions")] == [(code, 1)]
    assert second.stop() == (0, "")


def test_a_port_or_folder_in_use_gets_a_message_and_disturbs_neither_the_server_nor_its_files(
    serve, tmp_path
):
    running = serve(WAGE_KEEP_DAYS="2")
    code = running.call("POST", "/api/sessions", ruleset="tag")["code"]
    assert running.call("GET", f"/api/sessions/{code}")["group"]["keeping"]["keepDays"] == 2
    before = files(tmp_path)
    assert f"port {running.port} is already in use" in refusal("--port", running.port)
    assert "already in use" in refusal("--port", running.port, "--data-dir", str(tmp_path / "other"))
    assert f"another server is using the data folder {tmp_path / 'data'}" in refusal()
    assert files(tmp_path) == before
    assert [card["code"] for card in running.call("GET", "/api/sessions")] == [code]


def test_a_game_that_is_skipped_for_its_file_name_is_named(serve, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/game.yaml.txt").write_text("extends: tag")
    assert 'rename "game.yaml.txt" to "game.yaml"' in serve(WAGE_RULESETS=str(tmp_path)).stop()[1]


def test_every_flag_is_also_a_variable_and_a_broken_game_is_left_out_with_a_warning(serve, tmp_path):
    (tmp_path / "broken.yaml").write_text("name: Broken\n")
    served = serve(
        WAGE_HOST="127.0.0.1",
        WAGE_HOST_KEY="open-sesame",
        WAGE_RULESETS=os.pathsep.join([str(POKE.parent), str(tmp_path)]),
        WAGE_PUBLIC_URL="https://games.example/",
        WAGE_IDLE_MINUTES="0.001",
        WAGE_NO_JOURNAL="1",
        WAGE_TILE_URL="/tiles/{z}/{x}/{y}.png",
        WAGE_TILE_ATTRIBUTION="Ours",
    )
    assert served.key == "open-sesame"
    assert served.call("GET", "/api/config") == {
        "tileUrl": "/tiles/{z}/{x}/{y}.png",
        "tileAttribution": "Ours",
    }
    assert served.call("POST", "/api/sessions", ruleset="poke")["joinUrl"].startswith(
        "https://games.example/j/"
    )
    assert any(served.call("GET", "/api/sessions") == [] for _ in range(2000))
    assert not (tmp_path / "data").exists()
    assert re.search(r'the game "broken" is left out.*\n.*broken\.yaml:1:1', served.stop()[1])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--port", "70000"], "65535"),
        (["--host", "a..b"], "is not an address"),
        (["--host-key", "two words"], "no spaces"),
        (["--host-key", ""], "--host-key must be"),
        (["--idle-minutes", "0"], "more than 0"),
        (["--idle-minutes", "nan"], "more than 0"),
        (["--keep-days", "-1"], "from 0 to 3650"),
        (["--keep-days", "inf"], "from 0 to 3650"),
        (["--keep-days", "1", "--no-journal"], "Leave one of them out"),
        (["--public-url", "games.example"], "such as https://"),
        (["--public-url", "https://games.example/wage"], "no path"),
        (["--public-url", "https://games.example:port"], "such as https://"),
        (["--tile-url", "/tiles.png"], "{z}, {x} and {y}"),
        (["--rulesets", "no-such-folder"], "not a folder"),
        (["--data-dir", __file__], "it is a file"),
        (["--data-dir", f"{__file__}/data"], "Choose another with --data-dir"),
    ],
)
def test_a_bad_argument_gets_a_message_and_writes_nothing(arguments, message, tmp_path):
    assert message in refusal(*arguments)
    assert list(tmp_path.iterdir()) == []


def test_a_data_folder_that_cannot_be_written_is_found_at_the_start(tmp_path, monkeypatch):
    def read_only(**_):
        raise OSError(errno.EROFS, "Read-only file system")

    # Permission bits would not stop a test that runs as root.
    monkeypatch.setattr("tempfile.TemporaryFile", read_only)
    assert "Read-only file system. Choose another with --data-dir" in refusal()
    assert files(tmp_path) == {}


def test_on_a_full_disk_the_server_starts_and_people_can_call_for_help_and_be_called_in(serve):
    resource = pytest.importorskip("resource")
    server = serve()
    code = server.call("POST", "/api/sessions", source=POKE.read_text(), placement={"lat": 1, "lng": 2})[
        "code"
    ]

    def heard(socket, type):
        return next(
            message
            for message in map(json.loads, iter(lambda: socket.recv(10), None))
            if message["type"] == type
        )

    with connect(f"ws://127.0.0.1:{server.port}/ws", proxy=None) as phone:
        phone.send(json.dumps({"type": "join", "sessionId": code, "name": "Ann"}))
        token = heard(phone, "welcome")["token"]
    server.stop(signal.SIGKILL)

    server = serve(
        python=sys.executable,
        before=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
        PYTHONDONTWRITEBYTECODE="1",
    )
    with connect(f"ws://127.0.0.1:{server.port}/ws", proxy=None) as phone:
        phone.send(json.dumps({"type": "join", "sessionId": code, "token": token}))
        heard(phone, "welcome")
        phone.send(json.dumps({"type": "sos"}))
        assert heard(phone, "sos")["status"] == "sent"
        assert [card["sos"] for card in server.call("GET", "/api/sessions")] == [1]
        server.call("POST", f"/api/sessions/{code}/commands", type="announce", text="Stay put")
        assert heard(phone, "event")["event"]["text"] == "Stay put"
        server.call("POST", f"/api/sessions/{code}/commands", type="recall", lat=1, lng=2, text="Come in")
        recalls = [heard(phone, "world")["world"].get("recall") for _ in range(4)]
        assert recalls[-1]["text"] == "Come in"
    assert "is full. Games wait until there is room" in server.stop()[1]


@pytest.mark.parametrize("kept", ["Zq", "Zq3_x9A\n"])
def test_a_host_key_file_that_was_cut_short_is_refused(tmp_path, kept):
    (tmp_path / "host-key").write_text(kept)
    assert "host-key is cut short" in refusal("--data-dir", str(tmp_path))
    assert (tmp_path / "host-key").read_text() == kept


def test_a_damaged_host_key_file_is_named_and_left_alone(tmp_path):
    (tmp_path / "host-key").write_bytes(b"\xff\xfe two words")
    assert "host-key does not hold a host key" in refusal("--data-dir", str(tmp_path))
    assert (tmp_path / "host-key").read_bytes() == b"\xff\xfe two words"
