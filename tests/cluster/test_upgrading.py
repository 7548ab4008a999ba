"""Nodes of two releases on one store, as during a rolling upgrade."""

import asyncio
import signal

import pytest

from tests.cluster import nodes
from tests.cluster.nodes import LEASE_SECONDS, ForkServer, Node
from tests.server.harness import PARK, TIMEOUT_SECONDS
from tests.upgrade.later_release import LATER
from wage.engine import SEMANTICS
from wage.journal.salvage import stored_header

AS_THE_LATER_RELEASE = """
import pytest, tests.upgrade.later_release
tests.upgrade.later_release.install(pytest.MonkeyPatch())
"""


@pytest.fixture
async def start_later_node(redis, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(nodes, "FORK_SERVER", AS_THE_LATER_RELEASE + nodes.FORK_SERVER)
        fork_server, started = ForkServer(), []

    async def start():
        limit = f"lease_seconds={LEASE_SECONDS}"
        started.append(
            node := Node(fork_server, tmp_path / f"later-{len(started)}", redis.url, "--limit", limit)
        )
        await node.wait_for_log("/gm#key=")
        return node

    yield start
    for node in started:
        await node.close()
    fork_server.close()


async def host(node):
    return (await node.post("", ruleset="tag", placement=PARK))["code"]


async def semantics_of(node, code):
    async with asyncio.timeout(2 * TIMEOUT_SECONDS):
        while not (await node.http.get(f"/api/sessions/{code}")).is_success:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
    return stored_header((await node.http.get(f"/api/sessions/{code}/journal")).content).semantics


async def test_each_game_keeps_its_semantics_and_ends_up_on_a_node_that_knows_it(
    start_nodes, start_later_node
):
    [old], later = await start_nodes(1), await start_later_node()
    old_game, new_game = await host(old), await host(later)

    later.signal(signal.SIGTERM)
    await old.wait_for_log(f"Session {new_game} is not back")
    refusal = (await old.http.get(f"/api/sessions/{new_game}")).json()["error"]
    assert (refusal["code"], "Upgrade WAGE" in refusal["message"]) == ("session_unreadable", True)

    later = await start_later_node()
    assert await semantics_of(old, new_game) == LATER
    old.signal(signal.SIGTERM)
    await old.wait_for_log(
        "Ended with"
    )  # Until then it may still own the session, and would open the next game.
    assert await semantics_of(later, old_game) == SEMANTICS
    await later.post(f"/{old_game}/commands", type="next_game")
    assert await semantics_of(later, old_game) == LATER


async def test_an_old_node_passes_a_newer_game_on_without_refusing_it(start_nodes, start_later_node):
    [old], stopping, staying = await start_nodes(1), await start_later_node(), await start_later_node()
    codes = [await host(stopping) for _ in range(12)]
    stopping.signal(signal.SIGTERM)
    await stopping.wait_for_log("Ended with")
    for code in codes:
        assert await semantics_of(old, code) == LATER
    assert "is passed to a node" in old.log
    assert "is not back" not in old.log + staying.log
