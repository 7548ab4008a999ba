import pytest

from tests.server.harness import Server
from wage.journal import MemoryStore
from wage.trackers.routes import router as trackers


@pytest.fixture
async def server(tmp_path):
    high_rate_limits = dict.fromkeys(["wrong_codes_per_minute", "leaves_per_minute"], 10**6)
    async with Server() as server:
        yield await server.start(tmp_path, store=MemoryStore(), routers=[trackers], **high_rate_limits)
