"""A button that cannot be used gives the true reason, from only what its player may know."""

from wage import Game, inputs, load_ruleset, parse_ruleset

YARD = """
name: Yard
version: 1
map:
  zones:
    - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}
    - {id: well, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]}
interactions:
  - {verb: push, targetFilters: {key: heavy, op: ne, value: true}}
  - {verb: drink, target: zone, zoneId: well, targetFilters: {key: wet, value: true, refusal: It is dry.}}
"""


def started(source):
    game = Game(parse_ruleset(source))
    for given in inputs.Place(), inputs.Join("a", "Ann"), inputs.Join("b", "Bob", state={"heavy": True}):
        game.apply(given)
    for given in inputs.Move("a", 0, 0), inputs.Move("b", 5, 0), inputs.Start(), inputs.Tick():
        assert game.apply(given) is None
    return game


def reasons(game):
    """On the buttons, and in answer to a press with no target."""
    shown = {one["verb"]: one.get("reason") for one in game.view("a")["you"]["prospects"]}
    return [(shown[verb], game.apply(inputs.Act("a", verb)).message) for verb in ("push", "drink")]


def test_an_ineligible_target_in_reach_is_the_reason_in_the_rulesets_words_or_the_engines():
    assert reasons(started(YARD)) == [("You cannot do that to Bob.",) * 2, ("It is dry.",) * 2]


def test_a_hidden_player_or_zone_is_never_the_reason():
    hidden = started(
        YARD + "visibility: [{visible: false}]\ntheme: {zones: [{zoneId: well, visible: false}]}"
    )
    assert reasons(hidden) == [(None, "There is nothing in range to do that to.")] * 2


def test_an_answer_to_a_question_that_a_teammate_has_solved_is_told_who_did():
    game = Game(load_ruleset("scavenger_hunt"))
    game.apply(inputs.Place())
    for id, name in ("a", "Ann"), ("b", "Bob"):
        game.apply(inputs.Join(id, name, "foxes"))
        game.apply(inputs.Move(id, 0, 120))
    for given in inputs.Start(), inputs.Tick(), inputs.Act("b", "check_in", answer="tree"), inputs.Tick():
        assert game.apply(given) is None
    assert game.apply(inputs.Act("a", "check_in", "one", answer="tree")).message.startswith("Bob solved")
