"""What scenarios cannot say about decks, sightings and made zones: properties, crowds and mistakes."""

import math
import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.engine.mechanics import visibility
from wage.engine.state.made_zones import MadeZone
from wage.geo import Region
from wage.geo.region import Disc
from wage.lint import lint_ruleset
from wage.refusal import Refusal
from wage.ruleset import RulesetError

CARDS, TRAPS = (load_ruleset(Path(__file__).with_name(name)) for name in ("cards.yaml", "traps.yaml"))
PARK = """
name: Park
version: 1
countdownSeconds: 600
map: {zones: [{id: park, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}]}
"""
DECK = "decks: [{id: d, cards: [{id: ace}, {id: two}, {id: six}, {id: ten, count: 9}]}]\n"


def started(ruleset, people, seed=0):
    game = Game(ruleset, seed)
    game.apply(inputs.Place())
    for number in range(people):
        game.apply(inputs.Join(f"p{number}", f"P{number}"))
        game.apply(inputs.Move(f"p{number}", number, 0))
    game.apply(inputs.Start())
    return game


@pytest.mark.parametrize("seed", range(5))
def test_no_card_is_made_or_lost_and_a_saved_game_has_the_same_hands(seed):
    game, chance = started(CARDS, 4), random.Random(seed)
    for _ in range(150):
        player = chance.choice(game.players)
        if offers := game.view(player.id)["you"]["offers"]:
            offer = chance.choice(offers)
            params = {one["id"]: chance.choice(one["choices"])["value"] for one in offer.get("params", ())}
            with suppress(Refusal):
                game.apply(inputs.Act(player.id, offer["verb"], params=params))
        if chance.random() < 0.4:
            game.apply(inputs.Tick())
        deck = game.world.decks["loot"]
        drawn = [draw.cards for draws in deck.draws.values() for draw in draws]
        places = [deck.pile, deck.discards, *deck.hands.values(), *drawn]
        assert Counter(card for cards in places for card in cards) == {"gold": 1, "tin": 2, "curse": 1}
    restored = Game(CARDS)
    restored.restore(game.save())
    assert restored.view("p0") == game.view("p0")
    assert game.world.used["keep"]


def test_the_seed_decides_the_order_of_a_deck():
    ruleset = parse_ruleset(PARK + DECK)
    first, again, other = (started(ruleset, 1, seed).world.decks["d"].pile for seed in (1, 1, 2))
    assert first == again != other


def test_in_a_crowd_players_are_listed_by_where_they_were_sighted():
    rules = """
visibility:
  - {withinMeters: 15, visible: true}
  - {everyMs: 4000, target: "other.state.n == 1", visible: true}
  - {visible: false}
onStart: {kind: for_each, who: any, do: "same.state.n = random(0, 2)"}
rules:
  - id: sight
    when: {kind: tick, everyMs: 3000}
    do: {kind: reveal, who: {where: "random(0, 2) == 0"}, to: {where: "random(0, 1)"}, live: false, trail: 1}
"""
    game, chance = started(parse_ruleset(PARK + rules), 60), random.Random(0)
    for _ in range(14):
        for player in game.players:
            game.apply(inputs.Move(player.id, chance.uniform(-60, 60), chance.uniform(-60, 60)))
        game.apply(inputs.Tick())
    trails = []
    for viewer in game.players:
        shown = {p.id: visibility.sighting(game.play, viewer, p) for p in game.players if p is not viewer}
        meters = {id: math.dist(viewer.position, one.position) for id, one in shown.items() if one}
        markers = game.view(viewer.id)["players"]
        assert [one["id"] for one in markers] == sorted(meters, key=meters.get)[:50]
        trails += [len(one.get("trail", ())) for one in markers]
    assert set(trails) == {0, 1}


spots = st.tuples(st.integers(-300, 300), st.integers(-300, 300))


@given(spots, spots, spots, st.booleans())
def test_a_side_of_the_play_area_is_the_ground_that_is_closer(center, rival, spot, outside):
    area, lead = Region([Disc((0, 0), 250)]), math.dist(spot, rival) - math.dist(spot, center)
    if abs(lead) > 0.1:
        zone = MadeZone("z", "", [], None, center, 0, rival, outside, None, None, {})
        assert zone.region(area).covers(spot) == (area.covers(spot) and (lead > 0) != outside)


def test_made_zones_are_bounded_survive_a_restore_and_stay_out_of_the_venue():
    game = started(TRAPS, 30)
    setup = game.setup(GM)
    for _ in range(8):
        for player in game.players:
            game.apply(inputs.Move(player.id, player.number * 50, game.world.tick * 50))
            game.apply(inputs.Act(player.id, "lay"))
        game.apply(inputs.Tick())
    assert len(game.world.made_zones) == 200
    assert "lay" in game.world.runaways
    restored = Game(TRAPS)
    restored.restore(game.save())
    assert restored.view("p1") == game.view("p1")
    assert restored.setup(GM) == setup


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("onStart: {kind: draw_cards, deck: d, to: any, card: ase}", 'did you mean "ace"'),
        ("onStart: {kind: shuffle_deck, deck: e}", 'no deck "e"'),
        ("onStart: {kind: reveal, who: any, to: any}", "needs forMs"),
        ("onStart: {kind: make_zone, id: park, at: any, radius: 5}", "give this one another id"),
        ("onStart: {kind: make_zone, at: any}", "needs radius or closerThan"),
        (
            "interactions: [{verb: v, params: [{id: c, type: choice, from: hand}]}]",
            "needs both deck and from",
        ),
        ("interactions: [{verb: v, params: [{id: c, type: text, from: players}]}]", "need type: choice"),
    ],
)
def test_a_mistake_is_named(source, message):
    with pytest.raises(RulesetError, match=message):
        parse_ruleset(PARK + DECK + source)


def test_a_draw_that_nobody_can_choose_from_is_a_warning():
    ruleset = parse_ruleset(PARK + DECK + "onStart: {kind: draw_cards, deck: d, to: any, count: 2, keep: 1}")
    assert ["nobody can choose" in problem.message for problem in lint_ruleset(ruleset)] == [True]
