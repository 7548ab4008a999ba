"""The command that sets when a session opens and when its game starts."""

from typing import Literal

from pydantic import Field

from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.common.keep_until import Moment, check_ahead
from wage.server.protocol.replies import Accepted
from wage.server.settings import Settings
from wage.server.storage.records import Schedule


def checked_schedule(
    opens_at: int | None, starts_at: int | None, settings: Settings, before: Schedule | None = None
) -> Schedule:
    """Raises a `Refusal`. An opening that is unchanged from `before` may have passed."""
    now, max_days = settings.now_ms(), settings.limits.keep_days
    too_far = tr("A time can be set at most {days:g} days ahead.", days=max_days)
    if before is None or opens_at != before.opens_at:
        check_ahead(opens_at, now, max_days, RefusalCode.BAD_SCHEDULE, too_far)
    check_ahead(starts_at, now, max_days, RefusalCode.BAD_SCHEDULE, too_far)
    if opens_at and starts_at and starts_at <= opens_at:
        raise Refusal(
            RefusalCode.BAD_SCHEDULE, tr("The start must be after the opening, so that people can join.")
        )
    return Schedule(opens_at, starts_at)


class SetSchedule(BaseCommand):
    """In the lobby, set when joining opens and the game starts. Null clears a time; one left out stays."""

    type: Literal["schedule"]
    opens_at: Moment | None = Field(None, description="Nobody can join before then.")
    starts_at: Moment | None = Field(None, description="The game starts by itself then.")

    async def run(self, context: CommandContext) -> Accepted:
        session, given = context.session, self.model_fields_set
        if session.game.world.status != "lobby":
            raise Refusal(RefusalCode.ALREADY_STARTED, tr("Times can be set only before a game starts."))
        before = session.journal.schedule
        opens_at = self.opens_at if "opens_at" in given else before.opens_at
        starts_at = self.starts_at if "starts_at" in given else before.pending_start
        session.writer.write(checked_schedule(opens_at, starts_at, session.settings, before))
        return context.done()
