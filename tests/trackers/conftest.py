from functools import partial

import pytest

from tests.server import harness
from tests.trackers.mosquitto import Mosquitto
from tests.trackers.tracked_player import TrackedPlayer
from wage.trackers.links import app_links
from wage.trackers.routes import router


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """With what `wage serve` adds for trackers."""
    monkeypatch.setattr(harness, "Settings", partial(harness.Settings, app_links=app_links))
    async with harness.Server() as server:
        yield await server.start(tmp_path, routers=[router])


@pytest.fixture
async def game(server):
    return await server.host()


@pytest.fixture
async def ann(game):
    return await TrackedPlayer.of(game, "Ann")


@pytest.fixture
async def mosquitto(tmp_path):
    """Not yet started."""
    broker = Mosquitto(tmp_path / "mosquitto")
    yield broker
    await broker.stop()
