import pytest


@pytest.fixture
async def hill(server):
    return await server.named_host("1st Hill")


@pytest.fixture
async def lake(server):
    return await server.named_host("2nd Lake")
