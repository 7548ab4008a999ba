"""Who gets into a session: at once, when the host says so, or not at all."""

import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from wage.i18n import tr
from wage.i18n.dates import month_name, weekday_name
from wage.refusal import Refusal, RefusalCode
from wage.server.common.input_limits import check_name
from wage.server.common.keep_until import in_iso
from wage.server.common.tokens import token_hash_of
from wage.server.protocol.messages import Join
from wage.server.protocol.outgoing import Goodbye, WaitingMessage
from wage.server.protocol.refusals import storage_unavailable, too_demanding
from wage.server.protocol.sender import Sender
from wage.server.session.control.companions import checked_companions
from wage.server.session.control.faults import FaultHandler
from wage.server.session.control.local_time import local_now
from wage.server.session.control.players import Players
from wage.server.session.state.credentials import Credentials
from wage.server.session.state.idle import IdleTimer
from wage.server.session.state.subscribers import Subscriber, Subscribers
from wage.server.session.state.writer import RecordWriter
from wage.server.session.sync.broadcast import Broadcaster
from wage.server.settings import Limits
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import AdmissionMode, Applicant

SECONDS_AFTER_OVERRUN = 10
"""After a join has taken too long, others are refused untried for this long. Each try stalls the server."""


@dataclass(frozen=True, slots=True)
class JoiningSocket:
    """A socket that has asked to join. It is not a subscriber yet, so nothing of the game can reach it."""

    sender: Sender
    on_admitted: Callable[[Subscriber], None]


