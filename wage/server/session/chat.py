"""Chat and announcements. Who a message is for is settled as it is sent, and never changes."""

from functools import partial
from typing import TYPE_CHECKING

from wage.engine.mechanics import roster
from wage.engine.state.notices import Event, Log, Notice
from wage.refusal import Refusal, RefusalCode
from wage.server.protocol import messages
from wage.server.protocol.messages import Channel, MessageId
from wage.server.protocol.sender import Message
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import ChatSent, Seated

if TYPE_CHECKING:
    from wage.server.session.session import Session

FROM_GM = "gm"


class Chat:
    def __init__(self, session: "Session") -> None:
        self._session = session

    @property
    def last_number(self) -> int:
        return max((said.number for said in self._session.notebook.all(ChatSent)), default=0)

    def from_player(self, player_id: str, message: messages.Chat) -> int:
        """Returns the `seq` to acknowledge it with. Sent again with the same id, it is not said again."""
        for said in self._session.notebook.all(ChatSent) if message.id is not None else ():
            if (said.sender, said.message_id, said.text) == (player_id, message.id, message.text.strip()):
                return said.seq
        player = roster.known(self._session.game.play, player_id)
        if message.channel == "team" and player.team_id is None:
            raise Refusal(RefusalCode.NO_TEAM, "You are on no team. Write to everyone, or to the host.")
        self._session.phones.seat(player_id).pace.chats.spend(self._session.settings.clock(), "messages")
        team_id = player.team_id if message.channel == "team" else None
        with_id = player_id if message.channel == "gm" else None
        return self._say(player_id, player.name, message.text, team_id, with_id, message.id).seq

    def from_gm(self, text: str, team_id: str | None, player_id: str | None, *, announce: bool) -> None:
        session = self._session
        if team_id is not None:
            roster.check_team(session.game.play, team_id)
        if player_id is not None:
            session.phones.seat(player_id)
        said = self._say(FROM_GM, "Host", text, team_id, player_id, None)
        if announce:
            hearers = [seat.player_id for seat in session.phones.playing()] if said.to is None else said.to
            notices: list[Notice] = [Event(id, {"type": "announcement", "text": said.text}) for id in hearers]
            notices.append(Log(session.game.world.elapsed_ms, f"The host announced: {said.text}"))
            session.tell(*notices)

    def history(self, player_id: str | None) -> Message:
        """What was sent to a player; or to the GM, who reads every channel."""
        history = self._session.notebook.all(ChatSent)
        if player_id is not None:
            seated = self._session.notebook.get(Seated, player_id)
            history = [
                said
                for said in history
                if seated and said.number > seated.chat_after and (said.to is None or player_id in said.to)
            ]
        return {"type": "chat_history", "messages": [_as_message(said) for said in history]}

    def _say(
        self,
        sender: str,
        name: str,
        text: str,
        team_id: str | None,
        player_id: str | None,
        message_id: MessageId | None,
    ) -> ChatSent:
        session = self._session
        if not (text := text.strip()):
            raise Refusal(RefusalCode.BAD_TEXT, "Type a message first.")
        if len(text) > (limit := session.settings.limits.chat_characters):
            raise Refusal(
                RefusalCode.BAD_TEXT, f"A message can have at most {limit} characters.", limit=limit
            )
        channel: Channel = "team" if team_id else "gm" if player_id else "all"
        to = [player_id] if player_id else None
        if team_id:
            to = [p.id for p in session.people() if p.team_id == team_id]
        number, now, seq = self.last_number + 1, session.now_ms(), session.table.seq
        said = ChatSent(number, sender, name, text, channel, to, now, seq, team_id, player_id, message_id)
        history = [*session.notebook.all(ChatSent), said]
        session.note(said, *map(erasure_of, history[: -session.settings.limits.chat_messages]))
        message = {"type": "chat", "message": _as_message(said)}
        session.outbox.post(partial(session.audience.to_phones, message, to))
        session.outbox.post(partial(session.audience.to_consoles, message))
        return said


def _as_message(said: ChatSent) -> Message:
    return {
        "number": said.number,
        "from": said.sender,
        "name": said.name,
        "text": said.text,
        "channel": said.channel,
        **({"teamId": said.team_id} if said.team_id else {}),
        **({"playerId": said.player_id} if said.player_id else {}),
        "sentAt": said.sent_at,
    }
