"""What `running` needs of a cluster's node, beyond what the rest of the server needs."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol

from wage.server.registry.peers import Peers
from wage.server.registry.sessions import Sessions


class ClusterNode(Peers, Protocol):
    def attach(self, sessions: Sessions) -> None:
        """Give the node this server's sessions. Called before any other method."""

    def serving(self) -> AbstractAsyncContextManager[None]:
        """While the block lasts, this node takes over its share of the sessions that have no owner."""
