import gc
import weakref
from contextlib import suppress

import pytest

from tests.server.harness import PARK, eventually
from wage.engine import Refusal
from wage.server.ws.framing import Framing


@pytest.fixture(autouse=True)
def no_collections():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


def is_part(thing):
    module = type(thing).__module__
    return module.startswith("wage.server.session") or module.endswith(("journaled_game", "outbox"))


def alive(kind):
    return sum(type(one) is kind for one in gc.get_objects())


async def test_a_closed_session_and_all_its_parts_are_freed_without_a_garbage_collection(server):
    game = await server.host()
    ann, bob = await game.under_way()
    sockets = [ann, bob, await game.console(), await game.request_join("Cy")]
    await ann.send("tracker")
    await ann.next("tracker")
    await bob.send("sos")
    await bob.say("Help")
    poke = await ann.act("poke", "1", targetId=bob.id)
    await game.tick(2)
    await game.command("undo", seq=poke["seq"])
    await game.command("recall", **PARK)

    parts = {name: part for name, part in vars(game.session).items() if is_part(part)}
    assert len(parts) > 15
    parts |= {"session": game.session, "game": game.session.game, "play": game.session.game.play}
    parts = {name: weakref.ref(part) for name, part in parts.items()}
    del game.session
    await server.sessions.delete(game.code, game.token)
    for socket in sockets:
        await socket.closed()
    with suppress(TimeoutError):
        await eventually(lambda: all(part() is None for part in parts.values()))
    assert [name for name, part in parts.items() if part() is not None] == []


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
