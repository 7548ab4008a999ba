import pytest

from tests import preloaded
from tests.server.harness import Server
from tests.server.restarts import crashes


@pytest.fixture(scope="session", autouse=True)
def _fork_server_started():
    """Otherwise the first export starts it, and its imports count against that request's timeout."""
    preloaded.python()


@pytest.fixture
async def start_server(tmp_path):
    async with Server() as server:
        yield lambda **settings: server.start(tmp_path, **settings)


@pytest.fixture
async def server(start_server):
    return await start_server()


@pytest.fixture
async def game(server):
    return await server.host()


@pytest.fixture
async def crash(tmp_path_factory):
    async with crashes(tmp_path_factory.mktemp("crashes")) as restart:
        yield restart
