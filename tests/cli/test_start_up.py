"""What a server loads for a plain game."""

import subprocess
import sys

ON_DEMAND = {
    "babel",  # other languages
    *("cryptography", "webpush", "jwt", "httpx"),  # Web Push
    *("aiomqtt", "paho", "dns", "redis"),  # MQTT, tunnels and clusters
    *("PIL", "openpyxl"),  # pictures and spreadsheets
    *("rich", "pygments"),  # the simulator's progress bar
    "park_railways",  # the extension of two bundled games
}

PLAY_A_GAME = """
import asyncio, signal, sys
from random import Random

from wage.cli import main
from wage.cli.serving.process import Process
from wage.lab.bench.game_session import HostedGame, plan_for
from wage.lab.bench.phone import WalkSettings
from wage.lab.bench.server import ServerProcess

async def play(port):
    try:
        game = HostedGame(ServerProcess(port, "key", 0), plan_for("tag"))
        await game.create()
        await game.fill(2, "changes.2", WalkSettings(5, 0.5), Random(1))
        await game.start()
        while not game.console.world["tick"]:
            await asyncio.sleep(0.05)
        print(*sys.modules)
    finally:
        signal.raise_signal(signal.SIGINT)

Process._announce = lambda process: asyncio.ensure_future(play(process.listener.getsockname()[1]))
main()
"""


def test_a_server_loads_no_library_that_a_plain_game_does_not_use(tmp_path):
    flags = ["serve", "--port", "0", "--host-key", "key", "--data-dir", tmp_path]
    modules = subprocess.check_output([sys.executable, "-c", PLAY_A_GAME, *flags], text=True, timeout=120)
    packages = {name.partition(".")[0] for name in modules.split()}
    assert "fastapi" in packages
    assert packages & ON_DEMAND == set()
