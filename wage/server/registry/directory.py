"""Questions about which sessions exist. None of them loads a session or reads the store."""

import sys
from collections.abc import Iterable, Mapping

from wage.server.common.tokens import token_hash_of
from wage.server.protocol.http_models import SessionCard
from wage.server.registry.join_codes import normalise_code
from wage.server.registry.peers import Peers
from wage.server.registry.summary import summary_of
from wage.server.registry.unloaded import Pending, Sleeping, Unloaded
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.storage.host_list import HostList


class SessionDirectory:
    """A read-only view of the loaded and the unloaded sessions, both by join code."""

    def __init__(
        self,
        loaded: Mapping[str, Session],
        unloaded: Mapping[str, Unloaded],
        peers: Peers | None,
        hosts: HostList,
    ) -> None:
        self._hosts = hosts
        self._loaded = loaded
        self._unloaded = unloaded
        self._peers = peers

    def exists(self, code: str) -> bool:
        """Whether this node, or another in its cluster, has the session."""
        return self.is_local(code) or bool(self._peers and self._peers.has_elsewhere(normalise_code(code)))

    def is_local(self, code: str) -> bool:
        return normalise_code(code) in self._loaded or self.is_unloaded(code)

    def is_unloaded(self, code: str) -> bool:
        return normalise_code(code) in self._unloaded

    def host_id_of(self, code: str) -> str:
        """Empty if the session belongs to the server's own key, is yet to be read, or is not here."""
        found = self._loaded.get(code := normalise_code(code)) or self._unloaded.get(code)
        if isinstance(found, Sleeping):
            return found.summary.host_id or ""
        return found.host_id if isinstance(found, Session | Unreadable) else ""

    def has_secret(self, code: str, secrets: Iterable[str | None]) -> bool:
        """Whether one of these is a secret of that session, or the key of its named host.

        Does not load the session: the delay would reveal that the code exists.
        """
        offered = {token_hash_of(secret) for secret in secrets if secret}
        if (host := self._hosts.get(self.host_id_of(code))) and host.key_hash in offered:
            return True
        if offered and (session := self._loaded.get(normalise_code(code))):
            return not offered.isdisjoint(session.credentials.secret_hashes())
        unloaded = self._unloaded.get(normalise_code(code))
        return isinstance(unloaded, Sleeping) and not offered.isdisjoint(unloaded.secret_hashes)

    def has_sleeping_tracker(self, token: str) -> bool:
        token_hash = token_hash_of(token)
        return any(token_hash in one.tracker_hashes for one in self._sleeping())

    def pending_codes(self) -> list[str]:
        """The sessions that are yet to be read from the store."""
        return [code for code, one in self._unloaded.items() if isinstance(one, Pending)]

    def codes_needing_upgrade(self) -> list[str]:
        """The sessions that cannot be read because a later release wrote them."""
        return [code for code, one in self._unreadable().items() if one.needs_upgrade]

    def dated_summaries(self) -> list[tuple[int, SessionCard]]:
        """This node's sessions, each with when it was opened. An unreadable one sorts last."""
        return [
            *((session.opened_at, summary_of(session)) for session in self._loaded.values()),
            *((one.opened_at, one.summary) for one in self._sleeping()),
            *((sys.maxsize, one.summary(code)) for code, one in sorted(self._unreadable().items())),
        ]

    def summaries(self, of_other_nodes: Iterable[tuple[int, SessionCard]] = ()) -> list[SessionCard]:
        """Oldest first. A session that is moving between nodes may be reported twice, and is listed once."""
        dated = sorted([*of_other_nodes, *self.dated_summaries()], key=lambda pair: pair[0])
        return list({summary.code: summary for _, summary in dated}.values())

    def _sleeping(self) -> list[Sleeping]:
        return [one for one in self._unloaded.values() if isinstance(one, Sleeping)]

    def _unreadable(self) -> dict[str, Unreadable]:
        return {code: one for code, one in self._unloaded.items() if isinstance(one, Unreadable)}
