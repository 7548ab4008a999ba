"""The limit on one address's connections that are in no session."""

from collections.abc import Callable

Drop = Callable[[], None]
"""Closes one connection, and also identifies it."""


class UnjoinedConnections:
    """HTTP connections, and websockets yet to join. Past the limit, an address's oldest is dropped."""

    def __init__(self, max_per_address: int) -> None:
        self._max_per_address = max_per_address
        self._by_address: dict[str, dict[Drop, None]] = {}

    def add(self, address: str, drop: Drop) -> None:
        connections = self._by_address.setdefault(address, {})
        connections[drop] = None
        if len(connections) > self._max_per_address:
            del connections[drop_oldest := next(iter(connections))]
            drop_oldest()

    def remove(self, address: str, drop: Drop) -> None:
        if connections := self._by_address.get(address):
            connections.pop(drop, None)
            if not connections:
                del self._by_address[address]
