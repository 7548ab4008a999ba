"""What every command is, and what it has to hand."""

from dataclasses import dataclass

from wage.engine.inputs import Input
from wage.server.common.input_limits import check_input
from wage.server.protocol.http_models import Accepted, Request
from wage.server.session.session import Session
from wage.server.storage.saved_rulesets import SavedRulesets


@dataclass(frozen=True, slots=True)
class CommandContext:
    """Where a GM gives a command."""

    session: Session
    rulesets: SavedRulesets
    has_host_key: bool

    def submit(self, *inputs: Input, zone_id: str | None = None) -> Accepted:
        for input in inputs:
            check_input(self.session.game, input, self.session.settings.limits)
        seq = self.session.submit(*inputs)
        return Accepted(seq=seq, game_number=self.session.journal.game_number, zone_id=zone_id)

    def done(self, url: str | None = None) -> Accepted:
        table = self.session.journal
        return Accepted(seq=table.seq, game_number=table.game_number, url=url)


class BaseCommand(Request):
    async def run(self, context: CommandContext) -> Accepted:
        """Carry it out, or raise a `Refusal` and change nothing."""
        raise NotImplementedError
