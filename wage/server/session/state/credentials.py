"""The secrets that open one session."""

from wage.server.common.tokens import matches, token_hash_of
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.records import (
    Applicant,
    BoardLink,
    Cohost,
    Handover,
    HostWithdrawn,
    PersonalLink,
    Seated,
    SessionOpened,
)


class Credentials:
    def __init__(self, journal: JournaledGame, opened: SessionOpened) -> None:
        self._journal = journal
        self._gm_hash = opened.gm_token_hash
        self._invite_hash = token_hash_of(opened.invite_key)
        self._first_withdrawals = opened.host_withdrawals

    @property
    def host_withdrawals(self) -> int:
        """How many withdrawals of its named host this session has acted on, or came after."""
        withdrawn = self._journal.records.get(HostWithdrawn)
        return withdrawn.withdrawals if withdrawn else self._first_withdrawals

    def is_invitation(self, key: str | None) -> bool:
        return key is not None and matches(key, self._invite_hash)

    def is_gm(self, token: str) -> bool:
        return token_hash_of(token) in self.gm_hashes()

    def gm_hashes(self) -> set[bytes]:
        records = self._journal.records
        first = () if records.get(HostWithdrawn) else (self._gm_hash,)
        return {*first, *(one.token_hash for one in records.all(Cohost))}

    def cohost_of(self, token: str) -> str | None:
        """The id of the co-host link whose token it is."""
        cohost = self._journal.records.get(Cohost, token_hash_of(token).hex())
        return cohost.id if cohost else None

    def player_of(self, token: str) -> str | None:
        """The id of the player whose token it is."""
        token_hash = token_hash_of(token)
        everyone = self._journal.records.all(Seated)
        return next((seated.player_id for seated in everyone if seated.token_hash == token_hash), None)

    def opens_board(self, token: str) -> bool:
        return any(matches(token, link.token_hash) for link in self._journal.records.all(BoardLink))

    def secret_hashes(self) -> frozenset[bytes]:
        """The hash of every secret that shows its holder to belong here: tokens, join ids, the invite key."""
        records = self._journal.records
        hashes = [*self.gm_hashes(), self._invite_hash]
        hashes += [one.token_hash for one in records.all(BoardLink)]
        hashes += [one.token_hash for one in records.all(Handover)]
        hashes += [one.token_hash for one in records.all(PersonalLink)]
        hashes += [one.token_hash for one in records.all(Seated)]
        hashes += [one.join_id_hash for one in records.all(Seated) if one.join_id_hash]
        hashes += [one.join_id_hash for one in records.all(Applicant) if one.join_id_hash]
        return frozenset(hashes)
