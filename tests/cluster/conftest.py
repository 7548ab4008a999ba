import asyncio
import os

import pytest

from tests.cluster.nodes import LEASE_SECONDS, ForkServer, Node
from tests.cluster.redis_server import RedisServer

collect_ignore_glob = ["*"] if os.name == "nt" else []  # Windows has neither fork nor SIGSTOP.

RATES = ("messages_per_second", "message_burst", "chats_per_minute", "resumes_per_minute")


@pytest.fixture
async def redis(tmp_path):
    server = RedisServer(tmp_path / "redis")
    await server.start()
    yield server
    await server.kill()


@pytest.fixture(scope="session")
def fork_server():
    yield (fork_server := ForkServer())
    fork_server.close()


@pytest.fixture
async def start_nodes(fork_server, redis, tmp_path):
    nodes = []

    async def start(count, *flags, url=None, lease=LEASE_SECONDS, until="/gm#key="):
        limits = " ".join([f"lease_seconds={lease}", *(f"{rate}=100000" for rate in RATES)])
        for _ in range(count):
            folder = tmp_path / f"node-{len(nodes)}"
            nodes.append(Node(fork_server, folder, url or redis.url, "--limit", limits, *flags))
        await asyncio.gather(*(node.wait_for_log(until) for node in nodes[-count:]))
        return nodes[-count:]

    yield start
    for node in nodes:
        await node.close()
    for node in nodes:
        assert "Traceback" not in node.log, node.log
        assert "s3cret" not in node.log
