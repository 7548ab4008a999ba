"""Commands that remove, rename and bench players, and set their teams."""

from typing import Literal

from msgspec.structs import replace
from pydantic import Field

from wage.engine import inputs
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.protocol.http_models import Id, Text
from wage.server.protocol.replies import Accepted
from wage.server.session.state import teams
from wage.server.storage.records import Applicant, Lineup


class Kick(BaseCommand):
    """Take a person out of the session, so that their token stops working; or turn away one who waits."""

    type: Literal["kick"]
    player_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        session = context.session
        if seat := session.seats.get(self.player_id):
            session.players.remove(seat, "kicked", tr("The host has taken you out of the game."))
        elif applicant := session.records.get(Applicant, self.player_id):
            session.admission.decline(applicant)
        elif session.game.player(self.player_id):
            session.submit(inputs.RemoveBot(self.player_id))
        else:
            raise Refusal(
                RefusalCode.UNKNOWN_PLAYER,
                tr("There is no such player in this game."),
                playerId=self.player_id,
            )
        return context.done()


class Rename(BaseCommand):
    """Give a player another name."""

    type: Literal["rename"]
    player_id: Id
    name: Text

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.Rename(self.player_id, self.name))


class Assign(BaseCommand):
    """Move players to a team."""

    type: Literal["assign"]
    player_ids: list[Id] = Field(min_length=1, max_length=2000)
    team_id: Id

    async def run(self, context: CommandContext) -> Accepted:
        accepted = context.submit(inputs.Assign(self.player_ids, self.team_id))
        if lineup := context.session.records.get(Lineup):
            context.session.journal.write(Lineup(lineup.teams | dict.fromkeys(self.player_ids, self.team_id)))
        return accepted


class TeamChoice(BaseCommand):
    """Let players choose their own teams in the lobby, or not."""

    type: Literal["team_choice"]
    on: bool

    async def run(self, context: CommandContext) -> Accepted:
        context.session.writer.write(replace(context.session.journal.session_settings, team_choice=self.on))
        return context.done()


class ShuffleTeams(BaseCommand):
    """Deal the people out to the teams afresh, evenly. In the lobby."""

    type: Literal["shuffle_teams"]

    async def run(self, context: CommandContext) -> Accepted:
        game = context.session.game
        if game.world.status != "lobby":
            raise Refusal(RefusalCode.ALREADY_STARTED, tr("Teams can be shuffled only before the start."))
        if not game.has_open_teams:
            raise Refusal(RefusalCode.NO_TEAMS, tr("This game has no teams to deal people out to."))
        return context.submit(*teams.shuffled(game))


class Bench(BaseCommand):
    """Have a player sit out, keeping their score; or put them back in play."""

    type: Literal["bench"]
    player_id: Id
    on: bool = True

    async def run(self, context: CommandContext) -> Accepted:
        return context.submit(inputs.Bench(self.player_id, self.on))
