"""The soak's bad clients. They run in a process of their own, so that they cannot delay the measuring."""

import asyncio
import json
import socket
from collections import Counter
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from wage.lab.bench.phone import PARK

RECONNECT_SECONDS = 0.05
FLOOD = [
    json.dumps(message)
    for message in [
        {"type": "location", "position": PARK},
        {"type": "chat", "text": "x" * 500},
        {"type": "action", "actionId": "tag", "id": 1},
        {"type": "sos", "position": PARK},
        {"type": "nonsense", "padding": "x" * 10_000},
    ]
]


def run_bad_clients(port: int, join: dict, spectate: dict, seconds: float) -> Counter[str]:
    """Run the flooder and the client that never reads. Returns how many sockets each opened."""

    async def both() -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await asyncio.gather(
                    keep_connecting("flooder", flood, join), keep_connecting("reader", never_read, spectate)
                )

    async def keep_connecting(name, misbehave, greeting) -> None:
        while True:
            with suppress(WebSocketException, ConnectionError):
                wire = await connect(
                    f"ws://127.0.0.1:{port}/ws", proxy=None, ping_interval=None, max_size=None
                )
                sockets[name] += 1
                try:
                    await wire.send(json.dumps(greeting))
                    await misbehave(wire)
                finally:
                    wire.transport.abort()
            await asyncio.sleep(RECONNECT_SECONDS)

    sockets: Counter[str] = Counter()
    asyncio.run(both())
    return sockets


async def flood(wire: ClientConnection) -> None:
    while True:
        for message in FLOOD * 20:
            await wire.send(message)
        await asyncio.sleep(0)


async def never_read(wire: ClientConnection) -> None:
    """It goes on talking, so that it is not dropped merely for silence."""
    wire.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    wire.transport.pause_reading()
    while True:
        await wire.send('{"type": "ping"}')
        await asyncio.sleep(1)
