"""A game's translations: entries that are missing, stale or not used, and any that make the game invalid."""

from collections.abc import Iterator
from pathlib import Path

from wage.ruleset import Problem, Ruleset, RulesetError
from wage.ruleset.errors.problems import quoted
from wage.ruleset.schema.languages import language_of_tag
from wage.ruleset.translation.catalogs import IN_BRACES, read_game_catalog
from wage.ruleset.translation.translatable_game import TranslatableGame


def check_catalogs(ruleset: Ruleset) -> Iterator[Problem]:
    """For a game with a folder of its own. An error stops it from being played in that language only."""
    for file in sorted(ruleset.catalog_folders[0].glob("[!.]*.po")):
        if advice := _misnamed(file, ruleset):
            yield Problem(str(file), 1, 1, f"this is passed over; {advice}", "warning")
            continue
        try:
            yield from _entry_warnings(file, ruleset)
            TranslatableGame(ruleset).in_language(file.stem)
        except RulesetError as error:
            yield from error.problems


def _misnamed(file: Path, ruleset: Ruleset) -> str | None:
    try:
        language = language_of_tag(file.stem)
    except ValueError:
        return 'name it by its language\'s code, such as "de.po"'
    if language == ruleset.spec.language:
        return "the game is written in this language"
    return None if language == file.stem else f"rename it to {quoted(f'{language}.po')}"


def _entry_warnings(file: Path, ruleset: Ruleset) -> Iterator[Problem]:
    # These two load Babel.
    from wage.i18n.po_files import catalog_problems
    from wage.ruleset.translation.template import template_for

    catalog, template = read_game_catalog(file), template_for(ruleset, file.stem)
    for line, message in catalog_problems(catalog, template, IN_BRACES):
        yield Problem(str(file), line, 1, message, "warning")
