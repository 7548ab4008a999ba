"""One websocket's client: joining a session, and dispatching each incoming message."""

import asyncio
import logging
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial

from wage.i18n import ENGLISH, tr
from wage.refusal import Refusal, RefusalCode
from wage.server.common.tokens import tracker_token_for
from wage.server.protocol import messages
from wage.server.protocol.messages import FromPlayer, Incoming, Join, MessageId, Spectate
from wage.server.protocol.outgoing import AckMessage, Message, PongMessage, error_message
from wage.server.protocol.refusals import storage_unavailable
from wage.server.protocol.sender import Sender, Socket
from wage.server.registry.sessions import Sessions
from wage.server.session.joining.admission import JoiningSocket
from wage.server.session.session import Session
from wage.server.session.state.seats import Seat
from wage.server.session.state.subscribers import Subscriber
from wage.server.ws.delay import DelayMeter
from wage.server.ws.relay import RelayedSocket

log = logging.getLogger(__name__)

STORAGE_WARNING_SECONDS = 15
"""While the store is failing, a phone that sends fixes is told so at most this often."""

LOADING_EVERY_SECONDS = 1.5


class Connection:
    def __init__(
        self,
        socket: Socket,
        sessions: Sessions,
        address: str,
        relay: RelayedSocket | None = None,
        language: str = ENGLISH,
    ) -> None:
        self._relay = relay
        self._sessions = sessions
        self._address = address
        self._limits = sessions.settings.limits
        self._clock = sessions.settings.clock
        self._socket = socket
        self._sender = Sender(socket, sessions.settings, language)
        # With a session but no subscriber, this socket is waiting for the host to admit it.
        self._session: Session | None = None
        self._subscriber: Subscriber | None = None
        self._entering: asyncio.Task[None] | None = None
        self._join_deadline = asyncio.get_running_loop().call_later(self._limits.join_seconds, self._time_out)
        self._delays = DelayMeter()
        self._slept_before = 0.0
        self._warned_at = self._storage_warned_at = -math.inf
        sessions.unjoined.add(address, self._evict)

    def received(self, data: bytes) -> None:
        """Handle one message. A bad one is answered with an error, and the socket stays open."""
        if self._sender.open:
            try:
                message = self._decode(data)
                if not (self._relay and self._relay.intercept(data)):
                    self._dispatch(message)
            except Exception:
                # Entered only on failure, because a context manager costs as much as handling a fix.
                with self._answering_errors(data):
                    raise

    def received_over_rate(self, data: bytes) -> None:
        """Refuse a message that is over the socket's rate limit, unless it is an SOS."""
        if not self._sender.open:
            return
        with self._answering_errors(data):
            if isinstance(message := self._decode(data), messages.Sos):
                self.received(data)
            # A message with an id always gets an answer. Others get at most one warning a second.
            elif getattr(message, "id", None) is not None or self._clock() - self._warned_at >= 1:
                self._warned_at, limit = self._clock(), self._limits.messages_per_second
                warning = tr("That did not count: the limit is {limit:g} messages a second.", limit=limit)
                raise Refusal(RefusalCode.TOO_FAST, warning, limit=limit, burst=self._limits.message_burst)

    def closed(self) -> None:
        """The socket has gone. Its player has not left, and may come back."""
        self._sender.open = False
        self._cancel_join_deadline()
        if self._entering:
            self._entering.cancel()
        if self._session and self._subscriber:
            self._session.subscribers.remove(self._subscriber)
        elif self._session:
            self._sessions.join_throttle.record_leave(self._address, self._session.code)
            self._session.admission.disconnected(self._sender)

    @contextmanager
    def _answering_errors(self, data: bytes = b"") -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._answer(error_message(refusal, self._sender.encoding.id_in(data)))
        except Exception:
            log.exception("A websocket message could not be handled")
            fault = Refusal(RefusalCode.INTERNAL_ERROR, tr("The server could not handle that. Try again."))
            self._answer(error_message(fault, self._sender.encoding.id_in(data)))

    def _decode(self, data: bytes) -> Incoming:
        if len(data) > (limit := self._limits.message_bytes):
            with suppress(Refusal):
                fits = len(data) <= self._limits.late_batch_bytes
                if fits and isinstance(batch := self._sender.encoding.decode(data), messages.Late):
                    return batch
            raise Refusal(
                RefusalCode.BAD_MESSAGE,
                tr("A message may be at most {limit} bytes.", limit=limit),
                limit=limit,
            )
        return self._sender.encoding.decode(data)

    def _dispatch(self, message: Incoming) -> None:
        session, subscriber = self._session, self._subscriber
        seat = subscriber.seat if subscriber else None
        if isinstance(message, messages.Location) and session and seat:
            try:
                session.positions.check_wanted()
                if not session.journal.game.has_late_play:
                    delay_ms = self._delays.delay_ms(message.clock_ms, self._clock() * 1000)
                    session.positions.from_page(seat, message.position, message.age_ms + delay_ms)
                    return
                delay_ms = self._delay_ms(message)
                if session.late_inputs.must_queue(seat, is_stalled=self._delays.is_stalled):
                    session.late_inputs.add_fix(seat, message, self._stall_ms(delay_ms))
                else:
                    session.positions.from_page(seat, message.position, message.age_ms + delay_ms)
                    session.late_inputs.note_contact(seat, has_backlog=False)
            except Refusal as refusal:
                if refusal.code == RefusalCode.STORAGE_UNAVAILABLE:
                    self._warn_of_storage_failure()
                # A game that expects silence drops fixes while it catches up. The next does as well.
                elif not (refusal.code == RefusalCode.BUSY and session.game.expects_silence):
                    raise
        elif isinstance(message, Join | Spectate):
            self._enter(message)
        elif isinstance(message, messages.Ping):
            self._delay_ms(message)
            if session and seat:
                seat.gps_stopped = message.gps_stopped
                session.positions.mark_page_heard(seat)
                if not self._delays.is_stalled:
                    session.late_inputs.note_contact(seat, has_backlog=message.backlog)
            pong: PongMessage = {"type": "pong"}
            if message.clock_ms is not None or (session and session.game.has_late_play):
                pong["serverMs"] = self._sessions.settings.now_ms()
            self._answer(pong)
        elif isinstance(message, messages.OnScreen) and session and subscriber:
            if push_id := subscriber.player_id or message.push_id:
                session.push_queue.seen_on_screen(push_id)
        elif isinstance(message, messages.SeeAs):
            if not (session and subscriber) or seat:
                raise Refusal(RefusalCode.NOT_GM, 'Only a console can do that. Send "spectate" first.')
            if message.player_id is not None:
                session.game.require_player(message.player_id)
            subscriber.watch(message.player_id)
            if not session.outbox.full:
                session.subscribers.refresh(subscriber)
        elif session and subscriber and seat and not isinstance(message, messages.OnScreen):
            self._dispatch_from_player(session, subscriber, seat, message)
        elif session is None or subscriber:
            raise Refusal(RefusalCode.NOT_JOINED, 'Only a player can do that. Send "join" first.')
        elif isinstance(message, messages.Leave):
            session.admission.leave(self._sender)
        elif not isinstance(message, messages.Location):
            raise Refusal(RefusalCode.NOT_ADMITTED, tr("The host has not let you in yet."))

    def _delay_ms(
        self, message: Join | messages.Location | messages.Action | messages.Late | messages.Ping
    ) -> int:
        """Every timed message is measured, since the quickest of them is the baseline."""
        now = self._clock()
        if self._session and self._session.game.has_late_play:
            now += self._session.journal.notice_sleep() - self._slept_before
        return self._delays.delay_ms(message.clock_ms, now * 1000)

    def _stall_ms(self, delay_ms: int) -> int:
        return delay_ms if self._delays.is_stalled else 0

    def _warn_of_storage_failure(self) -> None:
        """The phone sends fixes by itself, so this refusal does not ask the player to try again."""
        if self._clock() - self._storage_warned_at >= STORAGE_WARNING_SECONDS:
            self._storage_warned_at = self._clock()
            raise Refusal(
                RefusalCode.STORAGE_UNAVAILABLE,
                tr("The server cannot save just now. The game waits until it can."),
            )

    def _dispatch_from_player(
        self, session: Session, subscriber: Subscriber, seat: Seat, message: FromPlayer
    ) -> None:
        players = session.players
        session.positions.mark_page_heard(seat)
        session.idle.mark_active()
        if isinstance(message, messages.Sos):
            if (peers := self._sessions.peers) and peers.may_be_superseded:
                # The consoles may be on another node by now, so an ack could be false. The phone resends.
                self._sender.close()
                return
            session.alerts.sos(seat, message)
            if message.id is not None:
                self._answer(_ack(message.id, session.journal.seq))
            return
        delay_ms = self._delay_ms(message) if isinstance(message, messages.Action | messages.Late) else 0
        late = session.late_inputs
        if isinstance(message, messages.Action) and late.must_queue(seat, is_stalled=self._delays.is_stalled):
            late.add_action(seat, message, self._stall_ms(delay_ms), self._sender.send)
            return
        if session.outbox.full:
            raise storage_unavailable()
        if isinstance(message, messages.Late):
            late.add_batch(seat, message, delay_ms, self._sender.send)
            return
        reply: Message | None = None
        id, seq = None, 0
        match message:
            case messages.Action():
                id, seq = message.id, players.act(seat, message, delay_ms)
            case messages.Chat():
                id, seq = message.id, session.chat.from_player(seat.player_id, message)
            case messages.ChooseTeam():
                seat.rate_limits.changes.spend(self._clock(), "changes")
                players.choose_team(seat, message.team_id)
            case messages.SetCompanions():
                seat.rate_limits.changes.spend(self._clock(), "changes")
                players.set_companions(seat, message.names)
            case messages.Screen():
                subscriber.screen_may_lock = message.may_lock
            case messages.AskTracker():
                session.positions.check_wanted()
                tracker_token = tracker_token_for(subscriber.player_token)
                tracker = session.trackers.issue(seat, tracker_token)
                self._sessions.trackers.add(tracker)
                reply = tracker.setup(tracker_token)
            case messages.AskPersonalLink():
                token = session.player_tokens.personal_link(
                    seat, subscriber.player_token, renew=message.renew
                )
                reply = {"type": "personal_link", "url": session.links.seat(token) if token else None}
            case messages.Leave():
                players.remove(seat, "left", tr("You have left the game."))
                self._sessions.join_throttle.record_leave(self._address, session.code)
        if id is not None:
            reply = _ack(id, seq)
        session.outbox.post(
            None if reply is None else partial(self._sender.send, reply),
            otherwise=partial(self._sender.send, error_message(storage_unavailable(), id)),
        )

    def _enter(self, message: Join | Spectate) -> None:
        if self._session or self._entering:
            raise Refusal(
                RefusalCode.ALREADY_JOINED, "This socket has joined already. Open another to join again."
            )
        if isinstance(message, Join):
            self._delay_ms(message)
        asked_at = time.monotonic()
        if not self._sessions.join_throttle.allows_attempt(
            self._address, message.session_id, *_secrets_in(message)
        ):
            self._entering = asyncio.create_task(self._enter_later(message, throttled_at=asked_at))
        elif self._must_wait_to_enter(message):
            self._entering = asyncio.create_task(self._enter_later(message))
        else:
            self._enter_session(self._sessions.find(message.session_id), message)
        if self._entering and self._relay:
            self._relay.start_buffering()

    def _must_wait_to_enter(self, message: Join | Spectate) -> bool:
        """For the session to load, to find its node, or to check that its host has not been withdrawn."""
        directory, code = self._sessions.directory, message.session_id
        return (
            directory.is_unloaded(code)
            or (self._relay is not None and not directory.is_local(code))
            or (isinstance(message, Spectate) and bool(directory.host_id_of(code)))
        )

    async def _enter_later(self, message: Join | Spectate, throttled_at: float | None = None) -> None:
        """For a client that is throttled, or that `_must_wait_to_enter`."""
        code, secrets = message.session_id, _secrets_in(message)
        with self._answering_errors():
            try:
                if throttled_at is not None:
                    await self._sessions.join_throttle.refuse_throttled(
                        throttled_at, self._address, code, *secrets
                    )
                if self._relay and await self._relay.relay_to_owner(
                    code, self._sender, self._cancel_join_deadline
                ):
                    return
                session = await self._open_with_progress(code)
            finally:
                self._entering = None
            if self._sender.open:
                self._enter_session(session, message)
        for data in self._relay.stop_buffering() if self._relay else ():
            self.received(data)

    async def _open_with_progress(self, code: str) -> Session:
        """While the session's journal is being replayed, the client is told how far, and has no deadline."""
        loop = asyncio.get_running_loop()
        timer: asyncio.TimerHandle

        def report() -> None:
            nonlocal timer
            timer = loop.call_later(LOADING_EVERY_SECONDS, report)
            if (share := self._sessions.loading_progress(code)) is not None:
                self._sender.send({"type": "loading", "progress": round(share, 3)})
                self._join_deadline.cancel()
                self._join_deadline = loop.call_later(self._limits.join_seconds, self._time_out)

        timer = loop.call_later(LOADING_EVERY_SECONDS, report)
        try:
            return await self._sessions.open(code)
        finally:
            timer.cancel()

    def _enter_session(self, session: Session, message: Join | Spectate) -> None:
        if session.outbox.full:
            raise storage_unavailable()
        if isinstance(message, Spectate):
            self._sessions.host_key.check_gm(session, message.token)
            cohost_id = session.credentials.cohost_of(message.token)
            self._set_subscriber(session.broadcaster.add_console(self._sender, message.token, cohost_id))
        elif returning := session.player_tokens.authenticate(message):
            seat, token = returning
            session.positions.mark_page_heard(seat)
            self._set_subscriber(session.broadcaster.add_phone(self._sender, seat, token, message.last_event))
        else:
            self._sessions.join_throttle.check_joining(self._address, session.code)
            session.admission.request_join(message, JoiningSocket(self._sender, self._set_subscriber))
        self._session, self._slept_before = session, session.journal.notice_sleep()
        self._cancel_join_deadline()

    def _cancel_join_deadline(self) -> None:
        self._join_deadline.cancel()
        self._sessions.unjoined.remove(self._address, self._evict)

    def _set_subscriber(self, subscriber: Subscriber) -> None:
        self._subscriber = subscriber

    def _answer(self, message: Message) -> None:
        if self._session:
            self._session.outbox.post_regardless(partial(self._sender.send, message))
        else:
            self._sender.send(message)

    def _time_out(self) -> None:
        seconds = self._limits.join_seconds
        late = f'A socket must "join" or "spectate" within {seconds:g} seconds.'
        self._sender.close_with_error(Refusal(RefusalCode.JOIN_TIMEOUT, late, limitMs=round(seconds * 1000)))

    def _evict(self) -> None:
        limit = self._limits.unjoined_sockets
        crowded = tr("One network may have at most {limit} connections that have not joined.", limit=limit)
        self._sender.send(error_message(Refusal(RefusalCode.JOIN_TIMEOUT, crowded, limit=limit)))
        self._sender.open = False
        self._socket.abort()


def _secrets_in(message: Join | Spectate) -> tuple[str | None, ...]:
    return (message.token, message.invite, message.join_id) if isinstance(message, Join) else (message.token,)


def _ack(id: MessageId, seq: int) -> AckMessage:
    return {"type": "ack", "id": id, "seq": seq}
