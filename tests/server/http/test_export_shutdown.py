import asyncio
import signal
import subprocess
import sys

import httpx
import pytest

from tests.server.harness import Server, eventually
from wage.server import running
from wage.server.http import export_runner


@pytest.fixture
def workers(monkeypatch):
    """The processes of exports, which here would take a minute each."""
    started = []

    def start(_, **pipes):
        started.append(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"], **pipes))
        return started[-1]

    monkeypatch.setattr(export_runner, "Popen", start)
    return started


def refusal(reply):
    return reply.status_code, reply.json()["error"]["code"]


async def test_an_export_that_outlasts_a_stop_is_told_so_and_is_no_fault(
    tmp_path, workers, monkeypatch, caplog
):
    monkeypatch.setattr(running, "STOP_SECONDS", 0.05)
    # This client outlives the server, to hear its last answer.
    async with httpx.AsyncClient(trust_env=False) as client:
        async with Server() as server:
            game = await (await server.start(tmp_path)).host()
            server.http, client.base_url = client, server.url
            asking = asyncio.create_task(game.request("GET", "/replay"))
            await eventually(lambda: workers)
        assert refusal(await asking) == (503, "server_stopping")
    assert "Traceback" not in caplog.text
    await eventually(lambda: workers[0].poll() is not None)


async def test_a_worker_that_is_stopped_with_the_server_is_not_blamed_on_the_journal(game, workers):
    asking = asyncio.create_task(game.request("GET", "/replay"))
    await eventually(lambda: workers)
    workers[0].send_signal(signal.SIGTERM)
    assert refusal(await asking) == (503, "server_stopping")
