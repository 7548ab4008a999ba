"""A pseudo-language: English with a zero-width space after each word, made from the real templates.

Playwright ignores that character, so locators in English still work. A word without it was never translated.
The pseudo-language takes the place of German, so the apps need no build of their own.
"""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import write_po

from wage.bundled import RULESETS
from wage.i18n.catalogs import LOCALES
from wage.lab.catalogs import ROOT, apps_template, server_template
from wage.ruleset import Library
from wage.ruleset.translation.catalogs import FOLDER, IN_BRACES
from wage.ruleset.translation.template import template_for

LANGUAGE = "de"
MARK = "\N{ZERO WIDTH SPACE}"
_PLACEHOLDER_TAG_OR_WORD = re.compile(rf"{IN_BRACES.pattern}|</?\w+>|(?P<word>[^\W\d_]+)")


def _marked(text: str) -> str:
    return _PLACEHOLDER_TAG_OR_WORD.sub(lambda found: found[0] + MARK if found["word"] else found[0], text)


def _filled(template: Catalog) -> Catalog:
    catalog = Catalog(locale=LANGUAGE, fuzzy=False)
    for entry in filter(lambda entry: entry.id, template):
        forms = tuple(map(_marked, entry.id)) if entry.pluralizable else _marked(entry.id)
        catalog.add(entry.id, forms, context=entry.context)
    return catalog


def _write(folder: Path, template: Catalog) -> None:
    folder.mkdir()
    with (folder / f"{LANGUAGE}.po").open("wb") as file:
        write_po(file, _filled(template), width=0)


def apps_catalog() -> dict:
    """As `clients/plugins/catalogs.ts` makes it."""
    catalog = _filled(apps_template())
    entries = {"": {"plural_forms": catalog.plural_forms}}
    for entry in filter(lambda entry: entry.id, catalog):
        text, forms = (entry.id[0], entry.string) if entry.pluralizable else (entry.id, [entry.string])
        entries[f"{entry.context}\x04{text}" if entry.context else text] = forms
    return entries


def make_checkout(root: Path, more_games: Iterable[Path]) -> None:
    """A copy of the server and its games, with these YAML files among them, in the pseudo-language."""
    without_catalogs = shutil.ignore_patterns(FOLDER)
    shutil.copytree(ROOT / "wage", root / "wage", ignore=without_catalogs)
    _write(root / LOCALES.relative_to(ROOT), server_template())
    (root / "clients").symlink_to(ROOT / "clients")
    games = shutil.copytree(RULESETS, root / "rulesets", ignore=without_catalogs)
    for file in more_games:
        (games / file.stem).mkdir()
        shutil.copy(file, games / file.stem / "game.yaml")
    library = Library([games])
    for id in library.ids():
        _write(games / id / FOLDER, template_for(library.load(id), LANGUAGE))
