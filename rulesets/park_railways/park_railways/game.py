"""The extension, and the one object that its rules pass around."""

from collections.abc import Iterator
from contextlib import contextmanager

from wage.extension import Extension, Play

from .constants.title import Title
from .constants.trains import Phase
from .network import Network, network_of
from .state import Company, Investor, Ledger

extension = Extension("park_railways", 1, Title, Ledger)


class Game:
    """Gives access to a game's settings (`title`) and state (`ledger`). It has no state of its own."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.title = extension.settings(play)
        self.ledger = extension.state(play)
        self.board = self.title.board

    @property
    def phase(self) -> Phase:
        return self.title.phases[self.ledger.phase]

    @property
    def network(self) -> Network:
        return network_of(self.board, tuple(self.ledger.tiles.items()))

    def president(self, company: Company) -> Investor | None:
        """The company's president, if they are in play."""
        player = self.play.player(company.president)
        return self.ledger.investors[player.id] if player else None

    def name(self, investor: Investor) -> str:
        player = self.play.world.players.get(investor.id)
        return player.name if player else "Someone"

    def worth(self, investor: Investor) -> int:
        shares = sum(self.ledger.companies[id].price * count for id, count in investor.shares.items())
        return investor.cash + shares

    def money(self, amount: int) -> str:
        return ("-" if amount < 0 else "") + self.title.currency % abs(amount)

    def log(self, text: str) -> None:
        self.play.log(text, by_rule=True)

    def tell_president(self, company: Company, text: str) -> None:
        self.log(text)
        if player := self.play.player(company.president):
            self.play.tell(player, text)

    def announce(self, text: str) -> None:
        """Log a line, and show it to every player."""
        self.log(text)
        for player in self.play.players:
            self.play.tell(player, text)


@contextmanager
def changing(play: Play) -> Iterator[Game]:
    """Wrap every change. Afterwards it copies the results to state, for the scoreboard, the HUD and rules."""
    game = Game(play)
    yield game
    play.world.state.update(
        bank=game.money(game.ledger.bank.cash), trainPhase=game.phase.name, news=" ".join(game.phase.status)
    )
    for investor in game.ledger.investors.values():
        if player := play.world.players.get(investor.id):
            worth = game.worth(investor)
            player.state.update(
                score=worth,
                worth=game.money(worth),
                cash=game.money(investor.cash),
                bankrupt=investor.bankrupt,
            )


@extension.setup
def set_up_ledger(play: Play) -> None:
    title, ledger = extension.settings(play), extension.state(play)
    ledger.companies = {charter.id: Company(charter.id, len(charter.tokens)) for charter in title.companies}
    ledger.packet = {private.id: private.price for private in title.privates}
    ledger.supply = {tile.id: tile.count for tile in title.tiles if tile.count}
    ledger.depot = {train.name: train.num for train in title.trains}
