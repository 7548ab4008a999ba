"""What an objective's text says."""

import pytest

from wage import Game, load_ruleset
from wage.engine import inputs
from wage.engine.expressions.scope import Scope
from wage.engine.state.binding import Binding
from wage.engine.state.scalars import format_duration


def hunt(*edits, semantics=None):
    game = Game(load_ruleset("scavenger_hunt"), seed=1, semantics=semantics)
    for given in (*game.placing(51.5, -0.12), *edits, inputs.Join("ann", "Ann", team_id="foxes")):
        game.apply(given)
    return game


def objective(game):
    return game.view("ann")["you"]["objective"]["text"]


@pytest.mark.parametrize(
    ("edit", "name"),
    [(inputs.RemoveZone("one"), "Checkpoint 2"), (inputs.SetZone("one", name="The old oak"), "The old oak")],
)
def test_the_hunts_objective_names_the_checkpoint_that_it_points_at(edit, name):
    game = hunt(edit)
    assert objective(game).startswith("Find each checkpoint")
    for given in inputs.Start(), inputs.Tick():
        game.apply(given)
    assert objective(game).startswith(f"Find {name}, then")


def test_a_negative_time_has_a_sign_unless_it_rounds_to_zero():
    assert [format_duration(ms) for ms in (-5, -65_000, -3_845_000)] == ["0:00", "-1:05", "-1:04:05"]


@pytest.mark.parametrize(("semantics", "text"), [(1, "0:00"), (2, "-1:05")])
def test_a_negative_time_in_a_text_follows_the_games_semantics(semantics, text):
    play = hunt(semantics=semantics).play
    play.world.state["lateMs"] = -65_000
    assert Scope("test", []).text("{game.state.lateMs:time}")(play, Binding(None)) == text
