"""The trains and the phases."""

from collections.abc import Iterator

from wage.extension import Block, Paragraph, Play, Player, Row, Table

from .. import depot
from ..constants.trains import Train
from ..game import Game
from .cells import NONE


def page(play: Play, viewer: Player | None) -> list[Block]:
    game = Game(play)
    phase, on_sale = game.phase, [purchase.card.name for purchase in depot.on_sale(game)]
    rows = [
        Row(
            [
                train.name + (" (on sale)" if card.name in on_sale else ""),
                describe(train),
                game.money(train.price),
                str(game.ledger.depot[card.name]),
                train.rusts_on or train.obsolete_on or NONE,
            ],
            strong=card.name in on_sale,
        )
        for card in game.title.trains
        for train in card.sides()
    ]
    phase_rows = [
        Row(
            [
                one.name + (" (now)" if one is phase else ""),
                one.tiles[-1] if one.tiles else NONE,
                "/".join(map(str, one.train_limit.values())),
                str(one.operating_rounds),
            ],
            strong=one is phase,
        )
        for one in game.title.phases
    ]
    return [
        Paragraph(f"Phase {phase.name}", True),
        *map(Paragraph, phase.status),
        Table(["Train", "Visits", "Price", "Left", "Rusts on"], rows),
        Paragraph("When the first of a kind is sold, the trains that rust on it are scrapped."),
        *(Paragraph(note) for card in game.title.trains for note in _footnotes(game, card)),
        Table(["Phase", "Best tile", "Train limit", "Rounds"], phase_rows),
    ]


def describe(train: Train) -> str:
    towns = (
        f" + {train.distance.towns} town{'s' * (train.distance.towns > 1)}" if train.distance.towns else ""
    )
    return f"{train.distance.stops} stops{towns}" + (
        f", pays x{train.multiplier}" if train.multiplier > 1 else ""
    )


def _footnotes(game: Game, card: Train) -> Iterator[str]:
    if card.obsolete_on:
        yield f"A {card.name}-train runs once more after the first {card.obsolete_on}-train is sold."
    if card.available_on:
        yield f"The {card.name}-trains are on sale from phase {card.available_on}."
    for old, discount in card.discount.items():
        yield f"Trading in a {old}-train takes {game.money(discount)} off a {card.name}-train."
