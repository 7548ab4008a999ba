"""The secrets that open one session."""

from typing import TYPE_CHECKING

from wage.server.common.tokens import matches, token_hash_of
from wage.server.storage.records import Cohost, Handover, Seated, SessionOpened

if TYPE_CHECKING:
    from wage.server.session.session import Session


class Credentials:
    def __init__(self, session: "Session", opened: SessionOpened) -> None:
        self._session = session
        self._gm_hash = opened.gm_token_hash
        self._invite_hash = token_hash_of(opened.invite_key)

    def is_invitation(self, key: str | None) -> bool:
        return key is not None and matches(key, self._invite_hash)

    def is_gm(self, token: str) -> bool:
        cohost = self._session.notebook.get(Cohost, token_hash_of(token).hex())
        return matches(token, self._gm_hash) or cohost is not None

    def secret_hashes(self) -> frozenset[bytes]:
        """Of all that shows its holder to have been asked in: tokens, join ids and the invite key."""
        notebook = self._session.notebook
        hashes = [self._gm_hash, self._invite_hash]
        hashes += [one.token_hash for one in notebook.all(Cohost)]
        hashes += [one.token_hash for one in notebook.all(Handover)]
        hashes += [one.token_hash for one in notebook.all(Seated)]
        hashes += [one.join_id_hash for one in notebook.all(Seated) if one.join_id_hash]
        hashes += [one.join_id_hash for one in self._session.door.waiting if one.join_id_hash]
        return frozenset(hashes)
