"""Checking the host key, which the operator holds and which opens every session."""

from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import matches, token_hash_of
from wage.server.session.session import Session


class HostKey:
    def __init__(self, key: str) -> None:
        self._hash = token_hash_of(key)

    def matches(self, token: str) -> bool:
        return matches(token, self._hash)

    def check(self, token: str) -> None:
        """Raise a `Refusal` unless the token is the host key."""
        if not self.matches(token):
            raise Refusal(
                RefusalCode.BAD_TOKEN, "That is not this server's host key. Use the link that it printed."
            )

    def check_gm(self, session: Session, token: str) -> None:
        """Raise a `Refusal` unless the token is one of the session's GM tokens, or the host key."""
        if not (session.credentials.is_gm(token) or self.matches(token)):
            raise Refusal(RefusalCode.BAD_TOKEN, "That is neither this session's GM token nor the host key.")
