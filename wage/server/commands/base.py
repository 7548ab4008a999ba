"""The base class of commands, and the context that they run in."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec.structs import replace

from wage.engine.inputs import Input, MapEdit
from wage.server.common.input_limits import check_input
from wage.server.protocol.http_models import Request
from wage.server.protocol.replies import Accepted
from wage.server.session.session import Session
from wage.server.storage.saved_rulesets import SavedRulesets


@dataclass(frozen=True, slots=True)
class CommandContext:
    """The session that a command is for, and what else the command may use."""

    session: Session
    rulesets: SavedRulesets
    has_host_key: bool
    token: str
    """The GM token or host key that the command came with."""

    @property
    def cohost_id(self) -> str | None:
        """The id of the co-host link that the command came with."""
        return self.session.credentials.cohost_of(self.token)

    def submit(self, *inputs: Input, zone_id: str | None = None, step: int | None = None) -> Accepted:
        """Apply all of the inputs to the game and return the reply, or raise a `Refusal`.

        Their edits to the map are one step for `undo_map`, along with any just before that had this `step`.
        """
        step = step or -self.session.journal.seq  # A client's own numbers are positive.
        inputs = tuple(replace(one, step=step) if isinstance(one, MapEdit) else one for one in inputs)
        for input in inputs:
            check_input(self.session.game, input, self.session.settings.limits)
        seq = self.session.submit(*inputs)
        accepted: Accepted = {"seq": seq, "gameNumber": self.session.journal.game_number}
        if zone_id is not None:
            accepted["zoneId"] = zone_id
        return accepted

    def done(self, url: str | None = None) -> Accepted:
        """The reply to a command that did not go through `submit`."""
        journal = self.session.journal
        accepted: Accepted = {"seq": journal.seq, "gameNumber": journal.game_number}
        if url is not None:
            accepted["url"] = url
        return accepted


class BaseCommand(Request):
    urgent: ClassVar[bool] = False
    """Safety depends on it, so it uses `RecordWriter.write_urgently` and succeeds on a full disk."""

    async def run(self, context: CommandContext) -> Accepted:
        """Carry it out, or raise a `Refusal` and change nothing."""
        raise NotImplementedError
