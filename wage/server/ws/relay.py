"""A socket whose session may be on another node."""

from collections.abc import Callable

from wage.refusal import Refusal, RefusalCode
from wage.server.common.client_address import ClientAddress
from wage.server.protocol.sender import Sender
from wage.server.registry.join_codes import normalise_code
from wage.server.registry.peers import Peers, Uplink
from wage.server.settings import Limits


class RelayedSocket:
    """It sees each message first, and takes all from `begin` on."""

    def __init__(self, peers: Peers, visitor: ClientAddress, subprotocol: str | None, limits: Limits) -> None:
        self._peers = peers
        self._visitor = visitor
        self._subprotocol = subprotocol
        self._most_held = limits.message_burst
        self._latest = b""
        self._held: list[bytes] = []
        self._uplink: Uplink | None = None

    def takes(self, data: bytes) -> bool:
        if self._uplink:
            self._uplink(data)
        elif len(self._held) > self._most_held:
            raise Refusal(
                RefusalCode.NOT_JOINED, "That did not count: wait for the answer to your first message."
            )
        elif self._held:
            self._held.append(data)
        else:
            self._latest = data
            return False
        return True

    def begin(self) -> None:
        """The latest message names a session that is not here. It waits, with any that follow it."""
        self._held = [self._latest]

    async def follow(self, code: str, line: Sender, on_arrival: Callable[[], None]) -> bool:
        """True when the line has closed, and False if it is for this node to answer after all."""

        def opened(uplink: Uplink) -> None:
            on_arrival()
            for data in self._held:
                uplink(data)
            self._held, self._uplink = [], uplink

        try:
            return await self._peers.relay(
                normalise_code(code), self._visitor, self._subprotocol, line, opened
            )
        except Refusal as refusal:
            line.close_with_error(refusal)
            return True

    def end(self) -> list[bytes]:
        """What followed the first message, and is still to be handled."""
        held, self._held = self._held, []
        return held[1:]
