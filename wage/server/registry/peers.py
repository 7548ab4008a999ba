"""What a server needs of the other nodes in its cluster. A server that runs alone has none."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Protocol

from starlette.types import ASGIApp

from wage.ruleset import Library
from wage.server.common.client_address import ClientAddress, Headers
from wage.server.protocol.http_models import SessionCard
from wage.server.protocol.sender import Sender
from wage.server.session.control.trackers import Report
from wage.server.settings import Limits
from wage.server.storage.hosts import HostStore
from wage.server.storage.saved_rulesets import SavedRulesets

Uplink = Callable[[bytes], None]
"""Passes one of a client's messages to the node that has its session."""


class Peers(Protocol):
    @property
    def may_be_superseded(self) -> bool:
        """Whether this node has just resumed after a freeze, and may have lost sessions to others."""

    def has_elsewhere(self, code: str) -> bool:
        """Whether another node has this session, as of the last heartbeat."""

    async def pass_to_newer_node(self, code: str) -> bool:
        """Give up a session that this release cannot read. False if no node runs a later one."""

    def forwarded_client(self, headers: Headers) -> ClientAddress | None:
        """The client of a request that another node has forwarded."""

    def forwarding(self, app: ASGIApp) -> ASGIApp:
        """Middleware that leaves `app` only the requests that are for this node."""

    @property
    def host_store(self) -> HostStore:
        """The named hosts of all the nodes."""

    def saved_rulesets(
        self, library: Library, folder: Path | None, limits: Limits, host_id: str
    ) -> SavedRulesets:
        """One host's saved games, which all the nodes share. `folder` is for this node's copies."""

    async def relay(
        self,
        code: str,
        client: ClientAddress,
        subprotocol: str | None,
        sender: Sender,
        opened: Callable[[Uplink], None],
    ) -> bool:
        """Relay a socket to its session's node until it closes. Raises a `Refusal` if that is out of reach.

        False at once if the session is here, or nowhere.
        """

    async def push_key(self, new_key: bytes) -> bytes:
        """The key with which every node signs pushes: this one, unless there is one already."""

    async def summaries(self) -> list[tuple[int, SessionCard]]:
        """The other nodes' sessions, each with when it was opened."""

    async def has_secret(self, code: str, secrets: Iterable[str | None]) -> bool:
        """Whether one of these is a secret of another node's session."""

    async def track(self, token: str, report: Report | None) -> bool:
        """Pass a report to the node that has its tracker. False if none has; a `Refusal` if unknown."""
