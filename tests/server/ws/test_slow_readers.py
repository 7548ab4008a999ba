import socket

from tests.server.harness import eventually
from wage.server.settings import KIB


async def stalled_phone(game):
    """A phone that has joined and then stopped reading, and the server's side of its socket."""
    await game.command("admission", mode="open")
    phone = await game.phone("Deaf")
    phone.socket.transport.pause_reading()
    phone.socket.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 64 * KIB)
    sender = next(
        subscriber.sender for subscriber in game.session.subscribers if subscriber.seat.player_id == phone.id
    )
    return phone, sender


def fill(sender, past):
    while sender.open and sender._socket.buffered <= past:
        sender.send({"type": "padding", "text": "x" * 16 * KIB})


async def test_a_phone_that_is_behind_skips_snapshots_but_not_events(game):
    ann, _ = await game.under_way()
    stalled, sender = await stalled_phone(game)
    fill(sender, past=512 * KIB)
    await ann.act("cheer", "a")
    await game.tick(3)
    assert len(await ann.heard("world")) >= 3
    stalled.socket.transport.resume_reading()
    assert [message["type"] for message in await stalled.heard("event", "world")] == ["event"]
    await game.tick()
    assert len(await stalled.heard("world")) == 1


async def test_a_phone_that_stays_behind_for_thirty_seconds_is_dropped(game):
    _, sender = await stalled_phone(game)
    fill(sender, past=512 * KIB)
    await game.tick(30)
    assert sender.open
    await game.tick()
    await eventually(lambda: list(game.session.subscribers) == [])


async def test_a_phone_that_falls_a_megabyte_behind_is_dropped_and_can_resume(game):
    stalled, sender = await stalled_phone(game)
    fill(sender, past=1100 * KIB)
    await eventually(lambda: list(game.session.subscribers) == [])
    assert (await game.phone(token=stalled.token)).id == stalled.id


async def test_a_silent_socket_is_kept_only_while_it_answers_pings(start_server):
    game = await (await start_server(silent_seconds=0.6)).host()
    quiet, vanished = await game.phone("Quiet"), await game.phone("Vanished")
    vanished.socket.transport.pause_reading()
    await eventually(lambda: [entry.seat.player_id for entry in game.session.subscribers] == [quiet.id])
    assert await quiet.heard("goodbye") == []
