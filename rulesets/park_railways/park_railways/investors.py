"""Players arriving and leaving."""

from wage.extension import Binding, Play, Player, end_game

from . import bank, shares, tokens
from .constants.fields import for_players
from .game import Game, changing, extension
from .state import Investor


@extension.on("game_started")
def deal(play: Play, _: Binding) -> None:
    with changing(play) as game:
        title, ledger = game.title, game.ledger
        ledger.seats = max(1, len(play.players))
        ledger.bank.cash = for_players(title.bank_cash, ledger.seats)
        # More players than the title provides for share what the most would have had.
        most = max(map(int, title.starting_cash)) if len(title.starting_cash) > 1 else ledger.seats
        purse = for_players(title.starting_cash, ledger.seats) * min(ledger.seats, most)
        for player in play.players:
            _seat(game, player, min(purse, ledger.bank.cash - 1) // ledger.seats)
        for company in ledger.companies.values() if title.home_token_timing == "start" else ():
            tokens.place_home(game, company)


@extension.on("player_joined")
@extension.on("player_left")
def on_roster_change(play: Play, _: Binding) -> None:
    with changing(play) as game:
        sync_investors(game)


def sync_investors(game: Game) -> None:
    """Match the investors to the roster.

    Leavers are liquidated, latecomers get cash that cannot break the bank, and benched players keep
    everything.
    """
    ledger = game.ledger
    for investor in list(ledger.investors.values()):
        player = game.play.world.players.get(investor.id)
        if player is None or player.standing == "left":
            game.announce(f"{game.name(investor)} has left. Their shares go to the pool.")
            liquidate(game, investor)
            del ledger.investors[investor.id]
    for player in game.play.players:
        if player.id not in ledger.investors:
            stake = for_players(game.title.starting_cash, len(ledger.investors) + 1)
            _seat(game, player, max(0, min(stake, ledger.bank.cash // 4)))
    end_if_none_is_left(game)


def liquidate(game: Game, investor: Investor) -> None:
    """Return an investor's cash and shares, with no payment, no change of price and no pool limit."""
    bank.pay_in(game, investor, investor.cash)
    investor.privates.clear()
    for company in game.ledger.companies.values():
        company.pool += investor.shares[company.id]
        investor.shares[company.id] = 0
        shares.elect(game, company)


def end_if_none_is_left(game: Game) -> None:
    if all(investor.bankrupt for investor in game.ledger.investors.values()):
        end_game(game.play, "Nobody is left to play", [])


def _seat(game: Game, player: Player, stake: int) -> None:
    investor = Investor(player.id, dict.fromkeys(game.ledger.companies, 0))
    game.ledger.investors[player.id] = investor
    bank.transfer(game.ledger.bank, investor, stake)
