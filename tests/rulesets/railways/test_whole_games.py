"""Whole games. `GameDriver.play_out` counts the money, shares, tiles and tokens after every action."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from msgspec import msgpack
from park_railways.endings import REASONS

import wage
from tests.rulesets.railways.game_driver import GameDriver, title
from wage.engine import Refusal, inputs
from wage.engine.views import GM
from wage.journal import Recovery, Revision, read_journal
from wage.journal.records import InputRecord, StepRecord

SWITCHES = {
    "capitalisation": ["full", "incremental"],
    "sellBuyOrder": ["sell_buy", "sell_buy_or_buy_sell", "sell_buy_sell"],
    "sellAfter": ["first_round", "operating", "any_time"],
    "sellMovement": ["each_share", "each_block", "none"],
    "mustSellInBlocks": [False, True],
    "mustBuyTrain": ["route", "always", "never"],
    "emergencyBuy": ["shares", "cash", "none"],
    "homeTokenTiming": ["start", "float", "operate"],
    "trackRestriction": ["permissive", "semi_restrictive", "restrictive"],
    "tileLays": [[], [{}], [{}, {"upgrade": False, "cost": 20}]],
    "passingEndsOpening": [False, True],
    "gameEnd": [{}, {"bankruptcy": "never", "bank": "next_set"}, {"topPrice": "round", "bank": "at_once"}],
}
STANDARD = title()


@pytest.mark.long
@pytest.mark.parametrize("seeds", [range(first, first + 25) for first in range(0, 100, 25)], ids=str)
def test_the_bots_moves_play_a_hundred_games_to_their_ends(seeds):
    for seed in seeds:
        driver = GameDriver(STANDARD, 3 + seed % 3, seed)
        assert driver.play_out().winners
        assert driver.ledger.phase >= 2
        assert len(driver.ledger.tiles) >= 8


@pytest.mark.long
@pytest.mark.parametrize("seed", range(24))
def test_any_mix_of_switches_is_played_out_by_careless_players(seed):
    chance = Random(seed)
    switches = {name: chance.choice(values) for name, values in SWITCHES.items()}
    ruleset = title(["park_railways", "park_tramways"][seed % 2], **switches)
    options = {"operatingOrder": chance.choice(["join", "simultaneous"])}
    assert (
        GameDriver(ruleset, 1 + seed // 3, seed, options, random_share=0.4).play_out().reason != "countdown"
    )


@pytest.mark.long
@pytest.mark.parametrize("seed", range(10))
def test_joins_leaves_and_corrections_at_any_moment_keep_the_invariants(seed):
    driver, chance = GameDriver(STANDARD, 4, seed, random_share=0.2), Random(seed)
    while driver.game.running and driver.game.world.tick < 400:
        who, ruling = chance.choice(["Ann", "Bob", "Cat", "Dev", "Eva"]), chance.choice(range(3))
        given = chance.choice([inputs.Join(who, who), inputs.Leave(who), inputs.Bench(who, ruling == 0)])
        if chance.random() < 0.8:
            form = driver.game.displays(GM)["rulings"][ruling]
            amounts = [{"value": -50}, {"value": 30}]
            fields = {ask["id"]: chance.choice(ask["choices"] or amounts)["value"] for ask in form["params"]}
            given = chance.choice([inputs.Correct(form["kind"], fields)] * 3 + [inputs.Correct("skip_step")])
        with suppress(Refusal):
            driver.do(*[given] * (chance.random() < 0.4))
        if driver.game.running:
            driver.second()
        driver.audit()
    assert driver.ledger.operating_rounds > 0


def test_bots_walk_the_largest_table_to_its_end_while_all_the_people_pass():
    driver = GameDriver(STANDARD, 8, bots=6)
    game = driver.game
    while game.running:
        play = game.play
        if any(not play.player(id).is_bot for turn in play.world.flow.turns for id in turn.player_ids):
            driver.do(inputs.Correct("skip_step"))
        else:
            driver.do(inputs.Tick())
    driver.audit()
    assert game.world.result.reason != "countdown"
    assert driver.ledger.tiles


def test_a_game_in_which_nobody_acts_ends_by_itself():
    driver = GameDriver(STANDARD, 3, options={"thinkMs": 20_000, "roundCap": 2})
    while driver.game.running:
        driver.do(inputs.Tick())
    assert driver.game.world.result.reason == "The game reached its round cap"


def test_looking_at_a_game_and_asking_a_bot_change_nothing():
    driver = GameDriver(STANDARD, 3, seed=3)
    while driver.game.running:
        before = driver.game.save()
        for viewer in (GM, "Ann", "Bob", "Cat"):
            msgpack.encode([driver.game.view(viewer), driver.game.displays(viewer)])
        assert driver.game.save() == before
        for _ in range(4):
            if driver.game.running:
                driver.second()


@pytest.mark.parametrize("from_checkpoint", [False, True])
def test_a_game_goes_on_after_a_crash_as_if_there_had_been_none(from_checkpoint):
    driver, unbroken = GameDriver(STANDARD, seed=7), GameDriver(STANDARD, seed=7)
    for second in range(90):
        driver.second()
        if second == 60:
            driver.commit()
            checkpoint = driver.recorder.checkpoint().to_bytes(b"memo")
    recovery = Recovery(driver.commit() + b"\x07torn", checkpoint if from_checkpoint else None)
    list(recovery)
    assert recovery.server == (b"memo" if from_checkpoint else None)
    driver.recorder = recovery.recorder()
    assert driver.play_out() == unbroken.play_out()
    assert driver.ledger == unbroken.ledger == wage.replay(driver.commit()).world.extended["park_railways"]


def test_an_undone_tile_is_previewed_taken_up_and_the_game_goes_on():
    driver = GameDriver(STANDARD, seed=7)
    while not driver.ledger.tiles:
        driver.second()
    driver.second()
    (hex,), before = driver.ledger.tiles, driver.game
    steps = [record for record in read_journal(driver.commit()).records if isinstance(record, StepRecord)]
    verbs = [getattr(step.input, "verb", None) if isinstance(step, InputRecord) else None for step in steps]
    revision = Revision(driver.recorder.timeline, verbs.index("lay_tile") + 1, undone=True)
    for step in steps[revision.seq :]:
        revision.retrace(step)
    driver.recorder.revise(revision, before.world.elapsed_ms)
    assert driver.ledger.tiles == {}
    assert f"Hex {hex}" in repr(driver.game.differences(before))
    assert driver.play_out() == wage.replay(driver.commit()).world.result


def test_each_ending_has_a_stored_journal():
    results = json.loads((Path(__file__).parents[2] / "fixtures/format-1/results.json").read_text())
    assert {cause: results[f"railways_{cause}"]["reason"] for cause in REASONS} == REASONS
