"""Games of Park Railways in which nobody has to walk, and the invariants that hold throughout."""

import json
from collections import Counter
from random import Random

from wage import Game
from wage.engine import inputs
from wage.engine.bots.turns import suggested_action
from wage.engine.rounds.turns import active_step
from wage.journal import Recorder
from wage.ruleset import parse_ruleset

NAMES = ["Ann", "Bob", "Cat", "Dev", "Eva", "Fin", "Gus", "Hana"]


def title(base="park_railways", **constants):
    variant = {"extends": base, "onStart": [], "extensions": {"park_railways": constants}}
    return parse_ruleset(json.dumps(variant))


class GameDriver:
    """With `random_share`, that share of the moves are drawn from what the phone offers, and not a bot's."""

    def __init__(self, ruleset, players=4, seed=0, options=None, random_share=0.0, bots=0):
        self.recorder = Recorder(Game(ruleset, seed, options))
        self.chance, self.random_share = Random(seed), random_share
        self.data = b""
        self.do(inputs.Place(), *(inputs.Join(name, name) for name in NAMES[:players]))
        self.do(*[inputs.AddBots("baron", 1)] * bots, inputs.Start())
        self.money = sum(purse.cash for purse in self.purses())

    @property
    def game(self):
        return self.recorder.game

    @property
    def ledger(self):
        return self.game.world.extended["park_railways"]

    def do(self, *given):
        for one in given:
            if refusal := self.recorder.apply([one], self.game.world.elapsed_ms):
                raise refusal

    def commit(self):
        commit = self.recorder.take()
        self.data += commit.data
        self.recorder.confirm(commit)
        return self.data

    def second(self):
        play = self.game.play
        for player in list(play.players):
            if turn := active_step(play, play.turn_of(player.id)):
                if spot := turn.step.destination(turn, player):
                    self.do(inputs.Move(player.id, *spot))
                is_random = self.chance.random() < self.random_share
                self.do(self._random_action(turn, player) if is_random else suggested_action(play, player))
        self.do(inputs.Tick())
        self.game.drain()

    def play_out(self, most_seconds=3000):
        while self.game.running:
            assert self.game.world.tick < most_seconds, "the game does not end"
            self.second()
            self.audit()
        return self.game.world.result

    def purses(self):
        return [self.ledger.bank, *self.ledger.investors.values(), *self.ledger.companies.values()]

    def audit(self):
        ledger, constants = self.ledger, self.game.play.rules.spec.extensions["park_railways"]
        assert sum(purse.cash for purse in self.purses()) == self.money
        assert min((purse.cash for purse in self.purses()[1:]), default=0) >= 0

        laid = Counter(one.tile for one in ledger.tiles.values())
        assert min(ledger.supply.values()) >= 0
        assert laid + Counter(ledger.supply) == {one.id: one.count for one in constants.tiles if one.count}

        for hex, owners in ledger.tokens.items():
            tile = ledger.tiles[hex].tile if hex in ledger.tiles else constants.board.hexes[hex].tile
            assert len({*owners}) == len(owners) <= constants.board.tiles[tile].slots

        for charter in constants.companies:
            company = ledger.companies[charter.id]
            held = {investor.id: investor.shares[charter.id] for investor in ledger.investors.values()}
            assert sum(held.values()) + company.ipo + company.pool == 10
            assert min(*held.values(), company.ipo, company.pool, company.tokens_left) >= 0
            most = max(held.values(), default=0)
            assert held[company.president] == most >= 2 if company.president else most < 2
            placed = sum(owners.count(charter.id) for owners in ledger.tokens.values())
            assert placed + company.tokens_left == len(charter.tokens)

    def _random_action(self, turn, player):
        offered = [verb for verb in turn.step.verbs if turn.step.offers(turn, player, verb)]
        forms = {verb: turn.step.form(turn, player, verb) for verb in offered}
        verbs = [verb for verb, form in forms.items() if all(ask.choices for ask in form)]
        verb = self.chance.choice(verbs + ["pass"] * turn.step.may_pass(turn))
        answers = {ask.id: self.chance.choice(ask.choices).value for ask in forms.get(verb, ())}
        return inputs.Act(player.id, verb, params=answers)
