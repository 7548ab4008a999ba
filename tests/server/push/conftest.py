import pytest

from tests.server.push.service import push_service


@pytest.fixture
def service():
    with push_service() as service:
        yield service


@pytest.fixture
async def server(service, start_server):
    return await start_server(push_services=(service.origin,))
