"""A player's turn in a stock round: sell any, and buy one."""

from collections.abc import Iterator
from functools import partial

from wage.extension import Move, Pick, Player, State, Subject, Turn

from .. import privates, shares
from ..bots.trading import best_trade
from ..constants.companies import PRESIDENTS_SHARES
from ..game import Game, changing, extension
from ..state import Company, Investor
from .decision import PASS, Choice, Decision


@extension.step("trade")
class Trade(Decision):
    only_for = "players"
    questions = {
        "buy_private": {"private": "Private company"},
        "par": {"company": "Company", "price": "Price of a share (you buy two)"},
        "buy": {"share": "Share"},
        "sell": {"shares": "Shares"},
    }

    def is_skipped(self, turn: Turn) -> bool:
        return not _have_all_passed(turn) and super().is_skipped(turn)

    def begin(self, turn: Turn) -> None:
        """While the round waits for the packet to sell, it gets cheaper until someone has to take it."""
        if _have_all_passed(turn):
            turn.play.world.flow.passes = 0
            with changing(turn.play) as game:
                privates.mark_down(game)
                if free := next((id for id, price in game.ledger.packet.items() if not price), None):
                    privates.buy(game, game.ledger.investors[turn.entity_id], free)
                    turn.record.acted = True
                    turn.close()

    def choices(self, game: Game, turn: Turn, verb: str) -> Iterator[Choice]:
        investor, actions = game.ledger.investors[turn.entity_id], turn.notes.get("deeds", [])
        may_buy = all(action == "sell" for action in actions)
        if game.ledger.packet:
            if verb == "buy_private" and may_buy:
                yield from _privates(game, investor)
        elif verb == "sell":
            if _may_sell_after(game, actions):
                yield from _sales(game, investor, turn.notes.get("sold", []))
        elif verb == "par" and may_buy:
            yield from _pars(game, investor)
        elif verb == "buy" and may_buy:
            yield from _purchases(game, investor)

    def perform(self, turn: Turn, player: Player, verb: str, target: Subject, params: State) -> None:
        super().perform(turn, player, verb, target, params)
        ledger = Game(turn.play).ledger
        ledger.last_to_trade = player.id
        turn.notes.setdefault("deeds", []).append(verb)
        if verb == "sell":
            company, _ = params["shares"].split()
            ledger.investors[player.id].sold.append(company)
            turn.notes.setdefault("sold", []).append(company)

    def advice(self, turn: Turn, player: Player) -> str:
        game = Game(turn.play)
        words = {"buy_private": "buy a private company", "par": "start a company", "buy": "buy a share"}
        actions = [words.get(verb, "sell shares") for verb in self.verbs if self.offers(turn, player, verb)]
        cash = game.money(game.ledger.investors[player.id].cash)
        return super().advice(turn, player) or f"You have {cash}. You can {', '.join(actions)} or pass."

    def choose(self, turn: Turn, player: Player) -> Move:
        game = Game(turn.play)
        moves = [Move(verb, one.params) for verb in self.verbs for one in self.choices(game, turn, verb)]
        return best_trade(game, game.ledger.investors[player.id], moves) or PASS


def sale(game: Game, company: Company, count: int) -> dict[str, Pick]:
    label = f"{count}0% of {company.id} for {game.money(company.price * count)}"
    return {"shares": Pick(f"{company.id} {count}", label)}


def _have_all_passed(turn: Turn) -> bool:
    flow = turn.play.world.flow
    return bool(Game(turn.play).ledger.packet) and flow.passes >= len(flow.order)


def _may_sell_after(game: Game, actions: list[str]) -> bool:
    order = game.title.sell_buy_order
    if all(action == "sell" for action in actions) or order == "sell_buy_sell":
        return True
    return order == "sell_buy_or_buy_sell" and actions[0] != "sell"


def _privates(game: Game, investor: Investor) -> Iterator[Choice]:
    for id, price in game.ledger.packet.items():
        if price <= investor.cash and shares.has_room(game, investor):
            private = game.title.packet[id]
            label = f"{private.name} for {game.money(price)}: pays {game.money(private.income)} a round"
            yield Choice({"private": Pick(id, label)}, partial(privates.buy, game, investor, id))


def _pars(game: Game, investor: Investor) -> Iterator[Choice]:
    for company in game.ledger.companies.values() if shares.has_room(game, investor) else ():
        charter = game.title.charters[company.id]
        for par in game.title.pars:
            if not company.par and par * PRESIDENTS_SHARES <= investor.cash:
                named = Pick(company.id, f"{charter.title}, from {charter.home}")
                picks = {"company": named, "price": Pick(par, game.money(par))}
                yield Choice(picks, partial(shares.start, game, investor, company, par))


def _purchases(game: Game, investor: Investor) -> Iterator[Choice]:
    sources: dict[shares.Source, str] = {"ipo": "new", "pool": "from the pool"}
    for company in game.ledger.companies.values():
        for source, words in sources.items():
            if shares.may_buy(game, investor, company, source):
                label = (
                    f"10% of {company.id} for {game.money(shares.price_of(game, company, source))}, {words}"
                )
                pick = Pick(f"{company.id} {source}", label)
                yield Choice({"share": pick}, partial(shares.buy, game, investor, company, source))


def _sales(game: Game, investor: Investor, sold_this_turn: list[str]) -> Iterator[Choice]:
    title = game.title
    for company in game.ledger.companies.values():
        is_open = {"first_round": game.ledger.stock_rounds > 1, "operating": company.operated > 0}
        if is_open.get(title.sell_after, True) and not (
            title.must_sell_in_blocks and company.id in sold_this_turn
        ):
            for count in range(1, shares.most_to_sell(game, investor, company) + 1):
                yield Choice(sale(game, company, count), partial(shares.sell, game, investor, company, count))
