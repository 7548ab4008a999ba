"""Standings over all the games that a group has finished."""

from collections import Counter
from typing import TYPE_CHECKING

from wage.server.protocol.sender import Message
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import GameFinished

if TYPE_CHECKING:
    from wage.server.session.session import Session


def record_result(session: "Session") -> None:
    """The game has ended, has reopened, or has another result. Whoever was sitting out did not play it."""
    table, world = session.table, session.game.world
    if world.result is None:
        session.erase(GameFinished, str(table.game_number))
        return
    people = {person.id: person.name for person in session.people() if person.id in world.names}
    if earlier := session.notebook.get(GameFinished, str(table.game_number)):
        people = earlier.people | people  # Some may have gone home since.
    winners = {id: world.names[id] for id in world.result.winners}
    table.note(GameFinished(table.game_number, session.game.ruleset.spec.name, people, winners))
    for oldest in session.notebook.all(GameFinished)[: -session.settings.limits.games]:
        table.note(erasure_of(oldest))


def evening_of(games: list[GameFinished], names_now: dict[str, str]) -> Message:
    names = {id: names_now.get(id, name) for game in games for id, name in game.people.items()}
    played = Counter(id for game in games for id in game.people)
    wins = Counter(id for game in games for id in game.winners)
    ranks: dict[int, int] = {}
    standings = []
    for place, id in enumerate(sorted(names, key=lambda id: (-wins[id], names[id].casefold())), 1):
        rank = ranks.setdefault(wins[id], place)
        standings.append({"id": id, "name": names[id], "played": played[id], "wins": wins[id], "rank": rank})
    return {
        "games": [
            {
                "number": game.number,
                "name": game.name,
                "winners": list(game.winners),
                "winnerNames": [names.get(id, name) for id, name in game.winners.items()],
            }
            for game in games
        ],
        "standings": standings,
    }
