"""Commands for chat, announcements, alerts and the recall. All of them work on a full disk."""

from typing import Literal, Self

from pydantic import Field, model_validator

from wage.i18n import tr
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.protocol.http_models import Id, LatLng, Text
from wage.server.protocol.replies import Accepted
from wage.server.storage.records import Recalled
from wage.typed_text import without_controls


class _SafetyCommand(BaseCommand):
    urgent = True


class Say(_SafetyCommand):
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


class AckAlert(_SafetyCommand):
    """Say that an alert has been seen, so that it stops repeating."""

    type: Literal["ack_alert"]
    id: Id

    async def run(self, context: CommandContext) -> Accepted:
        context.session.alerts.acknowledge(self.id)
        return context.done()


class MarkSafe(_SafetyCommand):
    """End a call for help, on every console and on its player's phone."""

    type: Literal["mark_safe"]
    id: Id

    async def run(self, context: CommandContext) -> Accepted:
        context.session.alerts.mark_safe(self.id)
        return context.done()


class MarkBack(_SafetyCommand):
    """Tick or untick a person in the recall's register, or account for one who left while still out."""

    type: Literal["roll_call"]
    player_id: Id
    back: bool = True

    async def run(self, context: CommandContext) -> Accepted:
        context.session.roll_call.mark_by_hand(self.player_id, self.back)
        return context.done()


class Recall(_SafetyCommand, LatLng):
    """Pause a running game and point every phone to a meeting place, until `close`, `start` or `resume`."""

    type: Literal["recall"]
    text: Text = ""

    async def run(self, context: CommandContext) -> Accepted:
        context.session.recall.call(
            Recalled(
                self.lat, self.lng, without_controls(self.text).strip() or tr("Come to the meeting place.")
            )
        )
        return context.done()


class TestPush(_SafetyCommand):
    """Send a test notification to a host's device, after long enough to lock it."""

    type: Literal["test_push"]
    push_id: Id
    delay_seconds: int = Field(0, ge=0, le=30)

    async def run(self, context: CommandContext) -> Accepted:
        context.session.host_pushes.test(self.push_id, self.delay_seconds)
        return context.done()


class Close(_SafetyCommand):
    """End a recall."""

    type: Literal["close"]

    async def run(self, context: CommandContext) -> Accepted:
        context.session.recall.close()
        return context.done()
