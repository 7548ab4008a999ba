"""A socket whose session may be on another node."""

from collections.abc import Callable

from wage.refusal import Refusal, RefusalCode
from wage.server.common.client_address import ClientAddress
from wage.server.protocol.sender import Sender
from wage.server.registry.join_codes import normalise_code
from wage.server.registry.peers import Peers, Uplink
from wage.server.settings import Limits


class RelayedSocket:
    """Sees each message before the `Connection` does. After `start_buffering` it keeps or relays all."""

    def __init__(self, peers: Peers, client: ClientAddress, subprotocol: str | None, limits: Limits) -> None:
        self._peers = peers
        self._client = client
        self._subprotocol = subprotocol
        self._max_buffered = limits.message_burst
        self._latest = b""
        self._buffer: list[bytes] = []
        self._uplink: Uplink | None = None

    def intercept(self, data: bytes) -> bool:
        """True if the message was relayed or buffered, and False if this node is to handle it."""
        if self._uplink:
            self._uplink(data)
        elif len(self._buffer) > self._max_buffered:
            raise Refusal(
                RefusalCode.NOT_JOINED, "That did not count: wait for the answer to your first message."
            )
        elif self._buffer:
            self._buffer.append(data)
        else:
            self._latest = data
            return False
        return True

    def start_buffering(self) -> None:
        """Buffer the latest message, whose session may be on another node, and any that follow it."""
        self._buffer = [self._latest]

    async def relay_to_owner(self, code: str, sender: Sender, on_connected: Callable[[], None]) -> bool:
        """Relay until the socket closes, and return True. False if this node is to answer after all."""

        def opened(uplink: Uplink) -> None:
            on_connected()
            for data in self._buffer:
                uplink(data)
            self._buffer, self._uplink = [], uplink

        try:
            return await self._peers.relay(
                normalise_code(code), self._client, self._subprotocol, sender, opened
            )
        except Refusal as refusal:
            sender.close_with_error(refusal)
            return True

    def stop_buffering(self) -> list[bytes]:
        """Return the buffered messages after the first, which this node has yet to handle."""
        buffered, self._buffer = self._buffer, []
        return buffered[1:]
