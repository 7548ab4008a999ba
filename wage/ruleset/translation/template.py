"""The entries that a game's own catalog should have. Importing this module loads Babel."""

from babel.messages import Catalog

from wage.ruleset.ruleset import Ruleset
from wage.ruleset.translation.catalogs import Catalogs, read_game_catalog
from wage.ruleset.translation.texts import texts_of

_MAX_NOTES = 3


def template_for(ruleset: Ruleset, language: str) -> Catalog:
    """For a game with a folder of its own. Raises `RulesetError`.

    A text that an extended game's catalog translates is left out, unless this game's overrides it.
    """
    own, *inherited = ruleset.catalog_folders
    file = own / f"{language}.po"
    present = read_game_catalog(file) if file.exists() else Catalog()
    translated = Catalogs(inherited).translations(language)
    notes: dict[tuple[str, str | None], dict[str, None]] = {}
    for text, context, note in texts_of(ruleset.source):
        if (text, context) not in translated or present.get(text, context) is not None:
            notes.setdefault((text, context), {})[note] = None
    template = Catalog(project=" ".join(own.resolve().parent.name.replace('"', "").replace("\\", "").split()))
    for (text, context), uses in notes.items():
        template.add(text, context=context, auto_comments=[*uses][:_MAX_NOTES])
    return template
