"""`wage new`"""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from wage.cli.failure import fail
from wage.lab.starter import starter, variant
from wage.ruleset import Library, RulesetError, load_ruleset
from wage.ruleset.errors.problems import quoted
from wage.ruleset.loading.library import game_file
from wage.typed_text import is_one_line


def new(
    name: Annotated[Path, typer.Argument(help="The folder to make. Its name is the game's id.")],
    base: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", help="Make a variant of this game: a bundled id, or a path."),
    ] = None,
) -> None:
    """Start a game: a small one that works, with comments and a scenario."""
    game_id = Path(os.path.abspath(name)).name  # noqa: PTH100 - a link keeps its own name
    if not (re.fullmatch(r"\w[^.]*", game_id) and is_one_line(str(name))):
        fail(f"{quoted(game_id)} cannot be a game's name. Start with a letter, and use no dots.")
    title = re.sub("[_-]+", " ", game_id[0].upper() + game_id[1:]).strip() or game_id
    folder = f'"{name}"' if re.search(r"[^\w./\\:-]", str(name)) else str(name)
    _write(name, starter(title, folder) if base is None else _variant(title, folder, base, name))
    typer.echo(f"Made {name / 'game.yaml'}. Open it in a text editor, and try these:\n")
    for command in ("check", "test", "simulate", "serve --rulesets"):
        typer.echo(f"  wage {command} {folder}")
    if game_id in Library().ids():
        typer.echo(
            f"\nWAGE comes with a game called {quoted(game_id)}. Yours hides it wherever yours is served; "
            "to have both, rename the folder."
        )


def _variant(title: str, folder: str, base: str, path: Path) -> dict[str, str]:
    try:
        spec = load_ruleset(base).spec
    except RulesetError as error:
        fail(f"cannot start from {quoted(base)}:", *map(str, error.problems))
    if game_file(Path(base)):
        base = Path(os.path.relpath(Path(base).resolve(), path.resolve())).as_posix()
    return variant(title, folder, base, spec)


def _write(folder: Path, files: dict[str, str]) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            fail(f"{folder} is already there, and is left as it is. Choose another name.")
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("x", encoding="utf-8") as file:
                file.write(text)
    except OSError as error:
        fail(f"cannot make {folder}: {error.strerror}.")
