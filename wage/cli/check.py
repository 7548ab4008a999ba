"""`wage check`"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from wage.lint import lint_ruleset
from wage.lint.catalogs import check_catalogs
from wage.ruleset import Library, Problem, RulesetError
from wage.ruleset.errors.problems import in_order
from wage.ruleset.loading.library import games_in
from wage.ruleset.loading.misplaced_files import ignored_game_warnings
from wage.typed_text import printable


def check(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Ruleset files, games, folders of games, or bundled ids."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
) -> None:
    """Find a game's mistakes without playing it. Errors stop it from loading; warnings do not."""
    games = list(dict.fromkeys(game for path in paths for game in _games(path)))
    # Two games that extend one file share its problems.
    problems = list(dict.fromkeys(problem for game in games for problem in _problems(game)))
    problems += dict.fromkeys(problem for path in paths for problem in _misplaced_files(Path(path)))
    errors = sum(problem.severity == "error" for problem in problems)
    if as_json:
        typer.echo(json.dumps({"ok": not errors, "problems": [asdict(p) for p in problems]}, indent=2))
    else:
        for problem in problems:
            typer.secho(printable(str(problem)), fg="red" if problem.severity == "error" else "yellow")
        found = f"{_counted(errors, 'error')}, {_counted(len(problems) - errors, 'warning')}"
        typer.echo(f"{_counted(len(games), 'game')} checked: {found}")
    raise typer.Exit(1 if errors else 0)


def _games(path: str) -> list[str | Path]:
    """The games in a folder. Any other path is returned as typed, so that the loader reports the problem."""
    return [*games_in(Path(path)).values()] or [path]


def _misplaced_files(folder: Path) -> Iterator[Problem]:
    games = games_in(folder).values()
    for problem in ignored_game_warnings(folder, games):
        # Where there is no game at all, the loader names the folder's misplaced file in its error.
        if games or Path(problem.file).parent != folder:
            yield problem


def _problems(game: str | Path) -> Iterator[Problem]:
    try:
        ruleset = (library := Library()).open(game)
        yield from lint_ruleset(ruleset)
        if library.has_own_folder(game):
            yield from in_order(check_catalogs(ruleset))
    except RulesetError as error:
        yield from error.problems


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"
