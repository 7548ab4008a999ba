"""`wage new`"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated

import typer

from wage.cli.failure import fail
from wage.cli.new_course import add_overlay, chosen_reading, gather_pictures, read_file, report, venue_with
from wage.courses.short_ruleset import short_ruleset
from wage.lab.starter import starter, trail, variant
from wage.ruleset import Library, Ruleset, RulesetError, load_ruleset
from wage.ruleset.errors.problems import quoted
from wage.ruleset.loading.library import game_file
from wage.typed_text import is_one_line


def new(
    name: Annotated[Path, typer.Argument(help="The folder to make. Its name is the game's id.")],
    base: Annotated[
        str | None,
        typer.Option("--from", metavar="GAME", help="Make a variant of this game: a bundled id, or a path."),
    ] = None,
    course: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Take the checkpoints from CSV, XLSX, KML, KMZ, GPX, GeoJSON or IOF XML. "
            "- is standard input.",
        ),
    ] = None,
    course_name: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of the file's courses, by name or number.")
    ] = None,
    skip_bad_rows: Annotated[
        bool, typer.Option("--skip-bad-rows", help="Go on without the checkpoints that cannot be read.")
    ] = False,
) -> None:
    """Start a game: a small one that works, with comments and a scenario, or a trail from a course file."""
    if course is None and (course_name is not None or skip_bad_rows):
        fail("--course-name and --skip-bad-rows need --course.")
    game_id = Path(os.path.abspath(name)).name  # noqa: PTH100 - a link keeps its own name
    if not (re.fullmatch(r"\w[^.]*", game_id) and is_one_line(str(name))):
        fail(f"{quoted(game_id)} cannot be a game's name. Start with a letter, and use no dots.")
    title = re.sub("[_-]+", " ", game_id[0].upper() + game_id[1:]).strip() or game_id
    folder = f'"{name}"' if re.search(r"[^\w./\\:-]", str(name)) else str(name)
    _check_free(name)
    if course is not None:
        reading = chosen_reading(data := read_file(course), course, course_name)
        pictures = gather_pictures(reading, course.parent)
        report(reading, skip_bad_rows=skip_bad_rows)
        base = base or ("orienteering" if reading.course.kind else "quiz_trail")
        base, ruleset = _base(base, name)
        venue = venue_with(reading.course, ruleset, pictures) | {"name": title}
        overlay = add_overlay(venue, data) if reading.has_overlay else {}
        files = trail(title, folder, ruleset.spec, short_ruleset(venue, base, ruleset.document))
        _write(name, {**files, **overlay, **dict(pictures.values())})
    elif base is not None:
        base, ruleset = _base(base, name)
        _write(name, variant(title, folder, base, ruleset.spec))
    else:
        _write(name, starter(title, folder))
    typer.echo(f"Made {name / 'game.yaml'}. Open it in a text editor, and try these:\n")
    for command in ("check", "test", "simulate", "serve --rulesets"):
        typer.echo(f"  wage {command} {folder}")
    if game_id in Library().ids():
        typer.echo(
            f"\nWAGE comes with a game called {quoted(game_id)}. Yours hides it wherever yours is served; "
            "to have both, rename the folder."
        )


def _base(base: str, path: Path) -> tuple[str, Ruleset]:
    """What a game in `path` writes after `extends`, and that game."""
    try:
        ruleset = load_ruleset(base)
    except RulesetError as error:
        fail(f"cannot start from {quoted(base)}:", *map(str, error.problems))
    if game_file(Path(base)):
        base = Path(os.path.relpath(Path(base).resolve(), path.resolve())).as_posix()
    return base, ruleset


def _check_free(folder: Path) -> None:
    try:
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            fail(f"{folder} is already there, and is left as it is. Choose another name.")
    except OSError as error:
        fail(f"cannot make {folder}: {error.strerror}.")


def _write(folder: Path, files: Mapping[str, str | bytes]) -> None:
    try:
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with (folder / name).open("xb") as file:
                file.write(content.encode() if isinstance(content, str) else content)
    except OSError as error:
        fail(f"cannot make {folder}: {error.strerror}.")
