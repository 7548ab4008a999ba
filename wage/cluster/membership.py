"""The cluster as the store last described it."""

from zlib import crc32

from msgspec import Struct


class Membership(Struct, frozen=True):
    now: int = 0
    """The store's clock, in milliseconds since 1970."""

    nodes: dict[str, str] = {}
    """The address of each node whose leases are in force."""

    leases: dict[str, str] = {}
    """For each code, "NODE EPOCH"."""

    edition: str = "unknown"
    """Changes whenever `leases` does."""

    rulesets_edition: str = ""
    """Changes whenever a game that the server's own key has saved does."""

    hosts_edition: str = ""
    """Changes whenever a named host does."""

    def owner(self, code: str) -> str | None:
        """None if there is no such session, or if its node has gone."""
        node = self.leases.get(code, "").partition(" ")[0]
        return node if node in self.nodes else None

    def assigned_node(self, code: str) -> str | None:
        """The node that is to run a session. Every node works out the same one, without asking the others."""
        if owner := self.owner(code):
            return owner
        return sorted(self.nodes)[crc32(code.encode()) % len(self.nodes)] if self.nodes else None
