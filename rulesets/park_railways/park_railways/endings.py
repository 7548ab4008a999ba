"""What ends the game, and how soon."""

from wage.extension import end_game

from .constants.switches import Cause, Timing
from .game import Game

REASONS: dict[Cause, str] = {
    "bank": "The bank broke",
    "bankruptcy": "A president went bankrupt",
    "round_cap": "The game reached its round cap",
    "top_price": "A share reached the top price",
}
_WHEN: dict[Timing, str] = {
    "at_once": "now",
    "round": "after this round",
    "set": "after this set of operating rounds",
    "next_set": "after one more stock round and its operating rounds",
}


def trigger(game: Game, cause: Cause) -> None:
    if _timing(game, cause) != "never" and cause not in game.ledger.endings:
        game.ledger.endings[cause] = game.ledger.stock_rounds
        game.announce(warning(game, cause))
        if _timing(game, cause) == "at_once":
            end_game(game.play, REASONS[cause])


def warning(game: Game, cause: Cause) -> str:
    return f"{REASONS[cause]}. The game ends {_WHEN[_timing(game, cause)]}."


def end_if_due(game: Game) -> None:
    """At the end of a round, end the game if a triggered ending is due."""
    ledger = game.ledger
    ends_set = 0 < ledger.place_in_set == ledger.set_length
    for cause, since in ledger.endings.items():
        timing = _timing(game, cause)
        if timing == "round" or (ends_set and (timing == "set" or ledger.stock_rounds > since)):
            end_game(game.play, REASONS[cause])


def _timing(game: Game, cause: Cause) -> Timing:
    timing: Timing = getattr(game.title.game_end, cause)
    return timing
