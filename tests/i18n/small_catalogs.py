"""Catalogs that a test supplies, in place of the server's own."""

from contextlib import contextmanager
from unittest.mock import patch

from babel.messages import Catalog
from babel.messages.pofile import write_po

from wage.i18n import catalogs


@contextmanager
def small_catalogs(folder, **by_language):
    """Each maps an entry to its translation. A plural is a pair, and a context is written `context|text`."""
    for language, entries in by_language.items():
        catalog = Catalog(language, fuzzy=False)
        for english, translation in entries.items():
            context, _, text = english.rpartition("|") if isinstance(english, str) else ("", "", english)
            catalog.add(text, translation, context=context or None)
        with (folder / f"{language}.po").open("wb") as file:
            write_po(file, catalog)
    _forget()
    try:
        with patch.object(catalogs, "LOCALES", folder):
            yield
    finally:
        _forget()


def _forget():
    catalogs.languages.cache_clear()
    catalogs.translations.cache_clear()
