"""Standings over all the games that a group has finished."""

from collections import Counter

from wage.server.protocol.views import Evening, EveningStanding
from wage.server.session.state import teams
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.record_index import erasure_of
from wage.server.storage.records import GameFinished


def record_result(journal: JournaledGame, max_games: int) -> None:
    """Call this when the game ends, reopens or gets another result. People on the bench did not play it."""
    world = journal.game.world
    if world.result is None:
        journal.erase(GameFinished, str(journal.game_number))
        return
    people = {person.id: person.name for person in teams.people(journal.game) if person.id in world.names}
    if earlier := journal.records.get(GameFinished, str(journal.game_number)):
        people = earlier.people | people  # Some may have gone home since.
    winners = {id: world.names[id] for id in world.result.winners}
    journal.write(GameFinished(journal.game_number, journal.game.ruleset.spec.name, people, winners))
    for oldest in journal.records.all(GameFinished)[:-max_games]:
        journal.write(erasure_of(oldest))


def evening_of(games: list[GameFinished], names_now: dict[str, str]) -> Evening:
    """The finished games, and everyone ranked by their wins."""
    names = {id: names_now.get(id, name) for game in games for id, name in game.people.items()}
    played = Counter(id for game in games for id in game.people)
    wins = Counter(id for game in games for id in game.winners)
    ranks: dict[int, int] = {}
    standings: list[EveningStanding] = []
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
