"""`wage translate`"""

from typing import Annotated

import typer

from wage.cli.failure import fail
from wage.ruleset import Library, Ruleset, RulesetError
from wage.ruleset.schema.languages import language_of_tag
from wage.ruleset.translation.catalogs import Catalogs, read_game_catalog
from wage.typed_text import printable


def translate(
    game: Annotated[str, typer.Argument(help="A game's folder or its game.yaml, or a bundled id.")],
    languages: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LANGUAGE]...", help="Codes such as de. By default, those that it has."),
    ] = None,
) -> None:
    """Make a game's catalog for a language, or bring it up to date. No translation is lost."""
    library = Library()
    try:
        ruleset = library.open(game)
        if not library.has_own_folder(game):
            fail(f"{game} has no folder for its catalogs. Move it into one of its own, as game.yaml.")
        for language in _wanted(ruleset, languages or []):
            typer.echo(printable(_update(ruleset, language)))
    except RulesetError as error:
        fail("mend this first", *map(str, error.problems))
    except OSError as error:
        fail(f"cannot write {error.filename}: {error.strerror}")


def _wanted(ruleset: Ruleset, tags: list[str]) -> list[str]:
    try:
        languages = [*map(language_of_tag, tags or Catalogs(ruleset.catalog_folders[:1]).languages())]
    except ValueError as error:
        fail(str(error))
    if not languages:
        fail("this game has no catalog yet. Name a language, such as de.")
    if ruleset.spec.language in languages:
        fail(f"the game is written in {ruleset.spec.language}, so it needs no catalog for that.")
    return list(dict.fromkeys(languages))


def _update(ruleset: Ruleset, language: str) -> str:
    # These two load Babel, which the other commands seldom need.
    from wage.i18n.po_files import update_catalog
    from wage.ruleset.translation.template import template_for

    file = ruleset.catalog_folders[0] / f"{language}.po"
    update_catalog(file, template_for(ruleset, language))
    usable = Catalogs([file.parent]).translations(language)
    return f"{file}: {len(usable)} of {len(read_game_catalog(file))} translated"
