from random import Random

import pytest
from websockets.frames import Frame, Opcode

from wage.server.ws.framing import Framing

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def opened(max_bytes=100_000):
    framing = Framing(max_bytes)
    framing.receive_data(HANDSHAKE)
    framing.send_response(framing.accept(framing.events_received()[0]))
    framing.handshake_ended(HANDSHAKE)
    return framing


def framed(data, opcode=Opcode.BINARY, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize("seed", range(60))
def test_the_same_messages_arrive_however_the_stream_is_cut(seed):
    luck, framing, sent, reads = Random(seed), opened(), [], []
    for _ in range(12):
        # A payload may look like a frame itself.
        sent.append(
            data := luck.choice([framed(b"fake"), luck.randbytes(luck.choice([0, 1, 125, 126, 300]))])
        )
        whole = b"\x82" + bytes([0x80 | len(data)]) + b"\0\0\0\0" + data if len(data) < 126 else framed(data)
        cut = luck.choice([6, luck.randrange(1, len(whole))])
        fragments = [framed(data[:1], fin=False), framed(data[1:], Opcode.CONT)]
        reads += luck.choice(
            [*[[whole]] * 9, [framed(b"", Opcode.PING) + whole], [whole[:cut], whole[cut:]], fragments]
        )
    received, part = [], b""
    for data in filter(None, reads):
        if (message := framing.lone_message(data)) is not None:
            received.append(message)
            continue
        framing.receive_data(data)
        for frame in (one for one in framing.events_received() if one.opcode is not Opcode.PING):
            part += frame.data
            if frame.fin:
                received, part = [*received, part], b""
    assert received == sent


def test_only_a_masked_message_within_the_limit_bypasses_the_parser():
    assert opened().lone_message(framed(b"x" * 200)) == b"x" * 200
    assert opened(max_bytes=199).lone_message(framed(b"x" * 200)) is None
    assert opened().lone_message(Frame(Opcode.BINARY, b"x" * 20).serialize(mask=False)) is None
