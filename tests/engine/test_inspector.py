"""The read-only surface through which code outside the engine asks about a game."""

import ast
from pathlib import Path

import wage
from wage import inputs
from wage.engine.inspector import Inspector

PACKAGE = Path(wage.__file__).parent
MAY_HOLD_A_PLAY = ("engine", "extension.py", "lint")


def uses_of_play(source):
    """The lines that read a `.play` or import `Play`. A call such as `match.play()` is something else."""
    nodes = list(ast.walk(ast.parse(source)))
    called = {node.func for node in nodes if isinstance(node, ast.Call)}
    return [
        node.lineno
        for node in nodes
        if (isinstance(node, ast.Attribute) and node.attr == "play" and node not in called)
        or (isinstance(node, ast.alias) and node.name == "Play")
    ]


def test_code_outside_the_engine_does_not_use_a_games_play():
    found = [
        f"{file}:{line}"
        for file in PACKAGE.rglob("*.py")
        if file.relative_to(PACKAGE).parts[0] not in MAY_HOLD_A_PLAY
        for line in uses_of_play(file.read_bytes())
    ]
    assert found == [], "Ask `Game` or `wage.engine.inspector.Inspector` instead."


def test_the_search_for_play_finds_attributes_and_imports_but_not_calls():
    assert sorted(uses_of_play("game.play.world\nmatch.play()\nfrom wage.extension import Play")) == [1, 3]


def test_an_inspector_follows_its_game_through_a_restore():
    game = wage.Game(wage.load_ruleset("tag"))
    inspector, empty = Inspector(game), game.save()
    game.apply(inputs.Join("ann", "Ann"))
    assert inspector.active_player("ann").name == "Ann"
    game.restore(empty)
    assert inspector.active_player("ann") is None
