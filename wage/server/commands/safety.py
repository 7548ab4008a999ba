"""Commands for chat, announcements, alerts and the recall."""

from typing import Literal, Self

from pydantic import model_validator

from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.protocol.http_models import Id, LatLng, Text
from wage.server.protocol.replies import Accepted
from wage.server.storage.records import Recalled


class Say(BaseCommand):
    """Write to everyone, a team or one player. An announcement also takes over their screens."""

    type: Literal["chat", "announce"]
    text: Text
    team_id: Id | None = None
    player_id: Id | None = None

    @model_validator(mode="after")
    def _has_one_audience(self) -> Self:
        if self.team_id and self.player_id:
            raise ValueError('give "teamId" or "playerId", not both')
        return self

    async def run(self, context: CommandContext) -> Accepted:
        context.session.chat.from_host(
            self.text, self.team_id, self.player_id, announce=self.type == "announce"
        )
        return context.done()


class AckAlert(BaseCommand):
    """Say that an alert has been seen, so that it stops repeating."""

    type: Literal["ack_alert"]
    id: Id

    async def run(self, context: CommandContext) -> Accepted:
        context.session.alerts.acknowledge(self.id)
        return context.done()


class Recall(BaseCommand, LatLng):
    """Pause a running game and point every phone to a meeting place, until `close`, `start` or `resume`."""

    type: Literal["recall"]
    text: Text = ""

    async def run(self, context: CommandContext) -> Accepted:
        context.session.recall.call(
            Recalled(self.lat, self.lng, self.text.strip() or "Come to the meeting place.")
        )
        return context.done()


class Close(BaseCommand):
    """End a recall."""

    type: Literal["close"]

    async def run(self, context: CommandContext) -> Accepted:
        context.session.recall.close()
        return context.done()
