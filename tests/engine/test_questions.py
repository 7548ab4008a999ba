import json
from pathlib import Path

import pytest

from wage import GM, Game, inputs, load_ruleset, parse_ruleset
from wage.engine.state.notices import Event
from wage.lint import lint_ruleset

FILE = Path(__file__).with_name("quiz.yaml")
QUIZ = load_ruleset(FILE)


def started(ruleset=QUIZ, crowd=0, **game):
    """Ann and Cy are red and Bob is blue, if there are teams. All stand at the oak."""
    game = Game(ruleset, **game)
    game.apply(inputs.Place())
    for id in "ann", "bob", "cy", *map(str, range(crowd)):
        game.apply(inputs.Join(id, id))
        game.apply(inputs.Move(id, 0, 0))
    assert game.apply(inputs.Start()) is None
    game.tick()
    return game


def act(game, who, answer=None, verb="check_in"):
    refusal = game.apply(inputs.Act(who, verb, answer=answer))
    game.tick()
    return refusal and refusal.code


def each(game, read):
    return [read(game.view(id)) for id in ("ann", "bob", "cy")]


def oak(key):
    return lambda view: view["zones"][1].get(key)


def test_the_ruleset_has_no_warning_and_a_misspelt_key_has_one():
    assert lint_ruleset(QUIZ) == []
    (warning,) = lint_ruleset(
        parse_ruleset(FILE.read_text().replace("playerState.visits", "teamState.visits"))
    )
    assert "read from a zone's per-team state, but written only to a zone's per-player" in warning.message


@pytest.mark.parametrize("crowd", [0, 60], ids=["few", "a crowd, whose views are shared"])
def test_filters_themes_and_counts_read_what_a_zone_keeps_for_the_viewer(crowd):
    game = started(crowd=crowd)
    assert act(game, "ann", "Crow") is None
    gold, plain, green = each(game, oak("color"))
    assert (gold, green, plain in (gold, green)) == ("gold", "green", False)
    assert each(game, lambda view: view["you"]["hud"][0]["value"]) == [1, 0, 1]
    assert each(game, lambda view: view["you"]["objective"]["zoneId"]) == ["pond", "oak", "pond"]
    assert (act(game, "cy", "Crow"), act(game, "bob", "Crow")) == ("no_target", None)


def test_a_hint_reaches_only_the_team_that_bought_it_and_no_answer_reaches_anyone():
    game = started()
    assert act(game, "ann", verb="hint") is None
    assert each(game, oak("hint")) == ["It is black", None, "It is black"]
    sent = json.dumps([game.view("bob"), game.setup("bob")])
    assert [secret for secret in ("It is black", "Read the post", "17.25", "answers") if secret in sent] == []
    assert "Where the paths cross" in sent


def test_wrong_answers_use_up_a_teams_attempts_and_the_button_then_says_so():
    game = started()
    assert act(game, "ann", "Owl") is None
    assert [one.event["text"] for one in game.drain() if isinstance(one, Event)] == [
        "That is not the answer. One attempt is left."
    ]
    assert each(game, oak("attemptsLeft")) == [1, 2, 1]
    assert (act(game, "cy", "Swan"), act(game, "cy", "Crow")) == (None, "no_attempts")
    assert game.view("ann")["you"]["prospects"][0]["reason"] == "Your team has no attempts left here."
    assert each(game, lambda view: view["you"]["hud"][1]["value"]) == [True, None, True]


def test_without_teams_each_player_has_their_own_attempts():
    game = started(parse_ruleset(FILE.read_text().replace("teams: [{id: red}, {id: blue}]", "")))
    act(game, "ann", "Owl")
    assert each(game, oak("attemptsLeft")) == [1, 2, 2]


def test_what_is_no_attempt_at_the_question_uses_none():
    game = started()
    other_code = game.setup(GM)["venue"]["zones"][2]["challenge"]["code"]
    for answer in None, " ", "Emu", other_code:
        assert game.apply(inputs.Act("ann", "check_in", "oak", answer=answer)).code == "wrong_answer"
    assert each(game, oak("attemptsLeft")) == [2, 2, 2]


def test_a_zone_with_only_a_clue_needs_no_answer():
    game = started()
    game.apply(inputs.Move("ann", 200, 0))
    assert (act(game, "ann"), game.player("ann").state["score"]) == (None, 1)


def test_an_edit_of_the_prompt_and_answers_keeps_the_rest_of_a_question():
    game = Game(QUIZ)
    assert (
        game.apply(inputs.SetZone("oak", challenge={"prompt": "Which?", "answers": ["Owl"], "hint": ""}))
        is None
    )
    challenge = game.setup(GM)["venue"]["zones"][1]["challenge"]
    assert (challenge["choices"], challenge["attempts"], "hint" in challenge) == (
        ["Owl", "Crow", "Swan"],
        2,
        False,
    )


def test_a_game_of_semantics_1_matches_answers_as_it_did():
    source = FILE.read_text().replace("choices: [Owl, Crow, Swan]", "").replace("attempts: 2", "")
    assert [act(started(parse_ruleset(source), semantics=n), "ann", "crow!") for n in (1, 2)] == [
        "wrong_answer",
        None,
    ]
