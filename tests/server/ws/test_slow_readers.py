import socket

from tests.server.harness import eventually
from wage.server.settings import KIB


async def deaf_phone(game):
    """A phone that has joined and then stopped reading, and the server's side of its socket."""
    await game.command("admission", mode="open")
    phone = await game.phone("Deaf")
    phone.socket.transport.pause_reading()
    phone.socket.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * KIB)
    line = next(viewer.sender for viewer in game.session.subscribers if viewer.seat.player_id == phone.id)
    return phone, line


def fill(line, past):
    while line.open and line._socket.buffered <= past:
        line.send({"type": "padding", "text": "x" * 16 * KIB})


async def test_a_phone_that_is_behind_skips_snapshots_but_not_events(game):
    ann, _ = await game.under_way()
    deaf, line = await deaf_phone(game)
    fill(line, past=512 * KIB)
    await ann.act("cheer", "a")
    await game.beat(3)
    assert len(await ann.heard("world")) >= 3
    deaf.socket.transport.resume_reading()
    assert [message["type"] for message in await deaf.heard("event", "world")] == ["event"]
    await game.beat()
    assert len(await deaf.heard("world")) == 1


async def test_a_phone_that_stays_behind_for_thirty_seconds_is_dropped(game):
    _, line = await deaf_phone(game)
    fill(line, past=512 * KIB)
    await game.beat(30)
    assert line.open
    await game.beat()
    await eventually(lambda: list(game.session.subscribers) == [])


async def test_a_phone_that_falls_a_megabyte_behind_is_dropped_and_can_resume(game):
    deaf, line = await deaf_phone(game)
    fill(line, past=1100 * KIB)
    await eventually(lambda: list(game.session.subscribers) == [])
    assert (await game.phone(token=deaf.token)).id == deaf.id


async def test_a_silent_socket_is_kept_only_while_it_answers_pings(start_server):
    game = await (await start_server(silent_seconds=0.6)).host()
    quiet, vanished = await game.phone("Quiet"), await game.phone("Vanished")
    vanished.socket.transport.pause_reading()
    await eventually(lambda: [entry.seat.player_id for entry in game.session.subscribers] == [quiet.id])
    assert await quiet.heard("goodbye") == []
