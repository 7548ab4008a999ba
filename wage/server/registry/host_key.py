"""Checking host keys. The server's own opens every session, and a named host's opens only that host's."""

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import matches, token_hash_of
from wage.server.registry.unreadable import Unreadable
from wage.server.session.session import Session
from wage.server.storage.host_list import HostList


class HostKey:
    def __init__(self, key: str, hosts: HostList) -> None:
        self.hash = token_hash_of(key)
        self._hosts = hosts

    def matches(self, token: str) -> bool:
        """Whether it is the server's own key."""
        return matches(token, self.hash)

    def host_id_of(self, token: str) -> str | None:
        """The id of the host whose key it is, "" for the server's own, or None for any other token."""
        if self.matches(token):
            return ""
        return host.id if (host := self._hosts.with_key(token)) else None

    def opens(self, host_id: str | None, token: str) -> bool:
        """Whether the token is the server's key, or the key of that host."""
        return (own := self.host_id_of(token)) is not None and own in ("", host_id)

    def check(self, token: str) -> str:
        """As `host_id_of`, but raises a `Refusal` unless the token is a host key."""
        if (host_id := self.host_id_of(token)) is None:
            raise Refusal(
                RefusalCode.BAD_TOKEN,
                tr(
                    "That is not a host key of this server. "
                    "Use the link that it printed, or ask its operator for a new one."
                ),
            )
        return host_id

    def is_gm(self, session: Session | Unreadable, token: str) -> bool:
        """Whether the token is one of the session's GM tokens, or a key that opens the session."""
        if isinstance(session, Session):
            return session.credentials.is_gm(token) or self.opens(session.host_id, token)
        host = self._hosts.get(session.host_id)
        return session.is_gm(token, host.withdrawals if host else 0) or self.opens(session.host_id, token)

    def check_gm(self, session: Session, token: str) -> None:
        if not self.is_gm(session, token):
            raise Refusal(
                RefusalCode.BAD_TOKEN, tr("That is neither this session's GM token nor its host's key.")
            )
