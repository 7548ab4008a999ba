"""Close calls in the games that ship, and in rulesets that extend them."""

from pathlib import Path

import pytest

from wage.lab.starter import starter
from wage.lint import lint_ruleset
from wage.ruleset import Library, RulesetError, load_ruleset, parse_ruleset

LIBRARY = Library()
EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*/game.yaml"))

NO_TOUCH = {
    ("assassin", "expose"): "an accusation, made from a distance",
    ("bots_vs_humans", "zap"): "a shot, and only at bots",
    ("bots_vs_humans", "claw"): "only bots do it",
    ("domination", "revive"): "a hold between teammates, and a hold cannot have close calls",
    ("humans_vs_zombies", "tag"): "the target hands over a code, so no range is judged",
    ("kick_the_can", "spot"): "a sighting, made from a distance",
}


def pressed_on_players(spec):
    return [verb for verb in spec.interactions if verb.target == "player" and verb.trigger == "manual"]


def test_every_pressed_verb_on_players_has_close_calls_or_a_stated_exemption():
    games = {name: LIBRARY.load(name) for name in LIBRARY.ids()}
    games |= {file.parent.name: load_ruleset(file) for file in EXAMPLES}
    games["wage new"] = parse_ruleset(starter("New", "new")["game.yaml"])
    without = {
        (name, verb.verb)
        for name, ruleset in games.items()
        for verb in pressed_on_players(ruleset.spec)
        if not (verb.close_call and verb.close_call.enabled)
    }
    assert without == NO_TOUCH.keys()


@pytest.mark.parametrize(
    "name",
    [name for name in LIBRARY.ids() if any(v.close_call for v in LIBRARY.load(name).spec.interactions)],
)
def test_a_game_with_close_calls_says_to_touch_keeps_its_band_and_can_turn_them_off(name):
    ruleset = LIBRARY.load(name)
    assert "touch" in ruleset.document["briefing"].lower()
    assert "and then press" in ruleset.document["briefing"]
    highest = {option.id: int(option.max) for option in ruleset.spec.options if option.max is not None}
    for verb in (*ruleset.spec.interactions, *ruleset.with_options(highest).interactions):
        assert not verb.close_call or 10 <= verb.close_call_meters - verb.range_meters <= 20
    off = ruleset.with_options({"closeCalls": False})
    assert [verb.verb for verb in off.interactions if verb.close_call and verb.close_call.enabled] == []


@pytest.mark.parametrize(
    "overlay",
    [
        "interactions: [{verb: catch, trigger: auto}]",
        "interactions: [{verb: catch, trigger: {option: how}}]\n"
        "options: [{id: how, type: choice, choices: [manual, auto], default: manual}]",
        "interactions: [{verb: catch, closeCall: null}]",
        "options: [{id: closeCalls, remove: true}]",
    ],
)
def test_a_variant_that_cannot_have_close_calls_inherits_neither_them_nor_their_option(overlay):
    variant = parse_ruleset(f"extends: manhunt\n{overlay}")
    assert variant.spec.interactions[0].close_call is None
    assert "closeCalls" not in variant.defaults
    assert lint_ruleset(variant) == []
    assert LIBRARY.load("manhunt").spec.interactions[0].close_call


@pytest.mark.parametrize(
    "overlay",
    [
        "interactions: [{verb: tag, target: self, targetFilters: []}]",
        "options: []\nbriefing: Run.\ncountdownSeconds: 60\ninteractions: [{verb: tag, rangeMeters: 12}]",
    ],
)
def test_a_variant_may_change_a_verbs_target_or_drop_every_option(overlay):
    assert parse_ruleset(f"extends: tag\n{overlay}").spec.interactions[0].close_call is None


def test_a_variant_keeps_the_close_calls_of_the_verbs_that_it_leaves_pressed():
    variant = parse_ruleset(
        "extends: freeze_tag\ninteractions: [{verb: thaw, trigger: auto}, {verb: freeze, rangeMeters: 40}]"
    )
    freeze, thaw = variant.spec.interactions
    assert (freeze.close_call.enabled, freeze.close_call_meters, thaw.close_call) == (True, 55, None)


def test_a_variant_that_itself_asks_for_close_calls_on_an_automatic_verb_is_told_why_not():
    with pytest.raises(RulesetError, match="closeCall needs a verb that is pressed"):
        parse_ruleset("extends: tag\ninteractions: [{verb: tag, trigger: auto, closeCall: {meters: 30}}]")
