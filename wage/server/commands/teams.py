"""Commands that set a game's teams and the session's class list."""

from collections import defaultdict
from typing import Literal

from msgspec.structs import replace
from pydantic import Field

from wage.engine import Game, inputs
from wage.engine.mechanics.teams import MAX_TEAMS, check_entries
from wage.i18n import tr
from wage.refusal import Refusal, RefusalCode
from wage.server.commands.base import BaseCommand, CommandContext
from wage.server.common.pasted_names import MAX_CHARACTERS, read_names
from wage.server.protocol.http_models import Id, Request, Text
from wage.server.protocol.language import REQUEST_LANGUAGE
from wage.server.protocol.replies import Accepted, ClassListPreview
from wage.server.session.session import Session
from wage.server.session.state import class_list, teams
from wage.server.storage.records import ClassList, ListedName
from wage.typed_text import comparison_key

_MAX_PROBLEMS = 20


class WantedTeam(Request):
    name: Text
    id: Id | None = Field(None, description="Left out, it is the team of that name, or else a new one.")
    color: Id | None = Field(None, description="Left out, it stays as it is, or is unlike the others.")


class SetTeams(BaseCommand):
    """Replace the teams, in the lobby of a game whose setup's `maxTeams` is not null."""

    type: Literal["set_teams"]
    teams: list[WantedTeam] = Field(min_length=1, max_length=MAX_TEAMS)

    async def run(self, context: CommandContext) -> Accepted:
        session = context.session
        old_ids = teams.ids_by_name(session.game)
        wanted = [teams.WantedTeam(team.name, team.id, team.color) for team in self.teams]
        accepted = context.submit(teams.setting(session.game, wanted))
        if before := session.records.get(ClassList):
            present = session.game.world.teams
            renamed = {key: present[id].name for key, id in old_ids.items() if id in present}
            names = [
                replace(n, team=n.team and renamed.get(comparison_key(n.team), n.team)) for n in before.names
            ]
            if names != before.names:
                session.journal.write(ClassList(names))
        return accepted


class SetClassList(BaseCommand):
    """Set the names that invited players pick from, and make their teams. Empty text removes the list."""

    type: Literal["set_class_list"]
    text: str = Field(max_length=MAX_CHARACTERS, description="A row for each person: a name, then any team.")
    last_column: Literal["team", "name"] | None = Field(None, description="For rows without headings.")
    preview: bool = Field(False, description="Answer with `classList`, and change nothing.")

    async def run(self, context: CommandContext) -> Accepted:
        session = context.session
        last_is_team = None if self.last_column is None else self.last_column == "team"
        read = read_names(
            self.text, session.settings.limits.name_characters, last_is_team, REQUEST_LANGUAGE.get()
        )
        names = [ListedName(*one) for one in read.names]
        present = teams.ids_by_name(session.game)
        missing = [team for team in _teams_in(names) if comparison_key(team) not in present]
        change = _teams_for(session, names) if missing and _may_set_teams(session.game) else None
        kept = {team.id for team in change.teams} if change else set(present.values())
        understood: ClassListPreview = {
            "names": [{"name": one.name, "team": one.team} for one in names],
            "problems": [{"row": row, "message": text} for row, text in read.problems[:_MAX_PROBLEMS]],
            "isGuess": read.is_guess,
            "newTeams": missing if change else [],
            "removedTeams": [team.name for team in session.game.world.teams.values() if team.id not in kept],
            "unknownTeams": [] if change else missing,
        }
        if not self.preview:
            if problems := understood["problems"]:
                message = tr("Row {row}: {problem}", row=problems[0]["row"], problem=problems[0]["message"])
                raise Refusal(RefusalCode.BAD_CLASS_LIST, message, problems=problems)
            _store(context, names, change)
        return {**context.done(), "classList": understood}


def _may_set_teams(game: Game) -> bool:
    return game.world.status == "lobby" and game.ruleset.has_interchangeable_teams


def _teams_in(names: list[ListedName]) -> list[str]:
    return list(dict.fromkeys(one.team for one in names if one.team))


def _teams_for(session: Session, names: list[ListedName]) -> inputs.SetTeams:
    """The list's teams replace the ruleset's and an earlier list's. Those that the host made stay."""
    listed = _teams_in(names)
    earlier = _teams_in(list(class_list.listed(session.records).values()))
    replaced = {comparison_key(team) for team in (*listed, *earlier)}
    own = [team.name for team in session.game.world.host_teams if comparison_key(team.name) not in replaced]
    change = teams.setting(session.game, [teams.WantedTeam(name) for name in (*own, *listed)])
    check_entries(change.teams)
    return change


def _store(context: CommandContext, names: list[ListedName], change: inputs.SetTeams | None) -> None:
    session = context.session
    earlier, old_teams = class_list.listed(session.records), set(session.game.world.teams)
    session.writer.check_open()
    if change:
        context.submit(change)
    if not names:
        session.journal.erase(ClassList)
        return
    session.journal.write(ClassList(names))
    if _teams_in(names) and not _teams_in(list(earlier.values())):
        session.journal.write(replace(session.journal.session_settings, team_choice=False))
    if session.game.world.status == "lobby" and session.game.has_open_teams:
        _move_those_here(context, earlier, old_teams)


def _move_those_here(context: CommandContext, earlier: dict[str, ListedName], old_teams: set[str]) -> None:
    """Only where the row or the team is new, so that adding a name undoes none of the host's own moves."""
    game, records = context.session.game, context.session.records
    listed, ids, moves = (
        class_list.listed(records),
        teams.ids_by_name(game),
        defaultdict[str, list[str]](list),
    )
    for key, player_id in class_list.players_by_key(game, records).items():
        team_id = ids.get(comparison_key(listed[key].team or ""))
        if team_id and (listed[key] != earlier.get(key) or team_id not in old_teams):
            moves[team_id].append(player_id)
    if moves:
        context.submit(*(inputs.Assign(player_ids, team_id) for team_id, player_ids in moves.items()))
