"""What the first sale of a train sets off."""

from wage.extension import emit

from .constants.trains import ANY_TYPE, Train
from .game import Game
from .state import Company


def train_limit(game: Game, company: Company) -> int:
    limits = game.phase.train_limit
    return limits.get(game.title.charters[company.id].type) or limits[ANY_TYPE]


def first_sold(game: Game, train: Train) -> None:
    """Advance the phase, through any in between, and retire older trains. Phases never go back."""
    phases, events = game.title.phases, list(train.events)
    last = max((index for index, phase in enumerate(phases) if phase.on == train.name), default=0)
    while game.ledger.phase < last:
        game.ledger.phase += 1
        game.announce(" ".join([f"Phase {game.phase.name} begins.", *game.phase.status]))
        events += game.phase.events
    for company in game.ledger.companies.values():
        _retire(game, company, train)
    for event in dict.fromkeys(events):
        emit(game.play, event)


def _retire(game: Game, company: Company, new: Train) -> None:
    roster = game.title.roster
    for held in (company.trains, company.obsolete):
        for name in [name for name in held if roster[name].rusts_on == new.name]:
            held.remove(name)
            game.tell_president(company, f"A {name}-train of {company.id} rusts.")
    for name in [name for name in company.trains if roster[name].obsolete_on == new.name]:
        company.trains.remove(name)
        company.obsolete.append(name)
        game.tell_president(company, f"A {name}-train of {company.id} is obsolete, and will run once more.")
    while len(company.trains) > train_limit(game, company):
        name = min(company.trains, key=lambda name: roster[name].price)
        company.trains.remove(name)
        game.tell_president(company, f"{company.id} is over the limit, and scraps a {name}-train.")
