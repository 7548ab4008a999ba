"""One client's conversation: who they are, and where each of their messages goes."""

import asyncio
import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from wage.refusal import Refusal, RefusalCode
from wage.server.protocol import messages
from wage.server.protocol.messages import FromPlayer, Incoming, Join, MessageId, Spectate, error_message
from wage.server.protocol.refusals import storage_unavailable
from wage.server.protocol.sender import Message, Sender, Socket
from wage.server.registry.sessions import Sessions
from wage.server.session.admission import JoiningSocket
from wage.server.session.player_tokens import recognise
from wage.server.session.seat import Seat
from wage.server.session.session import Session
from wage.server.session.subscriber import Subscriber
from wage.server.ws.relay import RelayedSocket

log = logging.getLogger(__name__)

EXPLAIN_SECONDS = 15


class Connection:
    def __init__(
        self, socket: Socket, sessions: Sessions, address: str, detour: RelayedSocket | None = None
    ) -> None:
        self._detour = detour
        self._sessions = sessions
        self._address = address
        self._limits = sessions.settings.limits
        self._clock = sessions.settings.clock
        self._socket = socket
        self._line = Sender(socket, sessions.settings)
        # With a session but no viewer, this socket is waiting at the door.
        self._session: Session | None = None
        self._viewer: Subscriber | None = None
        self._held: asyncio.Task[None] | None = None
        self._deadline = asyncio.get_running_loop().call_later(self._limits.join_seconds, self._time_out)
        self._warned_at = self._explained_at = -math.inf
        sessions.gate.add_stranger(address, self._make_room)

    def received(self, data: bytes) -> None:
        """Whatever the message, the socket stays open."""
        if self._line.open:
            try:
                message = self._decode(data)
                if not (self._detour and self._detour.takes(data)):
                    self._dispatch(message)
            except Exception:
                with self._answering_errors(data):  # Only now, since entering it takes as long as a fix does.
                    raise

    def received_too_soon(self, data: bytes) -> None:
        """A message past the socket's rate. An SOS counts all the same."""
        if not self._line.open:
            return
        with self._answering_errors(data):
            if isinstance(message := self._decode(data), messages.Sos):
                self.received(data)
            # Whoever gave an id is waiting for an answer. The rest need telling only now and then.
            elif getattr(message, "id", None) is not None or self._clock() - self._warned_at >= 1:
                self._warned_at, limit = self._clock(), self._limits.messages_per_second
                warning = f"That did not count: the limit is {limit:g} messages a second."
                raise Refusal(RefusalCode.TOO_FAST, warning, limit=limit, burst=self._limits.message_burst)

    def closed(self) -> None:
        """The socket has gone. Its player has not left, and may come back."""
        self._line.open = False
        self._stop_waiting()
        if self._held:
            self._held.cancel()
        if self._session and self._viewer:
            self._session.audience.remove(self._viewer)
        elif self._session:
            self._sessions.gate.note_leaving(self._address, self._session.code)
            self._session.door.hang_up(self._line)

    @contextmanager
    def _answering_errors(self, data: bytes = b"") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._answer(error_message(refusal, self._line.encoding.id_in(data)))
        except Exception:
            log.exception("A websocket message could not be handled")
            fault = Refusal(RefusalCode.INTERNAL_ERROR, "The server could not handle that. Try again.")
            self._answer(error_message(fault, self._line.encoding.id_in(data)))

    def _decode(self, data: bytes) -> Incoming:
        if len(data) > (limit := self._limits.message_bytes):
            raise Refusal(RefusalCode.BAD_MESSAGE, f"A message may be at most {limit} bytes.", limit=limit)
        return self._line.encoding.decode(data)

    def _dispatch(self, message: Incoming) -> None:
        session, viewer = self._session, self._viewer
        seat = viewer.seat if viewer else None
        if isinstance(message, messages.Location) and session and seat:
            try:
                session.phones.locate_by_page(seat, message.position)
            except Refusal as refusal:
                if refusal.code != RefusalCode.STORAGE_UNAVAILABLE:
                    raise
                self._explain_the_wait()
        elif isinstance(message, Join | Spectate):
            self._enter(message)
        elif isinstance(message, messages.Ping):
            if session and seat:
                session.phones.hear(seat)
            self._answer({"type": "pong"})
        elif isinstance(message, messages.SeeAs):
            if not (session and viewer) or seat:
                raise Refusal(RefusalCode.NOT_GM, 'Only a console can do that. Send "spectate" first.')
            viewer.see_as(message.player_id)
            if not session.outbox.full:
                session.audience.refresh(viewer)
        elif session and viewer and seat:
            self._play(session, viewer, seat, message)
        elif session is None or viewer:
            raise Refusal(RefusalCode.NOT_JOINED, 'Only a player can do that. Send "join" first.')
        elif isinstance(message, messages.Leave):
            session.door.leave(self._line)
        elif not isinstance(message, messages.Location):
            raise Refusal(RefusalCode.NOT_ADMITTED, "The host has not let you in yet.")

    def _explain_the_wait(self) -> None:
        """A fix is not the player's doing, so there is nothing for them to try again."""
        if self._clock() - self._explained_at >= EXPLAIN_SECONDS:
            self._explained_at = self._clock()
            raise Refusal(
                RefusalCode.STORAGE_UNAVAILABLE,
                "The server cannot save just now. The game waits until it can.",
            )

    def _play(self, session: Session, viewer: Subscriber, seat: Seat, message: FromPlayer) -> None:
        phones = session.phones
        phones.hear(seat)
        session.stir()
        if isinstance(message, messages.Sos):
            if (peers := self._sessions.peers) and peers.may_be_superseded:
                self._line.close()  # It might be told "sent" with no console here. It will call again.
                return
            session.alerts.sos(seat, message)
            if message.id is not None:
                self._answer(_ack(message.id, session.table.seq))
            return
        if session.outbox.full:
            raise storage_unavailable()
        id, seq, reply = None, 0, None
        match message:
            case messages.Action():
                id, seq = message.id, phones.act(seat, message)
            case messages.Chat():
                id, seq = message.id, session.chat.from_player(seat.player_id, message)
            case messages.ChooseTeam():
                seat.pace.changes.spend(self._clock(), "changes")
                phones.choose_team(seat, message.team_id)
            case messages.SetCompanions():
                seat.pace.changes.spend(self._clock(), "changes")
                phones.set_companions(seat, message.names)
            case messages.AskTracker():
                token = viewer.tracker_token
                reply = self._sessions.trackers.issue(session, seat, token).setup(token)
            case messages.Leave():
                phones.send_off(seat, "left", "You have left the game.")
                self._sessions.gate.note_leaving(self._address, session.code)
        if id is not None:
            reply = _ack(id, seq)
        session.outbox.post(
            None if reply is None else partial(self._line.send, reply),
            otherwise=partial(self._line.send, error_message(storage_unavailable(), id)),
        )

    def _enter(self, message: Join | Spectate) -> None:
        if self._session or self._held:
            raise Refusal(
                RefusalCode.ALREADY_JOINED, "This socket has joined already. Open another to join again."
            )
        asked_at = time.monotonic()
        if not self._sessions.gate.lets_try(self._address, message.session_id, *_secrets_in(message)):
            self._held = asyncio.create_task(self._enter_later(message, throttled_at=asked_at))
        elif self._sessions.is_away(message.session_id) or self._may_be_elsewhere(message.session_id):
            self._held = asyncio.create_task(self._enter_later(message))
        else:
            self._enter_session(self._sessions.find(message.session_id), message)
        if self._held and self._detour:
            self._detour.begin()

    def _may_be_elsewhere(self, code: str) -> bool:
        return self._detour is not None and not self._sessions.is_here(code)

    async def _enter_later(self, message: Join | Spectate, throttled_at: float | None = None) -> None:
        code, secrets = message.session_id, _secrets_in(message)
        with self._answering_errors():
            try:
                if throttled_at is not None:
                    await self._sessions.gate.turn_away(throttled_at, self._address, code, *secrets)
                if self._detour and await self._detour.follow(code, self._line, self._stop_waiting):
                    return
                session = await self._sessions.open(code)
            finally:
                self._held = None
            if self._line.open:
                self._enter_session(session, message)
        for data in self._detour.end() if self._detour else ():
            self.received(data)

    def _enter_session(self, session: Session, message: Join | Spectate) -> None:
        if session.outbox.full:
            raise storage_unavailable()
        if isinstance(message, Spectate):
            self._sessions.check_gm(session, message.token)
            self._let_in(session.audience.admit_console(self._line))
        elif viewer := recognise(session, message, self._line):
            self._let_in(viewer)
        else:
            self._sessions.gate.check_joining(self._address, session.code)
            session.door.knock(message, JoiningSocket(self._line, self._let_in))
        self._session = session
        self._stop_waiting()

    def _stop_waiting(self) -> None:
        self._deadline.cancel()
        self._sessions.gate.remove_stranger(self._address, self._make_room)

    def _let_in(self, viewer: Subscriber) -> None:
        self._viewer = viewer

    def _answer(self, message: Message) -> None:
        if self._session:
            self._session.audience.answer(self._line, message)
        else:
            self._line.send(message)

    def _time_out(self) -> None:
        seconds = self._limits.join_seconds
        late = f'A socket must "join" or "spectate" within {seconds:g} seconds.'
        self._line.turn_back(Refusal(RefusalCode.JOIN_TIMEOUT, late, limitMs=round(seconds * 1000)))

    def _make_room(self) -> None:
        limit = self._limits.unjoined_sockets
        crowded = f"One network may have at most {limit} connections that have not joined."
        self._line.send(error_message(Refusal(RefusalCode.JOIN_TIMEOUT, crowded, limit=limit)))
        self._line.open = False
        self._socket.abort()


def _secrets_in(message: Join | Spectate) -> tuple[str | None, ...]:
    return (message.token, message.invite, message.join_id) if isinstance(message, Join) else (message.token,)


def _ack(id: MessageId, seq: int) -> Message:
    return {"type": "ack", "id": id, "seq": seq}
