from contextlib import AsyncExitStack

import pytest
import trustme

from tests.deploy.served import Served
from tests.environment import isolate


@pytest.fixture(autouse=True)
def _a_home_of_its_own(monkeypatch, tmp_path):
    isolate(monkeypatch, tmp_path)


@pytest.fixture
async def serve():
    async with AsyncExitStack() as servers:

        async def start(*arguments, **variables):
            return await (await servers.enter_async_context(Served())).start(*arguments, **variables)

        yield start


@pytest.fixture(scope="session")
def authority():
    return trustme.CA()
