"""A game's PO files: `locales/de.po` beside its `game.yaml`, and those of the games that it extends."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wage.ruleset.errors.problems import RulesetError
from wage.ruleset.errors.source_positions import UNMARKED, Mark, MarkedDict
from wage.ruleset.schema.languages import LANGUAGE_CODE
from wage.ruleset.schema.texts import PLACEHOLDER
from wage.ruleset.translation.texts import Translation, with_texts_replaced

if TYPE_CHECKING:
    from babel.messages import Catalog

FOLDER = "locales"
IN_BRACES = re.compile(rf"{PLACEHOLDER.pattern}|\{{[^{{}}]*\}}")
"""A placeholder, or what a translator has made of one, such as `{Spieler}`."""

Translations = Mapping[tuple[str, str | None], Translation]
"""By text and context."""


@dataclass(frozen=True)
class Catalogs:
    folders: Sequence[Path] = ()
    """An earlier folder's translation hides a later one's. They need not exist."""

    def languages(self) -> list[str]:
        """Found by the files' names alone, so that listing games opens no catalog."""
        names = {file.stem for folder in self.folders for file in folder.glob("*.po")}
        return sorted(filter(LANGUAGE_CODE.fullmatch, names))

    def files(self, language: str) -> list[Path]:
        return [folder / f"{language}.po" for folder in self.folders]

    def translations(self, language: str) -> Translations:
        """Raises `RulesetError` for a file that cannot be read."""
        found: dict[tuple[str, str | None], Translation] = {}
        for file in filter(Path.is_file, reversed(self.files(language))):
            status = file.stat()
            found |= _usable_entries(file, status.st_mtime_ns, status.st_size)
        return found

    def translate(self, document: dict[str, Any], language: str) -> dict[str, Any]:
        """A copy of a ruleset's document in that language. It has not been validated."""
        known = self.translations(language)
        result = with_texts_replaced(document, lambda source: known.get((source.text, source.context)))
        if isinstance(result, MarkedDict):
            result.put("language", language, UNMARKED, UNMARKED)
        else:
            result["language"] = language
        return result


def read_game_catalog(file: Path) -> "Catalog":
    """Raises `RulesetError`."""
    # Babel is imported on first use, which spares a server with only English games its time and memory.
    from wage.i18n.po_files import CatalogError, read_catalog

    try:
        return read_catalog(file)
    except CatalogError as error:
        raise RulesetError([Mark(str(file), error.problem.line, 1).problem(error.problem.message)]) from None


@lru_cache(maxsize=256)
def _usable_entries(file: Path, *_version: int) -> Translations:
    """Not those that are empty or fuzzy, or whose placeholders differ from the original's."""
    return {
        (entry.id, entry.context): Translation(entry.string, Mark(str(file), entry.lineno or 1, 1))
        for entry in read_game_catalog(file)
        if isinstance(entry.id, str) and isinstance(entry.string, str) and entry.string.strip()
        if entry.id and not entry.fuzzy and _placeholders(entry.id) == _placeholders(entry.string)
    }


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in IN_BRACES.finditer(text)}
