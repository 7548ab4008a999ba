"""The ledger described for the host, so that an undo's preview can compare it."""

from typing import Any

from wage.extension import Play

from .display.tiles import describe
from .game import Game, extension


@extension.facts
def facts(play: Play) -> dict[str, dict[str, Any]]:
    game = Game(play)
    ledger, by_subject = game.ledger, dict[str, dict[str, Any]]()
    for company in ledger.companies.values():
        president = ledger.investors.get(company.president or "")
        by_subject[game.title.charters[company.id].name] = {
            "president": president and game.name(president),
            "price": game.money(company.price) if company.par else None,
            "cash": game.money(company.cash),
            "trains": ", ".join(company.trains) or "none",
        }
    for investor in ledger.investors.values():
        by_subject[f"{game.name(investor)}'s holdings"] = {
            **{id: f"{count * 10}%" for id, count in investor.shares.items()},
            "private companies": ", ".join(game.title.packet[id].name for id in investor.privates) or "none",
        }
    for hex, face in game.network.faces.items():
        by_subject[f"Hex {game.board.title(hex)}"] = {
            "tile": describe(game.board, hex, face) if hex in ledger.tiles else "as printed",
            "tokens": ", ".join(ledger.tokens.get(hex, ())) or "none",
        }
    return by_subject
