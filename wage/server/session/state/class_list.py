"""The class list against the people who are here: who has joined, and which team each belongs in."""

from wage.engine import Game
from wage.server.protocol.views import ClassListEntry
from wage.server.session.state import teams
from wage.server.storage.record_index import RecordIndex
from wage.server.storage.records import Applicant, ClassList, Companions, ListedName, Seated
from wage.typed_text import comparison_key


def listed(records: RecordIndex) -> dict[str, ListedName]:
    """By the `comparison_key` of each name."""
    class_list = records.get(ClassList)
    return {comparison_key(one.name): one for one in class_list.names} if class_list else {}


def players_by_key(game: Game, records: RecordIndex) -> dict[str, str]:
    """The id of the player who has each listed name, or who joined with it and has no other listed one."""
    names, found = listed(records), {}
    for person in teams.people(game):
        seated = records.get(Seated, person.id)
        if (key := comparison_key(person.name)) in names:
            found[key] = person.id
        elif seated and (key := comparison_key(seated.joined_as)) in names:
            found.setdefault(key, person.id)
    return found


def entries(game: Game, records: RecordIndex) -> list[ClassListEntry]:
    """The whole list, for the host. Someone who shares a phone has joined too."""
    if not (names := listed(records)):
        return []
    sharing = (comparison_key(name) for record in records.all(Companions) for name in record.names)
    joined = {*players_by_key(game, records), *sharing}
    return [{"name": one.name, "team": one.team, "joined": key in joined} for key, one in names.items()]


def free_names(game: Game, records: RecordIndex) -> list[str]:
    """The names that a newcomer may pick."""
    waiting = {comparison_key(one.name) for one in records.all(Applicant)}
    absent = (entry["name"] for entry in entries(game, records) if not entry["joined"])
    return [name for name in absent if comparison_key(name) not in waiting]


def team_of(game: Game, records: RecordIndex, name: str) -> str | None:
    """The id of the team that the list gives a newcomer, if this game has it and leaves teams to people."""
    entry = listed(records).get(comparison_key(name))
    if entry is None or entry.team is None or not game.has_open_teams:
        return None
    return teams.ids_by_name(game).get(comparison_key(entry.team))
