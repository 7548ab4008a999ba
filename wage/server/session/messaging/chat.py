"""Chat and announcements. Who a message is for is settled as it is sent, and never changes."""

from dataclasses import dataclass
from functools import partial

from wage.engine.inspector import Inspector
from wage.engine.state.notices import Event, Log, Notice
from wage.engine.wire.events import AnnouncementEvent
from wage.i18n import tr, trc
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol import messages
from wage.server.protocol.messages import Channel, MessageId
from wage.server.protocol.outgoing import ChatHistoryMessage, NewChatMessage
from wage.server.protocol.views import ChatMessage
from wage.server.session.messaging.notifier import Notifier
from wage.server.session.push.hosts import HostPushes
from wage.server.session.push.players import PlayerPushes
from wage.server.session.state.seats import Seats
from wage.server.session.state.subscribers import Subscribers
from wage.server.session.state.teams import people
from wage.server.session.state.writer import RecordWriter
from wage.server.settings import Settings
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.outbox import Outbox
from wage.server.storage.record_index import RecordIndex, erasure_of
from wage.server.storage.records import ChatSent, Seated
from wage.typed_text import without_controls

FROM_GM = "gm"


@dataclass(eq=False)
class Chat:
    _journal: JournaledGame
    _writer: RecordWriter
    _outbox: Outbox
    _seats: Seats
    _subscribers: Subscribers
    _notifier: Notifier
    _host_pushes: HostPushes
    _player_pushes: PlayerPushes
    _settings: Settings

    def from_player(self, player_id: str, message: messages.Chat) -> int:
        """Returns the `seq` to acknowledge it with. Sent again with the same id, it is not repeated."""
        text = without_controls(message.text).strip()
        for sent in self._journal.records.all(ChatSent) if message.id is not None else ():
            if (sent.sender, sent.message_id, sent.text) == (player_id, message.id, text):
                return sent.seq
        player = self._journal.game.require_player(player_id)
        if message.channel in ("team", "secret") and player.team_id is None:
            raise Refusal(RefusalCode.NO_TEAM, tr("You are on no team. Write to everyone, or to the host."))
        self._seats.require(player_id).rate_limits.chats.spend(self._settings.clock(), "messages")
        seen_on = Inspector(self._journal.game).apparent_team(player) or player.team_id
        team_id = {"team": seen_on, "secret": player.team_id}.get(message.channel)
        with_id = player_id if message.channel == "gm" else None
        return self._send(
            player_id, player.name, message.text, team_id, with_id, message.id, message.age_ms
        ).seq

    def from_host(self, text: str, team_id: str | None, player_id: str | None, *, announce: bool) -> None:
        if team_id is not None:
            self._journal.game.require_team(team_id)
        if player_id is not None:
            self._seats.require(player_id)
        sent = self._send(FROM_GM, "Host", text, team_id, player_id, None)
        self._player_pushes.from_host(sent.text, sent.to, announce=announce)
        if announce:
            recipients = [seat.player_id for seat in self._seats.in_game()] if sent.to is None else sent.to
            event: AnnouncementEvent = {"type": "announcement", "text": sent.text}
            notices: list[Notice] = [Event(id, dict(event)) for id in recipients]
            notices.append(
                Log(self._journal.game.world.elapsed_ms, tr("The host announced: {text}", text=sent.text))
            )
            self._notifier.announce_urgently(*notices)

    def history(self, player_id: str | None) -> ChatHistoryMessage:
        """What was sent to a player; or to the host, who reads every channel."""
        history = self._journal.records.all(ChatSent)
        if player_id is not None:
            seated = self._journal.records.get(Seated, player_id)
            history = [
                sent
                for sent in history
                if seated and sent.number > seated.chat_after and (sent.to is None or player_id in sent.to)
            ]
        return {"type": "chat_history", "messages": [_as_message(sent) for sent in history]}

    def _send(
        self,
        sender: str,
        name: str,
        text: str,
        team_id: str | None,
        player_id: str | None,
        message_id: MessageId | None,
        waited_ms: int = 0,
    ) -> ChatSent:
        if not (text := without_controls(text).strip()):
            raise Refusal(RefusalCode.BAD_TEXT, tr("Type a message first."))
        if len(text) > (limit := self._settings.limits.chat_characters):
            raise Refusal(
                RefusalCode.BAD_TEXT,
                tr("A message can have at most {limit} characters.", limit=limit),
                limit=limit,
            )
        channel: Channel = "team" if team_id else "gm" if player_id else "all"
        to = [player_id] if player_id else None
        if team_id:
            game = self._journal.game
            to = [p.id for p in people(game) if team_id in (p.team_id, Inspector(game).apparent_team(p))]
        number, now, seq = (
            last_message_number(self._journal.records) + 1,
            self._settings.now_ms(),
            self._journal.seq,
        )
        sent = ChatSent(
            number,
            sender,
            name,
            text,
            channel,
            to,
            now,
            seq,
            team_id,
            player_id,
            message_id,
            self._settings.made_at(waited_ms),
        )
        history = [*self._journal.records.all(ChatSent), sent]
        # A host must be able to reach people, and they the host, even on a full disk.
        is_urgent = sender == FROM_GM or channel == "gm"
        write = self._writer.write_urgently if is_urgent else self._writer.write
        post = self._outbox.post_regardless if is_urgent else self._outbox.post
        write(sent, *map(erasure_of, _excess(history, self._settings.limits.chat_messages)))
        message: NewChatMessage = {"type": "chat", "message": _as_message(sent)}
        post(partial(self._subscribers.to_phones, message, to))
        post(partial(self._subscribers.to_consoles, message))
        if channel == "gm" and sender != FROM_GM:
            self._host_pushes.message(name, text)
        return sent


def _excess(history: list[ChatSent], limit: int) -> list[ChatSent]:
    """The oldest messages past the limit.

    The host's latest to everyone may fill a third of it, so that an absent phone still finds them.
    """
    if len(history) <= limit:
        return []
    to_all = [sent.number for sent in reversed(history) if sent.sender == FROM_GM and sent.to is None]
    spared = set(to_all[: limit // 3])
    return [sent for sent in history if sent.number not in spared][: len(history) - limit]


def last_message_number(records: RecordIndex) -> int:
    return max((sent.number for sent in records.all(ChatSent)), default=0)


def _as_message(sent: ChatSent) -> ChatMessage:
    message: ChatMessage = {
        "number": sent.number,
        "from": sent.sender,
        "name": trc("the sender of a message", "Host") if sent.sender == FROM_GM else sent.name,
        "text": sent.text,
        "channel": sent.channel,
        "sentAt": sent.sent_at,
    }
    if sent.team_id:
        message["teamId"] = sent.team_id
    if sent.player_id:
        message["playerId"] = sent.player_id
    if sent.made_at is not None:
        message["madeAt"] = sent.made_at
    return message
