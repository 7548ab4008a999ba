"""Standings over all the games that a group has finished."""

from collections import Counter

from msgspec.structs import replace

from wage.server.protocol.views import Evening, EveningStanding, FinishedGame
from wage.server.storage.journaled_game import JournaledGame
from wage.server.storage.record_index import RecordIndex, erasure_of
from wage.server.storage.records import GameFinished


def record_result(journal: JournaledGame, max_games: int, awaited: list[str]) -> None:
    """Call this when the game ends, reopens or gets another result. `awaited` counts only at its end."""
    game, number = journal.game, journal.game_number
    if (outcome := game.outcome()) is None:
        journal.erase(GameFinished, str(number))
        return
    finished = GameFinished(
        number,
        journal.game_name,
        people={one.id: one.name for one in outcome.players if not one.is_bot},
        winners={id: game.world.names[id] for id in outcome.result.winners},
        team_names=[game.world.teams[id].name for id in outcome.result.teams],
        lobbies_skipped=number - ordinal_of(journal.records, number),
        awaited=awaited,
    )
    earlier = journal.records.get(GameFinished, str(number))
    if earlier:
        finished = replace(
            finished, discarded=earlier.discarded, awaited=earlier.awaited, closed=earlier.closed
        )
    journal.write(finished)
    for oldest in sorted(journal.records.all(GameFinished), key=lambda game: game.number)[:-max_games]:
        journal.write(erasure_of(oldest))


def ordinal_of(records: RecordIndex, number: int) -> int:
    """A game's number among the session's played games. Every earlier game that started has finished."""
    games = records.all(GameFinished)
    last = max((game for game in games if game.number <= number), key=lambda game: game.number, default=None)
    if last is None:
        return number if games else 1
    return last.number - last.lobbies_skipped + (last.number < number)


def evening_of(finished: list[GameFinished], names_now: dict[str, str]) -> Evening:
    """The finished games, and everyone ranked by their wins in those that count."""
    games = [game for game in finished if not game.discarded]
    names = {id: names_now.get(id, name) for game in games for id, name in game.people.items()}
    played = Counter(id for game in games for id in game.people)
    wins = Counter(id for game in games for id in game.winners)
    ranks: dict[int, int] = {}
    standings: list[EveningStanding] = []
    for place, id in enumerate(sorted(names, key=lambda id: (-wins[id], names[id].casefold())), 1):
        rank = ranks.setdefault(wins[id], place)
        standings.append({"id": id, "name": names[id], "played": played[id], "wins": wins[id], "rank": rank})
    in_order = sorted(finished, key=lambda game: game.number)
    return {"games": [_finished_game(game, names) for game in in_order], "standings": standings}


def _finished_game(game: GameFinished, names: dict[str, str]) -> FinishedGame:
    winners = {} if game.discarded else game.winners
    shown: FinishedGame = {
        "number": game.number,
        "name": game.name,
        "winners": list(winners),
        "winnerNames": [names.get(id, name) for id, name in winners.items()],
    }
    if game.discarded:
        shown["discarded"] = True
    elif game.team_names:
        shown["teamNames"] = game.team_names
    if game.is_provisional:
        shown["awaited"] = [names.get(id, id) for id in game.awaited]
    if game.lobbies_skipped:
        shown["ordinal"] = game.number - game.lobbies_skipped
    return shown
