"""Who gets into a session: at once, when the GM says so, or not at all."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from wage.engine.mechanics import roster
from wage.refusal import Refusal, RefusalCode
from wage.server.common.input_limits import check_name
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.messages import Join
from wage.server.protocol.refusals import storage_unavailable
from wage.server.protocol.sender import Sender
from wage.server.session.companions import checked_companions
from wage.server.session.subscriber import Subscriber
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import AdmissionMode, Applicant

if TYPE_CHECKING:
    from wage.server.session.session import Session


@dataclass(frozen=True, slots=True)
class JoiningSocket:
    """A socket at the door. It is no viewer, so nothing of the game can reach it."""

    line: Sender
    let_in: Callable[[Subscriber], None]


class Admission:
    def __init__(self, session: "Session") -> None:
        self._session = session
        self._callers: dict[str, JoiningSocket] = {}

    @property
    def admission(self) -> AdmissionMode:
        under_way = self._session.game.world.status in ("running", "paused")
        return self._session.house.admission or ("approve" if under_way else "open")

    @property
    def waiting(self) -> list[Applicant]:
        return self._session.notebook.all(Applicant)

    def knock(self, join: Join, caller: JoiningSocket) -> None:
        """Let a newcomer in or have them wait, or raise a `Refusal`."""
        session = self._session
        join_id_hash = token_hash_of(join.join_id) if join.join_id else None
        own_place = next((a for a in self.waiting if join_id_hash and a.join_id_hash == join_id_hash), None)
        if self.admission == "locked" and not own_place:
            raise Refusal(
                RefusalCode.SESSION_LOCKED, "The host is letting nobody else in. Ask them to open the game."
            )
        check_name(join.name, session.settings.limits)
        name = roster.checked_name(session.game.play, join.name)
        namesake = next((a for a in self.waiting if a.name.casefold() == name.casefold()), None)
        if namesake and namesake is not own_place and (own_place or namesake.id in self._callers):
            raise Refusal(
                RefusalCode.NAME_TAKEN, f"Someone called {name} is already waiting. Add an initial."
            )
        # A namesake who has no socket is most likely the same person, with the page opened afresh.
        place = own_place or namesake
        applicant = Applicant(
            place.id if place else f"w{secrets.token_hex(4)}",
            name,
            checked_companions(join.companions, session.settings.limits.companions),
            join.team_id,
            session.keys.is_invitation(join.invite),
            join_id_hash,
        )
        if self.admission == "open":
            self._let_in(applicant, caller)
        else:
            self._make_wait(applicant, caller)
        session.stir()

    def admit(self, id: str | None) -> None:
        """One who waits, or everyone for whom there is room. Raises a `Refusal` if that is nobody."""
        chosen = [applicant for applicant in self.waiting if id in (None, applicant.id)]
        if id is not None and not chosen:
            raise Refusal(RefusalCode.UNKNOWN_PLAYER, "That person is no longer waiting.", playerId=id)
        refusals = []
        for applicant in chosen:
            try:
                self._let_in(applicant, self._callers.get(applicant.id))
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals and len(refusals) == len(chosen):
            raise refusals[0]

    def admit_if_open(self) -> None:
        if self.admission == "open":
            with suppress(Refusal):  # They go on waiting, where the GM can see them.
                self.admit(None)

    def decline(self, applicant: Applicant) -> None:
        self._remove(applicant, "declined", "The host has not let you in.")

    def leave(self, line: Sender) -> None:
        if applicant := self._applicant_on(line):
            self._remove(applicant, "left", "You have stopped waiting.")

    def hang_up(self, line: Sender) -> None:
        """Whoever has a join id can come back, and keeps their place."""
        applicant = self._applicant_on(line)
        self._callers = {id: caller for id, caller in self._callers.items() if caller.line is not line}
        if applicant and applicant.join_id_hash is None:
            with suppress(Refusal):
                self._session.note(erasure_of(applicant))

    def forget_the_unreachable(self) -> None:
        """Every socket has gone, and only a join id leads back to a place."""
        self._session.note(*(erasure_of(one) for one in self.waiting if one.join_id_hash is None))

    def lines(self) -> list[Sender]:
        return [caller.line for caller in self._callers.values()]

    def _let_in(self, applicant: Applicant, caller: JoiningSocket | None) -> None:
        session = self._session
        seat, token = session.phones.give_seat(applicant)
        session.erase(Applicant, applicant.id)
        self._put_through(applicant.id, caller, keep=False)
        if caller:
            caller.let_in(session.audience.admit_phone(caller.line, seat, token, last_event=0))

    def _make_wait(self, applicant: Applicant, caller: JoiningSocket) -> None:
        session, limit = self._session, self._session.settings.limits.waiting
        known = session.notebook.get(Applicant, applicant.id)
        if known is None and len(self.waiting) >= limit:
            absent = next((other for other in self.waiting if other.id not in self._callers), None)
            if absent is None:
                message = "Too many people are waiting to join. Ask the host to let them in."
                raise Refusal(RefusalCode.SESSION_FULL, message, limit=limit)
            session.note(erasure_of(absent))
        if applicant != known:
            session.note(applicant)
        self._put_through(applicant.id, caller, keep=True)
        session.outbox.post(
            partial(caller.line.send, {"type": "waiting"}),
            otherwise=partial(caller.line.turn_back, storage_unavailable()),
        )
        session.audience.refresh_consoles()

    def _put_through(self, id: str, caller: JoiningSocket | None, *, keep: bool) -> None:
        earlier = self._callers.pop(id, None)
        if earlier and earlier is not caller:
            earlier.line.say_goodbye("replaced", "You have opened this game somewhere else.")
        if caller and keep:
            self._callers[id] = caller

    def _remove(self, applicant: Applicant, reason: str, message: str) -> None:
        session = self._session
        session.note(erasure_of(applicant))
        if caller := self._callers.get(applicant.id):
            session.outbox.post(partial(caller.line.say_goodbye, reason, message))
        session.audience.refresh_consoles()

    def _applicant_on(self, line: Sender) -> Applicant | None:
        id = next((id for id, caller in self._callers.items() if caller.line is line), "")
        return self._session.notebook.get(Applicant, id)