@dataclass(eq=False)
class Admission:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _players: Players
    _subscribers: Subscribers
    _broadcaster: Broadcaster
    _credentials: Credentials
    _idle: IdleTimer
    _faults: FaultHandler
    _limits: Limits
    _clock: Callable[[], float]
    _now_ms: Callable[[], int]

    def __post_init__(self) -> None:
        self._sockets: dict[str, JoiningSocket] = {}
        self._refusing_until = -math.inf

    @property
    def mode(self) -> AdmissionMode:
        return self._journal.admission_mode

    @property
    def waiting(self) -> list[Applicant]:
        return self._journal.records.all(Applicant)

    def request_join(self, join: Join, socket: JoiningSocket) -> None:
        """Let a newcomer in or have them wait, or raise a `Refusal`."""
        join_id_hash = token_hash_of(join.join_id) if join.join_id else None
        own_place = next((a for a in self.waiting if join_id_hash and a.join_id_hash == join_id_hash), None)
        if self.mode == "locked" and not own_place:
            raise Refusal(
                RefusalCode.SESSION_LOCKED,
                tr("The host is letting nobody else in. Ask them to open the game."),
            )
        if not own_place:
            self._check_has_opened()
        check_name(join.name, self._limits)
        name = self._journal.game.checked_name(join.name)
        namesake = next((a for a in self.waiting if a.name.casefold() == name.casefold()), None)
        if namesake and namesake is not own_place and (own_place or namesake.id in self._sockets):
            raise Refusal(
                RefusalCode.NAME_TAKEN,
                tr("Someone called {name} is already waiting. Add an initial.", name=name),
            )
        # A namesake who has no socket is most likely the same person, with the page opened afresh.
        place = own_place or namesake
        applicant = Applicant(
            place.id if place else f"w{secrets.token_hex(4)}",
            name,
            checked_companions(join.companions, self._limits.companions),
            join.team_id,
            self._credentials.is_invitation(join.invite),
            join_id_hash,
        )
        if self.mode == "open":
            self._admit(applicant, socket)
        else:
            self._add_to_waiting(applicant, socket)
        self._idle.mark_active()

    def admit(self, id: str | None) -> None:
        """Admit one applicant, or with None all who fit. Raises a `Refusal` if that is nobody."""
        chosen = [applicant for applicant in self.waiting if id in (None, applicant.id)]
        if id is not None and not chosen:
            raise Refusal(RefusalCode.UNKNOWN_PLAYER, tr("That person is no longer waiting."), playerId=id)
        refusals = []
        for applicant in chosen:
            try:
                self._admit(applicant, self._sockets.get(applicant.id))
            except Refusal as refusal:
                refusals.append(refusal)
        if refusals and len(refusals) == len(chosen):
            raise refusals[0]

    def admit_if_open(self) -> None:
        if self.mode == "open":
            with suppress(Refusal):  # They go on waiting, where the host can see them.
                self.admit(None)

    def decline(self, applicant: Applicant) -> None:
        self._remove(applicant, "declined", tr("The host has not let you in."))

    def leave(self, sender: Sender) -> None:
        if applicant := self._applicant_on(sender):
            self._remove(applicant, "left", tr("You have stopped waiting."))

    def disconnected(self, sender: Sender) -> None:
        """A waiting socket has closed. Someone with a join id can reconnect, and so keeps their place."""
        applicant = self._applicant_on(sender)
        self._sockets = {id: socket for id, socket in self._sockets.items() if socket.sender is not sender}
        if applicant and applicant.join_id_hash is None:
            with suppress(Refusal):
                self._writer.write(erasure_of(applicant))

    def drop_applicants_without_join_id(self) -> None:
        """After a restart: every socket has gone, and only a join id lets someone reclaim their place."""
        self._writer.write(*(erasure_of(one) for one in self.waiting if one.join_id_hash is None))

    def senders(self) -> list[Sender]:
        return [socket.sender for socket in self._sockets.values()]

    def _check_has_opened(self) -> None:
        if (opens_at := self._journal.schedule.opens_at) and self._now_ms() < opens_at:
            local = local_now(self._journal, opens_at)
            message = tr(
                "This game opens on {weekday} {day} {month} at {time}. Come back then.",
                weekday=weekday_name(local),
                day=local.day,
                month=month_name(local),
                time=f"{local:%H:%M %Z}",
            )
            raise Refusal(RefusalCode.NOT_OPEN_YET, message, opensAt=in_iso(opens_at))

    def _admit(self, applicant: Applicant, socket: JoiningSocket | None) -> None:
        if self._clock() < self._refusing_until:
            raise too_demanding()
        try:
            seat, token = self._players.add(applicant)
        except Refusal as refusal:
            if refusal.code == RefusalCode.TOO_DEMANDING:
                self._refusing_until = self._clock() + SECONDS_AFTER_OVERRUN
                self._faults.pause_for_overrun("what phones are shown")
            raise
        self._journal.erase(Applicant, applicant.id)
        self._set_socket(applicant.id, socket, keep=False)
        if socket:
            socket.on_admitted(
                self._broadcaster.add_phone(socket.sender, seat, token, last_event=0, is_new=True)
            )

    def _add_to_waiting(self, applicant: Applicant, socket: JoiningSocket) -> None:
        limit = self._limits.waiting
        known = self._journal.records.get(Applicant, applicant.id)
        if known is None and len(self.waiting) >= limit:
            absent = next((other for other in self.waiting if other.id not in self._sockets), None)
            if absent is None:
                message = tr("Too many people are waiting to join. Ask the host to let them in.")
                raise Refusal(RefusalCode.SESSION_FULL, message, limit=limit)
            self._writer.write(erasure_of(absent))
        if applicant != known:
            self._writer.write(applicant)
        self._set_socket(applicant.id, socket, keep=True)
        waiting: WaitingMessage = {"type": "waiting"}
        if not self._journal.game.takes_positions:
            waiting["noPositions"] = True
        self._outbox.post(
            partial(socket.sender.send, waiting),
            otherwise=partial(socket.sender.close_with_error, storage_unavailable()),
        )
        self._subscribers.refresh_consoles()

    def _set_socket(self, id: str, socket: JoiningSocket | None, *, keep: bool) -> None:
        earlier = self._sockets.pop(id, None)
        if earlier and earlier is not socket:
            earlier.sender.say_goodbye("replaced", tr("You have opened this game somewhere else."))
        if socket and keep:
            self._sockets[id] = socket

    def _remove(self, applicant: Applicant, reason: Goodbye, message: str) -> None:
        self._writer.write(erasure_of(applicant))
        if socket := self._sockets.get(applicant.id):
            self._outbox.post(partial(socket.sender.say_goodbye, reason, message))
        self._subscribers.refresh_consoles()

    def _applicant_on(self, sender: Sender) -> Applicant | None:
        id = next((id for id, socket in self._sockets.items() if socket.sender is sender), "")
        return self._journal.records.get(Applicant, id)
