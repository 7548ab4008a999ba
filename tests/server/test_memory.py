import gc
import weakref

import pytest

from tests.server.harness import eventually
from wage.engine import Refusal
from wage.server.registry.loaded import MIN_COLLECTED
from wage.server.ws.framing import Framing


@pytest.fixture(autouse=True)
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def alive(kind):
    return sum(type(one) is kind for one in gc.get_objects())


async def test_closed_sessions_are_freed_without_waiting_for_pythons_own_collections(server):
    closed = []
    for _ in range(MIN_COLLECTED):
        game = await server.host()
        closed.append(weakref.ref(game.session))
        await server.sessions.delete(game.code, game.token)
    assert [session() for session in closed[:-1]] == [None] * (MIN_COLLECTED - 1)


@pytest.mark.parametrize("last_bytes", [b"", b"\xff\xff"], ids=["vanishes", "sends a broken frame"])
async def test_a_socket_that_has_gone_leaves_nothing_to_collect(game, last_bytes):
    before = alive(Framing)
    phone = await game.phone("Ann")
    assert alive(Framing) == before + 1
    phone.socket.transport.write(last_bytes)
    phone.socket.transport.close()
    await eventually(lambda: alive(Framing) == before)


async def test_a_refused_action_leaves_nothing_to_collect(game):
    ann, _ = await game.under_way()
    before = alive(Refusal)
    assert (await ann.act("fly", 1))["type"] == "error"
    assert alive(Refusal) == before
